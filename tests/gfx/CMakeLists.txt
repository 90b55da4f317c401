echoes_tests(gfx echoes_gfx echoes_content)
