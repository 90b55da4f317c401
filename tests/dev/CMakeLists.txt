echoes_tests(dev echoes_dev echoes_content)
