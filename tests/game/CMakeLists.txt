echoes_tests(game echoes_harness)

add_test(NAME game.RealWindow COMMAND xvfb-run -a ${CMAKE_CURRENT_SOURCE_DIR}/real-window $<TARGET_FILE:echoes>)
set_tests_properties(game.RealWindow PROPERTIES RUN_SERIAL ON TIMEOUT 900)
