add_library(echoes_harness STATIC harness.cpp)
target_include_directories(echoes_harness PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(echoes_harness PRIVATE ECHOES_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(echoes_harness PUBLIC echoes_editor)
