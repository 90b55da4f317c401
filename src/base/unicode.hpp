#pragma once

#include <string>
#include <string_view>

/// What Unicode says of characters. A text that is not UTF-8 comes back as it is.
namespace echoes::base {

/// With each accent part of its letter where it can be (NFC), or else apart from it (NFD).
[[nodiscard]] std::string composed(std::string_view text);
[[nodiscard]] std::string decomposed(std::string_view text);

/// Takes what a reader sees as one letter, with its accents, off a text that must not be empty.
std::string_view takeGrapheme(std::string_view& text);

[[nodiscard]] bool isLetterOrDigit(char32_t character);
[[nodiscard]] bool isMark(char32_t character);
/// A joiner, a variation selector or the like, which is never seen.
[[nodiscard]] bool isInvisible(char32_t character);
[[nodiscard]] bool isSpace(char32_t character);
[[nodiscard]] char32_t inLowerCase(char32_t character);

}  // namespace echoes::base
