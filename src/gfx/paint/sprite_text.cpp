#include "gfx/paint/sprite_text.hpp"

#include <stdexcept>
#include <string>

#include "gfx/paint/palette.hpp"

namespace echoes::gfx {
namespace {

std::vector<std::string_view> spriteRowsOf(std::string_view text) {
  constexpr std::string_view kSpace = " \n";
  std::vector<std::string_view> rows;
  for (auto start = text.find_first_not_of(kSpace); start != std::string_view::npos;) {
    const auto end = text.find_first_of(kSpace, start);
    rows.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(kSpace, end);
  }
  return rows;
}

Colour colourOfSpriteGlyph(char glyph, const Ramp& ramp, std::initializer_list<SpriteKey> keys) {
  for (const SpriteKey& key : keys) {
    if (key.glyph == glyph) return key.colour;
  }
  if (glyph >= '0' && glyph <= '9') return ramp[glyph - '0'];
  switch (glyph) {
    case '#': return ramp.lightest();
    case 'k': return palette::kInk;
    case '.': return palette::kClear;
    default: throw std::invalid_argument(std::string("a sprite has no colour for '") + glyph + "'");
  }
}

}  // namespace

Image spriteFromText(std::string_view rows, const Ramp& ramp, std::initializer_list<SpriteKey> keys) {
  const std::vector<std::string_view> lines = spriteRowsOf(rows);
  int width = 0;
  for (const std::string_view line : lines) width = std::max(width, static_cast<int>(line.size()));
  return Image::painted(width, static_cast<int>(lines.size()), [&](int x, int y) {
    return x < std::ssize(lines[y]) ? colourOfSpriteGlyph(lines[y][x], ramp, keys) : palette::kClear;
  });
}

}  // namespace echoes::gfx
