echoes_part(content USES echoes_world echoes_attempt PRIVATE fmt::fmt tomlplusplus::tomlplusplus ZLIB::ZLIB)

# The campaign is built in. The list is a file of its own so that removing a level also embeds them again.
set(folder ${PROJECT_SOURCE_DIR}/levels)
set(list ${CMAKE_CURRENT_BINARY_DIR}/campaign_files.txt)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/campaign_files.cpp)
file(GLOB levels CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/act-*/*.toml)
list(JOIN levels "\n" names)
file(CONFIGURE OUTPUT ${list} CONTENT "${names}\n")
list(TRANSFORM levels PREPEND ${folder}/)
add_custom_command(OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DLIST=${list} -DOUTPUT=${embedded}
          -P ${PROJECT_SOURCE_DIR}/cmake/EmbedLevels.cmake
  DEPENDS ${levels} ${list} ${PROJECT_SOURCE_DIR}/cmake/EmbedLevels.cmake
  COMMENT "Embedding the campaign" VERBATIM)
target_sources(echoes_content PRIVATE ${embedded})
set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
