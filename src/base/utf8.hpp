#pragma once

#include <string>
#include <string_view>

namespace echoes::base {

inline constexpr char32_t kReplacementCharacter = U'\uFFFD';

/// The bytes before the first that is not UTF-8.
[[nodiscard]] std::string_view validUtf8Prefix(std::string_view bytes);

/// Stops at the first bytes that are not UTF-8.
[[nodiscard]] std::u32string fromUtf8(std::string_view bytes);
[[nodiscard]] std::string toUtf8(std::u32string_view text);

/// A file's name as text. One from an older system is most often Latin-1, so "caf\xE9" gives "café".
[[nodiscard]] std::string withStrayBytesAsLatin1(std::string_view bytes);

/// Takes the first character off a text, which must not be empty. A stray byte comes out as U+FFFD.
char32_t takeCharacter(std::string_view& text);

}  // namespace echoes::base
