find_package(Threads REQUIRED)
echoes_tests(sound echoes_sound Threads::Threads)
