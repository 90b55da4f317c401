echoes_tests(game echoes_harness)

add_test(NAME game.RealWindow COMMAND ${PROJECT_SOURCE_DIR}/tools/with-display ${CMAKE_CURRENT_SOURCE_DIR}/real-window $<TARGET_FILE:echoes>)
add_test(NAME game.RealEndings COMMAND ${PROJECT_SOURCE_DIR}/tools/with-display ${CMAKE_CURRENT_SOURCE_DIR}/real-endings $<TARGET_FILE:echoes>)
set_tests_properties(game.RealWindow game.RealEndings PROPERTIES RUN_SERIAL ON TIMEOUT 900)
