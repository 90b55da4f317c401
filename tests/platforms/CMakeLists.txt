# Needs no test library, so that every platform can build it. tools/dist/compare compares what it prints.
add_executable(platform_runs platform_runs.cpp)
target_link_libraries(platform_runs PRIVATE echoes_content)
if(EMSCRIPTEN)
  target_link_options(platform_runs PRIVATE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB)
endif()

add_test(NAME platforms.RandomRunsEndAsInRelease1.0
  COMMAND sh -c "\"$0\" random | diff \"$1\" -"
    $<TARGET_FILE:platform_runs> ${PROJECT_SOURCE_DIR}/tests/fixtures/1.0/random-runs.txt)
add_test(NAME platforms.RandomRunsOfEveryTileEndAsRules2Say
  COMMAND sh -c "\"$0\" every-tile | diff \"$1\" -"
    $<TARGET_FILE:platform_runs> ${CMAKE_CURRENT_SOURCE_DIR}/every-tile-runs.txt)
