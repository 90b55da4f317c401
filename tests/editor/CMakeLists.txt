echoes_tests(editor echoes_harness)

add_test(NAME editor.RealWindow COMMAND xvfb-run -a ${CMAKE_CURRENT_SOURCE_DIR}/real-window $<TARGET_FILE:echoes>)
set_tests_properties(editor.RealWindow PROPERTIES RUN_SERIAL ON TIMEOUT 900)
