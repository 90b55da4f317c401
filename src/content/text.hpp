#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/problem.hpp"

namespace echoes::content {

/// The most bytes in a level file, an act file or a script.
inline constexpr std::size_t kMaxFileBytes = std::size_t{1} << 20U;

/// The characters of a file, with no byte-order mark and a plain newline ending each line. Adds a
/// problem instead if it is not UTF-8 or is over `maxBytes`, a whole number of MiB.
[[nodiscard]] std::optional<std::u32string> decodeText(std::string_view bytes, Problems& problems,
                                                       std::size_t maxBytes = kMaxFileBytes);
/// Stops at the first bytes that are not UTF-8.
[[nodiscard]] std::u32string fromUtf8(std::string_view bytes);
[[nodiscard]] std::string toUtf8(std::u32string_view text);

/// Without their newlines.
[[nodiscard]] std::vector<std::u32string_view> linesOf(std::u32string_view text);

/// Changes only the letters A to Z.
[[nodiscard]] std::string lowerCase(std::string_view text);

/// Nothing unless it is all digits, and fits.
[[nodiscard]] std::optional<int> wholeNumber(std::string_view digits);

/// A person's words for use in a message: in quotes, short, and with nothing in them that is invisible.
[[nodiscard]] std::string quote(std::string_view words);

/// The one of `known`, which must not be empty, that takes the fewest edits to reach from `word`.
[[nodiscard]] std::string_view nearestWord(std::string_view word, std::span<const std::string_view> known);

/// "a, b or c".
[[nodiscard]] std::string listOfChoices(std::span<const std::string_view> words);

}  // namespace echoes::content
