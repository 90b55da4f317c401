echoes_tests(content echoes_content)
