#include "gfx/text/borrowed_letters.hpp"

#include <fmt/core.h>

#include <charconv>

#include "gfx/paint/palette.hpp"
#include "gfx/text/own_letters.hpp"
#include "resources/resources.hpp"

namespace echoes::gfx {
namespace {

// A file has a line for each letter, in order: see tools/letters.awk.
constexpr std::size_t kCodeDigits = 5;
constexpr std::size_t kRowDigits = 3;
constexpr std::size_t kLetterLine = kCodeDigits + kGlyphRows * kRowDigits + 1;
constexpr int kRowBits = 12;

std::optional<std::string_view> rowsOfLetter(std::string_view file, char32_t character) {
  const std::string code = fmt::format("{:05x}", static_cast<std::uint32_t>(character));
  for (std::size_t first = 0, end = file.size() / kLetterLine; first < end;) {
    const std::size_t middle = (first + end) / 2;
    const std::string_view line = file.substr(middle * kLetterLine, kLetterLine);
    if (line.starts_with(code)) return line.substr(kCodeDigits);
    if (line < code) {
      first = middle + 1;
    } else {
      end = middle;
    }
  }
  return std::nullopt;
}

Image shapeOfRows(std::string_view rows, bool square) {
  const Image shape = Image::painted(kRowBits, kGlyphRows, [rows](int x, int y) {
    const std::string_view digits = rows.substr(y * kRowDigits, kRowDigits);
    unsigned bits = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), bits, 16);
    return (bits >> (kRowBits - 1 - x) & 1U) != 0 ? palette::kWhite : palette::kClear;
  });
  const Rect ink = shape.coveredBounds();
  return shape.cropped(square ? Rect{0, 0, kGlyphRows, kGlyphRows} : Rect{ink.x, 0, ink.width, kGlyphRows});
}

}  // namespace

BorrowedLetter borrowLetter(char32_t character, std::string_view language) {
  // The smallest come first, so that a browser fetches the large one only for a letter that is in no other.
  const bool hasOwnFile = language == "ja" || language == "zh-Hans";
  for (const std::string_view name :
       {hasOwnFile ? language : "names", std::string_view("names"), std::string_view("all")}) {
    const std::optional<std::string_view> file = resources::find(fmt::format("letters/{}.txt", name));
    if (!file) return {.awaited = true};
    if (const std::optional<std::string_view> rows = rowsOfLetter(*file, character))
      return {shapeOfRows(*rows, isSquareLetter(character))};
  }
  return {};
}

}  // namespace echoes::gfx
