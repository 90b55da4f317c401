echoes_tests(screens echoes_harness Threads::Threads)
