echoes_tests(editor echoes_harness)
