#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/utf8.hpp"
#include "content/problem.hpp"

namespace echoes::content {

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

/// The one of `known`, which must not be empty, that takes the fewest edits to reach from `word`.
[[nodiscard]] std::string_view nearestWord(std::string_view word, std::span<const std::string_view> known);

/// "a, b or c". There must be one at least.
[[nodiscard]] std::string listOfChoices(std::span<const std::string_view> words);

}  // namespace echoes::content
