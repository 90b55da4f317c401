#pragma once

#include <chrono>
#include <string_view>

namespace echoes::cli {

/// A line on standard error that rewrites itself, and is gone at the end. It shows only on a terminal.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// Call it as often as you like: it draws ten times a second.
  void show(std::string_view text);
  /// Makes room for other output.
  void clear();

 private:
  bool onTerminal_;
  std::size_t width_ = 0;
  std::chrono::steady_clock::time_point lastDrawn_ = std::chrono::steady_clock::now();
};

}  // namespace echoes::cli
