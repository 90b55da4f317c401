echoes_part(cli
  USES echoes_editor
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json CLI11::CLI11 GIF::GIF)
set_source_files_properties(help.cpp PROPERTIES COMPILE_DEFINITIONS ECHOES_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to compile and runs once, so it is built apart, and in a dev build not optimised.
set_source_files_properties(arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<CONFIG:Dev>:-O0>)

add_executable(echoes main.cpp)
target_link_libraries(echoes PRIVATE echoes_cli fmt::fmt nlohmann_json::nlohmann_json)
echoes_strict_warnings(echoes)
set_target_properties(echoes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The program reads overrides from the `assets` folder beside it, and for a build that is the checkout's.
if(NOT CMAKE_CROSSCOMPILING AND NOT EXISTS ${PROJECT_BINARY_DIR}/assets)
  file(RELATIVE_PATH checkout_assets ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/assets)
  file(CREATE_LINK ${checkout_assets} ${PROJECT_BINARY_DIR}/assets SYMBOLIC RESULT linked)
endif()
