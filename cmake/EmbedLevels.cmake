# Writes level files as C++. See echoes_embed_levels, which runs it.
file(STRINGS ${LIST} names ENCODING UTF-8)
set(rows "")
foreach(name IN LISTS names)
  file(READ ${FOLDER}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "      {\"${PREFIX}/${name}\", \"${bytes}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"${HEADER}\"

std::vector<echoes::content::SourceFile> ${FUNCTION}() {
  return {
${rows}  };
}
")
