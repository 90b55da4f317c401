echoes_tests(base echoes_base)
