echoes_tests(editor echoes_editor)
