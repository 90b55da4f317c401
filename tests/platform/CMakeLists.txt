echoes_tests(platform echoes_platform SDL2::SDL2)
