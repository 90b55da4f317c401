#pragma once

#include <string>
#include <string_view>

namespace echoes::base {

/// The bytes before the first that is not UTF-8.
[[nodiscard]] std::string_view validUtf8Prefix(std::string_view bytes);

/// Stops at the first bytes that are not UTF-8.
[[nodiscard]] std::u32string fromUtf8(std::string_view bytes);
[[nodiscard]] std::string toUtf8(std::u32string_view text);

/// Takes the first character off a text, which must not be empty. A stray byte comes out as U+FFFD.
char32_t takeCharacter(std::string_view& text);

}  // namespace echoes::base
