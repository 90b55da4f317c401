add_executable(editor_places print_places.cpp)
target_include_directories(editor_places PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(editor_places PRIVATE echoes_harness)

add_test(NAME editor.RealWindow
  COMMAND ${PROJECT_SOURCE_DIR}/tools/with-display ${CMAKE_CURRENT_SOURCE_DIR}/real-window $<TARGET_FILE:echoes> $<TARGET_FILE:editor_places>)
add_test(NAME editor.RealPack
  COMMAND ${PROJECT_SOURCE_DIR}/tools/with-display ${CMAKE_CURRENT_SOURCE_DIR}/real-pack $<TARGET_FILE:echoes> $<TARGET_FILE:editor_places>)
set_tests_properties(editor.RealWindow editor.RealPack PROPERTIES RUN_SERIAL ON TIMEOUT 900)
