echoes_tests(platform echoes_storage SDL2::SDL2)
