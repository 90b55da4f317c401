echoes_tests(ui echoes_ui)
