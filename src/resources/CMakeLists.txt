echoes_part(resources)

set(folder ${PROJECT_BINARY_DIR}/resources)
file(GLOB languages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/languages/*.po)
set(names ${languages} letters/all.txt letters/names.txt letters/ja.txt letters/zh-Hans.txt)
list(TRANSFORM names PREPEND ${folder}/ OUTPUT_VARIABLE files)
list(TRANSFORM languages PREPEND ${PROJECT_SOURCE_DIR}/)
add_custom_command(OUTPUT ${files}
  COMMAND ${PROJECT_SOURCE_DIR}/tools/make-resources ${folder}
  DEPENDS ${languages} ${PROJECT_SOURCE_DIR}/tools/make-resources ${PROJECT_SOURCE_DIR}/tools/letters.awk
  COMMENT "Making the translations and letters ready" VERBATIM)
target_sources(echoes_resources PRIVATE ${files})

# A browser fetches each when it is needed. The assembler takes in megabytes far sooner than the compiler would.
if(EMSCRIPTEN)
  set(names "")
endif()
set(blocks "")
set(rows "")
foreach(name IN LISTS names)
  string(MAKE_C_IDENTIFIER echoes_${name} symbol)
  string(APPEND blocks "asm(\".data\\n${symbol}: .incbin \\\"${folder}/${name}\\\"\\n${symbol}_end:\\n.text\");\n"
    "extern \"C\" const char ${symbol}[], ${symbol}_end[];\n")
  string(APPEND rows "      {\"${name}\", {${symbol}, ${symbol}_end}},\n")
endforeach()
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_resources.cpp)
file(CONFIGURE OUTPUT ${embedded} @ONLY CONTENT [[#include "resources/resources.hpp"

@blocks@
std::vector<echoes::resources::Resource> echoes::resources::embedded() {
  return {
@rows@  };
}
]])
target_sources(echoes_resources PRIVATE ${embedded})
set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON OBJECT_DEPENDS "${files}")
