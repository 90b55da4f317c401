#include "base/utf8.hpp"

#include <utf8.h>

namespace echoes::base {

std::string_view validUtf8Prefix(std::string_view bytes) {
  return bytes.substr(0, utf8::find_invalid(bytes));
}

std::u32string fromUtf8(std::string_view bytes) { return utf8::utf8to32(validUtf8Prefix(bytes)); }

std::string toUtf8(std::u32string_view text) { return utf8::utf32to8(text); }

std::string withStrayBytesAsLatin1(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::string_view valid = validUtf8Prefix(bytes);
    text += valid;
    if (valid.size() == bytes.size()) break;
    utf8::append(static_cast<char32_t>(static_cast<unsigned char>(bytes[valid.size()])), text);
    bytes.remove_prefix(valid.size() + 1);
  }
  return text;
}

char32_t takeCharacter(std::string_view& text) {
  constexpr std::size_t kLongestCharacter = 4;
  const bool isAscii = static_cast<unsigned char>(text.front()) < 0x80;
  if (!isAscii && validUtf8Prefix(text.substr(0, kLongestCharacter)).empty()) {
    text.remove_prefix(1);
    return kReplacementCharacter;
  }
  const char* next = text.data();
  const char32_t character = utf8::unchecked::next(next);
  text.remove_prefix(next - text.data());
  return character;
}

}  // namespace echoes::base
