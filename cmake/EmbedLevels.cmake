# Writes the campaign's files as C++. Usage: cmake -DFOLDER=levels -DLIST=names.txt -DOUTPUT=file.cpp -P this
file(STRINGS ${LIST} names ENCODING UTF-8)
set(rows "")
foreach(name IN LISTS names)
  file(READ ${FOLDER}/${name} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "      {\"levels/${name}\", \"${bytes}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"content/campaign.hpp\"

std::vector<echoes::content::SourceFile> echoes::content::campaignFiles() {
  return {
${rows}  };
}
")
