echoes_tests(storage echoes_harness)
