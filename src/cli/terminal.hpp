#pragma once

#include <fmt/core.h>

#include <chrono>
#include <concepts>
#include <string>
#include <string_view>

#include "base/printable.hpp"
#include "cli/command.hpp"

/// The only way to standard output and standard error, as `tools/check-includes` ensures. No control gets
/// through, so a stranger's text is only text. A result that cannot be written throws `BadInput`.
namespace echoes::cli {

/// The program that was reading a result, such as `head`, has had enough. There is nothing to say of it.
class ReaderGone : public BadFile {
 public:
  ReaderGone() : BadFile("") {}
};

/// For a result that has been put together already, in which any name has been made `base::printable`.
void printLines(std::string_view lines);

/// A result, as by `fmt::format`. Only the format can end a line: a newline in a value is shown, not obeyed.
template <typename... Values>
void print(fmt::format_string<const Values&...> format, const Values&... values) {
  [[maybe_unused]] const auto shown = []<typename Value>(const Value& value) {
    if constexpr (std::convertible_to<const Value&, std::string_view>) {
      return base::printable(value);
    } else {
      return value;
    }
  };
  printLines(fmt::format(fmt::runtime(fmt::string_view(format)), shown(values)...));
}

/// A whole file, byte for byte. One that is not text is refused if it would go to a terminal.
void printFile(std::string_view bytes);

/// A message of one line on standard error. An empty one writes nothing.
void tell(std::string_view message);
/// As `tell`, for lines such as those of `content::describe`.
void tellLines(std::string_view lines);

/// A line on standard error that rewrites itself, and is gone at the end. It shows only on a terminal.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// Call it as often as you like: it draws ten times a second.
  void show(std::string_view text);
  /// Makes room for other output.
  void clear();

 private:
  std::size_t width_ = 0;
  std::chrono::steady_clock::time_point lastDrawn_ = std::chrono::steady_clock::now();
};

}  // namespace echoes::cli
