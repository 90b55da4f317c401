#include "cli/output.hpp"

#include <nlohmann/json.hpp>

#include "cli/held_signals.hpp"
#include "content/problem.hpp"
#include "storage/files/disk.hpp"

namespace echoes::cli {
namespace {

void writeOrRefuse(const std::string& path, const std::function<void(const storage::Path&)>& write) {
  if (path.empty()) throw BadInput("the name of the file to write is empty");
  try {
    write(storage::pathFromUtf8(path));
  } catch (const storage::FileError& error) {
    if (error.cause() == std::errc::broken_pipe) throw ReaderGone();
    const content::Problem problem{content::kWholeFile, "cannot write it: " + error.cause().message()};
    throw BadFile(describe(problem, path));
  }
}

}  // namespace

void printJson(const Json& result) {
  print("{}\n", base::withControlsEscaped(result.dump(-1, ' ', false, Json::error_handler_t::replace)));
}

void writeOutput(const std::string& path, std::string_view bytes) {
  if (path == "-") {
    printFile(bytes);
    return;
  }
  writeOrRefuse(path, [&](const storage::Path& file) {
    if (isStream(storage::disk(), file)) {
      // A pipe has no draft to clear away, and may keep us waiting for ever, so no signal is held back.
      storage::disk().open(file, storage::WriteMode::Stream)->write(bytes);
    } else {
      const HeldSignals held;
      writeAtomically(storage::disk(), file, bytes);
    }
  });
}

void checkOutput(const std::string& path) {
  if (path == "-") return;
  const HeldSignals held;
  writeOrRefuse(path, [](const storage::Path& file) { checkWritable(storage::disk(), file); });
}

OutputStream::OutputStream(std::string path) : path_(std::move(path)) {
  if (path_ == "-") return;
  writeOrRefuse(path_, [this](const storage::Path& file) {
    file_ = storage::disk().open(file, storage::WriteMode::Truncate);
  });
}

void OutputStream::write(std::string_view bytes) {
  if (file_) {
    writeOrRefuse(path_, [&](const storage::Path& /*file*/) { file_->write(bytes); });
  } else {
    printFile(bytes);
  }
}

}  // namespace echoes::cli
