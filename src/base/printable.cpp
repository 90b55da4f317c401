#include "base/printable.hpp"

#include <algorithm>

#include "base/utf8.hpp"

namespace echoes::base {
namespace {

std::string hexDigits(char32_t number, std::size_t least) {
  std::string digits;
  for (; number > 0 || digits.size() < least; number /= 16) digits += "0123456789ABCDEF"[number % 16];
  std::ranges::reverse(digits);
  return digits;
}

}  // namespace

std::string codePointOf(char32_t character) { return "U+" + hexDigits(character, 4); }

std::string printable(std::string_view bytes) {
  std::string shown;
  while (!bytes.empty()) {
    const std::string_view before = bytes;
    const char32_t character = takeCharacter(bytes);
    const std::string_view taken = before.substr(0, before.size() - bytes.size());
    if (character == kReplacementCharacter && taken.size() == 1) {
      shown.append("<0x").append(hexDigits(static_cast<unsigned char>(taken.front()), 2)).append(">");
    } else if (isControl(character)) {
      shown.append("<").append(codePointOf(character)).append(">");
    } else {
      shown += taken;
    }
  }
  return shown;
}

std::string printableLines(std::string_view bytes) {
  std::string shown;
  for (std::size_t end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
    shown.append(printable(bytes.substr(0, end))).append("\n");
    bytes.remove_prefix(end + 1);
  }
  return shown + printable(bytes);
}

std::string withControlsEscaped(std::string_view bytes) {
  std::string escaped;
  while (!bytes.empty()) {
    const char32_t character = takeCharacter(bytes);
    if (isControl(character)) {
      escaped.append("\\u").append(hexDigits(character, 4));
    } else {
      escaped += toUtf8({&character, 1});
    }
  }
  return escaped;
}

}  // namespace echoes::base
