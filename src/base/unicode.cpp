#include "base/unicode.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "base/utf8.hpp"

namespace echoes::base {
namespace {

std::string normalised(std::string_view text, utf8proc_option_t form) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t length =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes, form);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> held(bytes, &std::free);
  return length < 0 ? std::string(text) : std::string(reinterpret_cast<const char*>(bytes), length);
}

utf8proc_int32_t numberOf(char32_t character) { return static_cast<utf8proc_int32_t>(character); }

bool isOfCategory(char32_t character, utf8proc_category_t first, utf8proc_category_t last) {
  const utf8proc_category_t category = utf8proc_category(numberOf(character));
  return category >= first && category <= last;
}

}  // namespace

std::string composed(std::string_view text) { return normalised(text, UTF8PROC_COMPOSE); }

std::string decomposed(std::string_view text) { return normalised(text, UTF8PROC_DECOMPOSE); }

std::string_view takeGrapheme(std::string_view& text) {
  // No writing has more on one letter, and a stranger's text may be nothing but accents.
  constexpr int kMostCharacters = 12;
  const std::string_view whole = text;
  char32_t last = takeCharacter(text);
  utf8proc_int32_t state = 0;
  for (int count = 1;
       count < kMostCharacters && !text.empty() && static_cast<unsigned char>(text.front()) >= 0x80;
       ++count) {
    std::string_view rest = text;
    const char32_t next = takeCharacter(rest);
    if (utf8proc_grapheme_break_stateful(numberOf(last), numberOf(next), &state)) break;
    last = next;
    text = rest;
  }
  return whole.substr(0, whole.size() - text.size());
}

bool isLetterOrDigit(char32_t character) {
  return isOfCategory(character, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_ND);
}

bool isMark(char32_t character) {
  return isOfCategory(character, UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_ME);
}

bool isInvisible(char32_t character) { return utf8proc_get_property(numberOf(character))->ignorable != 0; }

bool isSpace(char32_t character) {
  return isOfCategory(character, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZS);
}

char32_t inLowerCase(char32_t character) {
  return static_cast<char32_t>(utf8proc_tolower(numberOf(character)));
}

}  // namespace echoes::base
