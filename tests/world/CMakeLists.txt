echoes_tests(world echoes_content)
