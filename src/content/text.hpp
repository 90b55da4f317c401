#pragma once

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/utf8.hpp"
#include "content/problem.hpp"

namespace echoes::content {

/// The bytes from `begin` up to `end`. These places are in a file's own bytes, whatever its line endings and
/// byte-order mark.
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

/// The most bytes in a level file, an act file or a script.
inline constexpr std::size_t kMaxFileBytes = std::size_t{1} << 20U;

/// A file with no byte-order mark, and a plain newline ending each line. It must be UTF-8, and within
/// `maxBytes`, a whole number of MiB.
[[nodiscard]] Parsed<std::string> decodeText(std::string_view bytes, std::size_t maxBytes = kMaxFileBytes);

[[nodiscard]] Position positionAfter(Position at, std::u32string_view text);

/// Without their newlines.
[[nodiscard]] std::vector<std::u32string_view> linesOf(std::u32string_view text);

/// Changes only the letters A to Z.
[[nodiscard]] std::string lowerCase(std::string_view text);

/// FNV-1a, which is the same in every release.
[[nodiscard]] std::uint32_t hashOfText(std::string_view text);

/// Nothing unless it is all digits, and fits.
template <typename Number = int>
[[nodiscard]] std::optional<Number> wholeNumber(std::string_view digits, int radix = 10) {
  Number number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, radix);
  const bool whole = error == std::errc{} && end == digits.data() + digits.size() && !digits.starts_with('-');
  return whole ? std::optional(number) : std::nullopt;
}

/// A person's words for use in a message: in quotes, short, and with nothing in them that is invisible.
[[nodiscard]] std::string quote(std::string_view words);

/// The one of `known` that `word` is most likely a slip for. Nothing if none is really near.
[[nodiscard]] std::optional<std::string_view> nearWord(std::string_view word,
                                                       std::span<const std::string_view> known);

/// "a, b or c". There must be one at least.
[[nodiscard]] std::string listOfChoices(std::span<const std::string_view> words);

}  // namespace echoes::content
