echoes_tests(storage echoes_storage)
