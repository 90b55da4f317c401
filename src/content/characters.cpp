#include "content/characters.hpp"

#include <fmt/core.h>

#include "base/printable.hpp"
#include "base/translation.hpp"
#include "base/utf8.hpp"

namespace echoes::content {
namespace {

bool isUnusualSpace(char32_t character) {
  return (character >= 0x2000 && character <= 0x200A) ||
         std::u32string_view(U"\u00A0\u1680\u202F\u205F\u2800\u3000\u3164").find(character) !=
             std::u32string_view::npos;
}

Message kindOfInvisible(char32_t character) {
  switch (character) {
    case 0x00A0:
    case 0x202F: return msg("a no-break space ({code})");
    case 0x00AD: return msg("a soft hyphen ({code})");
    case 0x200B: return msg("a zero-width space ({code})");
    case 0x3000: return msg("a full-width space ({code})");
    case 0xFEFF: return msg("a byte-order mark ({code})");
    default:
      return isUnusualSpace(character) ? msg("an unusual space ({code})")
                                       : msg("an invisible character ({code})");
  }
}

}  // namespace

bool isInvisible(char32_t character) { return hasNoWidth(character) || isUnusualSpace(character); }

bool hasNoWidth(char32_t character) {
  return base::isControl(character) || (character >= 0x200B && character <= 0x200F) ||
         (character >= 0x2060 && character <= 0x2064) || (character >= 0xFE00 && character <= 0xFE0F) ||
         std::u32string_view(U"\u00AD\u034F\u061C\u180E\uFEFF").find(character) != std::u32string_view::npos;
}

bool isDash(char32_t character) {
  return (character >= 0x2010 && character <= 0x2015) ||
         std::u32string_view(U"-\u2043\u2212\u2796\u30FC\uFE58\uFE63\uFF0D").find(character) !=
             std::u32string_view::npos;
}

char32_t narrowed(char32_t character) {
  return character >= 0xFF01 && character <= 0xFF5E ? character - 0xFF01 + U'!' : character;
}

std::string nameOfCharacter(char32_t character) {
  const std::string code = base::codePointOf(character);
  if (isInvisible(character)) return tr(kindOfInvisible(character), {{"code", code}});
  const std::string shown = base::toUtf8({&character, 1});
  return character < 0x80 ? fmt::format("'{}'", shown) : fmt::format("'{}' ({})", shown, code);
}

}  // namespace echoes::content
