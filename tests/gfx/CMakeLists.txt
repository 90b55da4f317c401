echoes_tests(gfx echoes_gfx)
