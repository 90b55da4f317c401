#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Finds share codes in what a chat program, a mail or a link has made of them.
namespace echoes::content {

inline constexpr std::string_view kCodeMark = "echoes";

struct FoundCode {
  int version = 0;
  /// Every letter and digit after the dash, up to the length that the code declares.
  std::string digits;
  /// How many of them come before the first that look like a word. Fewer than all, if the code was cut short
  /// and other words follow it.
  std::size_t beforeWords = 0;
};

/// Each different code, sound or not, in time that is linear in the text. Words such as "Echoes 2-3" are no
/// code, and a repeat, whole or in part, is no second one.
[[nodiscard]] std::vector<FoundCode> findCodes(std::string_view text);

/// Whether the text has the beginning of a code, sound or not.
[[nodiscard]] inline bool hasShareCode(std::string_view text) { return !findCodes(text).empty(); }

}  // namespace echoes::content
