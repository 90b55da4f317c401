echoes_part(cli
  USES
    echoes_app
    echoes_content
    echoes_dev
    echoes_gfx
    echoes_platform
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json CLI11::CLI11)
set_source_files_properties(help.cpp PROPERTIES COMPILE_DEFINITIONS ECHOES_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to compile and runs once, so it is built apart, and in a dev build not optimised.
set_source_files_properties(parse.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Dev>:-O0>)

add_executable(echoes main.cpp)
target_link_libraries(echoes PRIVATE echoes_cli)
echoes_strict_warnings(echoes)
set_target_properties(echoes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
