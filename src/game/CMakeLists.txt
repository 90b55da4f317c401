echoes_part(game USES echoes_storage echoes_ui PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
# The JSON library is slow to compile, and this file seldom changes.
set_source_files_properties(screen_description.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
