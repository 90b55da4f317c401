#include "cli/terminal.hpp"

#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "storage/files/disk.hpp"

namespace echoes::cli {
namespace {

void writeResult(std::string_view bytes) {
  try {
    storage::openStandardOutput()->write(bytes);
  } catch (const storage::FileError& error) {
    if (error.cause() == std::errc::broken_pipe) throw ReaderGone();
    throw BadInput("cannot write to standard output: " + error.cause().message());
  }
}

}  // namespace

void printLines(std::string_view lines) { writeResult(base::printableLines(lines)); }

void printFile(std::string_view bytes) {
  static const bool kToTerminal = isatty(STDOUT_FILENO) != 0;
  if (kToTerminal && base::printableLines(bytes) != bytes)
    throw BadInput("the result is not text, so it cannot go to a terminal; name a file with -o");
  writeResult(bytes);
}

void tell(std::string_view message) { tellLines(base::printable(message)); }

void tellLines(std::string_view lines) {
  if (!lines.empty()) std::cerr << base::printableLines(lines) + (lines.ends_with('\n') ? "" : "\n");
}

void ProgressLine::show(std::string_view text) {
  const auto now = std::chrono::steady_clock::now();
  if (now - lastDrawn_ < std::chrono::milliseconds(100)) return;
  lastDrawn_ = now;
  if (isatty(STDERR_FILENO) == 0) return;
  const std::string shown = base::printable(text);
  width_ = std::max(width_, shown.size());
  std::cerr << fmt::format("\r{:<{}}", shown, width_);
}

void ProgressLine::clear() {
  if (width_ > 0) std::cerr << fmt::format("\r{:{}}\r", "", width_);
  width_ = 0;
}

}  // namespace echoes::cli
