#include "cli/output.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <iostream>
#include <nlohmann/json.hpp>
#include <system_error>

#include "storage/level_files.hpp"

namespace echoes::cli {

// A file's name, and so a level's id, need not be UTF-8.
void printJson(const Json& result) {
  fmt::print("{}\n", result.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void tell(std::string_view message) {
  if (!message.empty()) std::cerr << message << (message.ends_with('\n') ? "" : "\n");
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  if (path_ != "-") file_.open(storage::pathOfText(path_), std::ios::binary);
  check();
}

void OutputFile::write(std::string_view bytes) {
  stream() << bytes;
  check();
}

void OutputFile::flush() {
  stream().flush();
  check();
}

std::ostream& OutputFile::stream() { return path_ == "-" ? std::cout : file_; }

void OutputFile::check() {
  if (!stream())
    throw BadFile(fmt::format("{}: cannot write it: {}", path_, std::generic_category().message(errno)));
}

void writeOutput(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.flush();
}

}  // namespace echoes::cli
