#pragma once

#include <string>
#include <string_view>

/// Keeps a stranger's text from giving orders to a terminal or a title bar.
namespace echoes::base {

/// Whether a character acts on the text around it: a control, a line break, or an override of direction.
/// Joiners and the plain marks of direction, which emoji and right-to-left names need, do not.
[[nodiscard]] constexpr bool isControl(char32_t character) {
  return character < U' ' || (character >= 0x7F && character <= 0x9F) ||
         (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x206F);
}

/// "U+001B".
[[nodiscard]] std::string codePointOf(char32_t character);

/// As one line of UTF-8: a control becomes "<U+001B>", and a stray byte "<0xE9>". A second pass changes
/// nothing.
[[nodiscard]] std::string printable(std::string_view bytes);
/// As `printable`, but a newline stays. For text whose parts have each been made one line already.
[[nodiscard]] std::string printableLines(std::string_view bytes);

/// With each control as "\u001B", which TOML and JSON read back as it was. A stray byte becomes U+FFFD.
[[nodiscard]] std::string withControlsEscaped(std::string_view bytes);

}  // namespace echoes::base
