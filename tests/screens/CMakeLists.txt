echoes_tests(screens echoes_screens Threads::Threads)
