#pragma once

#include <string>

/// Characters that word processors, chat programs and web pages put in the place of plain ones.
namespace echoes::content {

/// Whether it shows as nothing, or as a space that it is not.
[[nodiscard]] bool isInvisible(char32_t character);
/// Whether it is invisible and takes no room.
[[nodiscard]] bool hasNoWidth(char32_t character);
/// "-", or any of its look-alikes.
[[nodiscard]] bool isDash(char32_t character);
/// A full-width letter, digit or sign as its ASCII twin, and any other character as it is.
[[nodiscard]] char32_t narrowed(char32_t character);

/// For a message: "'?'", "'é' (U+00E9)" or "a no-break space (U+00A0)".
[[nodiscard]] std::string nameOfCharacter(char32_t character);

}  // namespace echoes::content
