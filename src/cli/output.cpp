#include "cli/output.hpp"

#include <fmt/core.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "storage/files/disk.hpp"

namespace echoes::cli {
namespace {

void writeOrRefuse(const std::string& path, const std::function<void(const storage::Path&)>& write) {
  try {
    write(storage::pathFromUtf8(path));
  } catch (const storage::FileError& error) {
    throw BadFile(fmt::format("{}: cannot write it: {}", path, error.cause().message()));
  }
}

}  // namespace

// A file's name, and so a level's id, need not be UTF-8.
void printJson(const Json& result) {
  fmt::print("{}\n", result.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void tell(std::string_view message) {
  if (!message.empty()) std::cerr << message << (message.ends_with('\n') ? "" : "\n");
}

void writeOutput(const std::string& path, std::string_view bytes) {
  if (path == "-") {
    OutputStream(path).write(bytes);
    return;
  }
  checkOutput(path);
  writeOrRefuse(path, [&](const storage::Path& file) { writeAtomically(storage::disk(), file, bytes); });
}

void checkOutput(const std::string& path) {
  if (path != "-")
    writeOrRefuse(path, [](const storage::Path& file) { checkWritable(storage::disk(), file); });
}

OutputStream::OutputStream(std::string path) : path_(std::move(path)) {
  writeOrRefuse(path_, [this](const storage::Path& file) {
    file_ = file == "-" ? storage::openStandardOutput()
                        : storage::disk().open(file, storage::WriteMode::Truncate);
  });
}

void OutputStream::write(std::string_view bytes) {
  writeOrRefuse(path_, [&](const storage::Path& /*file*/) { file_->write(bytes); });
}

}  // namespace echoes::cli
