echoes_tests(profile echoes_profile)
