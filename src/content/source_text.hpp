#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

/// Places in a file's own bytes, whatever its line endings and byte-order mark.
namespace echoes::content {

/// The bytes from `begin` up to `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

[[nodiscard]] inline std::string spliced(std::string_view text, Span span, std::string_view replacement) {
  return std::string(text).replace(span.begin, span.end - span.begin, replacement);
}

[[nodiscard]] inline bool isBlank(std::string_view text) {
  return text.find_first_not_of(" \t") == std::string_view::npos;
}

/// Just past any byte-order marks.
[[nodiscard]] inline std::size_t startOfText(std::string_view text) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  std::size_t start = 0;
  while (text.substr(start).starts_with(kMark)) start += kMark.size();
  return start;
}

/// The line that holds a byte, without its ending.
[[nodiscard]] inline Span lineAround(std::string_view text, std::size_t at) {
  return {std::max(startOfText(text), text.substr(0, at).find_last_of("\r\n") + 1),
          std::min(text.size(), text.find_first_of("\r\n", at))};
}

/// The LF, CRLF or CR that begins at a byte. Empty if none does.
[[nodiscard]] inline std::string_view lineEndAt(std::string_view text, std::size_t at) {
  if (at >= text.size() || (text[at] != '\n' && text[at] != '\r')) return {};
  return text.substr(at, text.substr(at).starts_with("\r\n") ? 2 : 1);
}

/// The first line ending in the text, or LF.
[[nodiscard]] inline std::string_view newlineOf(std::string_view text) {
  const std::string_view first = lineEndAt(text, text.find_first_of("\r\n"));
  return first.empty() ? "\n" : first;
}

[[nodiscard]] inline std::string withLineEnds(std::string_view text, std::string_view newline) {
  std::string changed;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view ending = lineEndAt(text, at);
    changed += ending.empty() ? text.substr(at, 1) : newline;
    at += std::max<std::size_t>(ending.size(), 1);
  }
  return changed;
}

}  // namespace echoes::content
