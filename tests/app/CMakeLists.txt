echoes_tests(app echoes_harness)

add_test(NAME app.RealWindow COMMAND xvfb-run -a ${CMAKE_CURRENT_SOURCE_DIR}/real-window $<TARGET_FILE:echoes>)
set_tests_properties(app.RealWindow PROPERTIES RUN_SERIAL ON TIMEOUT 900)
