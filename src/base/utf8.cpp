#include "base/utf8.hpp"

#include <utf8.h>

namespace echoes::base {

std::string_view validUtf8Prefix(std::string_view bytes) {
  return bytes.substr(0, utf8::find_invalid(bytes));
}

std::u32string fromUtf8(std::string_view bytes) { return utf8::utf8to32(validUtf8Prefix(bytes)); }

std::string toUtf8(std::u32string_view text) { return utf8::utf32to8(text); }

char32_t takeCharacter(std::string_view& text) {
  try {
    const char* next = text.data();
    const char32_t character = utf8::next(next, text.data() + text.size());
    text.remove_prefix(next - text.data());
    return character;
  } catch (const utf8::exception&) {
    text.remove_prefix(1);
    return U'\uFFFD';
  }
}

}  // namespace echoes::base
