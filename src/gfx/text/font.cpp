#include "gfx/text/font.hpp"

#include <algorithm>

namespace echoes::gfx {
namespace {

void fillRounded(Canvas& canvas, Rect area, Colour colour) {
  canvas.fill({area.x + 1, area.y, area.width - 2, 1}, colour);
  canvas.fill({area.x, area.y + 1, area.width, area.height - 2}, colour);
  canvas.fill({area.x + 1, area.bottom() - 1, area.width - 2, 1}, colour);
}

void drawKeyCap(Canvas& canvas, Rect key, const TextStyle& style) {
  fillRounded(canvas, key.grownBy(1), faded(palette::kInk, style.alpha));
  fillRounded(canvas, key, faded(scaled(style.colour, .55F), style.alpha));
  fillRounded(canvas, {key.x, key.y, key.width, key.height - scaleOf(style.size)},
              faded(style.colour, style.alpha));
}

}  // namespace

void Font::draw(Canvas& canvas, std::string_view text, Pixel at, const TextStyle& style) const {
  for (std::size_t start = 0; start < text.size(); at.y += lineHeight(style.size)) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    drawLine(canvas, text.substr(start, end - start), at, style);
    start = end + 1;
  }
}

int Font::drawWrapped(Canvas& canvas, std::string_view text, Pixel at, int width,
                      const TextStyle& style) const {
  int height = 0;
  for (const std::string& line : wrapText(text, width, style.size)) {
    drawLine(canvas, line, at + Pixel{0, height}, style);
    height += lineHeight(style.size);
  }
  return height;
}

void Font::drawLine(Canvas& canvas, std::string_view text, Pixel at, const TextStyle& style) const {
  const bool scrolledAway =
      at.y < -2 * lineHeight(style.size) || at.y > canvas.bounds().height + lineHeight(style.size);
  if (scrolledAway && !canvas.onText) return;
  const TextLine line = layOutLine(text);
  const int scale = scaleOf(style.size);
  const int left = at.x - line.width * scale * static_cast<int>(style.align) / 2;
  const int height = heightOfLine(line, style.size);
  if (canvas.onText && style.alpha > 0)
    canvas.onText(text, {left, at.y - (height - capitalHeight(style.size)) / 2, line.width * scale, height});
  // A key cap grows to hold square letters.
  const auto onKey = [](const TextLine::Letter& letter) { return letter.onKey && letter.glyph->square; };
  const int grown = std::ranges::any_of(line.letters, onKey) ? scale : 0;
  for (const TextLine::Key& key : line.keys) {
    drawKeyCap(canvas,
               {left + key.x * scale, at.y - 2 * scale - grown, key.width * scale, 11 * scale + 2 * grown},
               style);
  }

  GlyphAtlas& atlas = style.size == TextSize::Heading ? heading_ : body_;
  atlas.makeRoom();
  // All are painted before any is drawn, so that the device is sent a page only once.
  std::vector<std::pair<const TextLine::Letter*, GlyphAtlas::Cell>> seen;
  const auto cornerOf = [&](const TextLine::Letter& letter) {
    return Pixel{left + letter.x * scale - 1, at.y - kAccentRows * scale - 1};
  };
  for (const TextLine::Letter& letter : line.letters) {
    const int x = cornerOf(letter).x;
    if (x < canvas.bounds().width && x > -lineHeight(style.size) * 2)
      seen.emplace_back(&letter, atlas.cellOf(letter.glyph));
  }
  for (const auto& [letter, cell] : seen) {
    if (style.outlined && !letter->onKey)
      canvas.draw(*cell.page, cell.shape.movedBy({0, cell.shape.height}), cornerOf(*letter),
                  {.alpha = style.alpha});
  }
  for (const auto& [letter, cell] : seen) {
    canvas.draw(*cell.page, cell.shape, cornerOf(*letter) - Pixel{0, letter->onKey ? scale - grown : 0},
                {.tint = letter->onKey ? palette::kInk : style.colour, .alpha = style.alpha});
  }
}

}  // namespace echoes::gfx
