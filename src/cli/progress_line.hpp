#pragma once

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <string_view>

namespace echoes::cli {

/// A line on standard error that rewrites itself, and is gone at the end. It shows only on a terminal.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// Call it as often as you like: it draws ten times a second.
  void show(std::string_view text) {
    const auto now = std::chrono::steady_clock::now();
    if (!onTerminal_ || now - lastDrawn_ < std::chrono::milliseconds(100)) return;
    lastDrawn_ = now;
    width_ = std::max(width_, text.size());
    fmt::print(stderr, "\r{:<{}}", text, width_);
  }

  /// Makes room for other output.
  void clear() {
    if (width_ > 0) fmt::print(stderr, "\r{:{}}\r", "", width_);
    width_ = 0;
  }

 private:
  bool onTerminal_ = isatty(STDERR_FILENO) != 0;
  std::size_t width_ = 0;
  std::chrono::steady_clock::time_point lastDrawn_ = std::chrono::steady_clock::now();
};

}  // namespace echoes::cli
