echoes_tests(cli echoes_content nlohmann_json::nlohmann_json GIF::GIF)
target_compile_definitions(cli_tests PRIVATE ECHOES_PROGRAM_DIR="$<TARGET_FILE_DIR:echoes>")
add_dependencies(cli_tests echoes)
