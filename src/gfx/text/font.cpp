#include "gfx/text/font.hpp"

#include "gfx/text/glyphs.hpp"

namespace echoes::gfx {
namespace {

constexpr int kAtlasColumns = 32;

/// A glyph's cell has a pixel to spare on each side. Its outline's cell is the one below.
Rect glyphCell(int shape, TextSize size) {
  const int height = kGlyphRows * scaleOf(size) + 2;
  return {shape % kAtlasColumns * (8 * scaleOf(size) + 2), shape / kAtlasColumns * 2 * height,
          glyphShapes()[shape].width() * scaleOf(size) + 2, height};
}

/// Twice the size, with the steps of its diagonals filled in and its light falling from above.
Image headingShape(const Image& shape) {
  const auto inked = [&](int x, int y) { return shape.at(x, y).a != 0; };
  return Image::painted(shape.width() * 2, shape.height() * 2, [&](int x, int y) {
    const Pixel own{x / 2, y / 2};
    const Pixel beside = own + Pixel{x % 2 * 2 - 1, y % 2 * 2 - 1};
    const bool step = inked(beside.x, own.y) && inked(own.x, beside.y) && !inked(beside.x, beside.y);
    return inked(own.x, own.y) || step ? scaled(palette::kWhite, y < 12 ? 1 : .86F) : palette::kClear;
  });
}

Texture makeAtlas(TextSize size) {
  const int count = static_cast<int>(glyphShapes().size());
  const Rect last = glyphCell(count - 1, size);
  Image atlas(kAtlasColumns * (8 * scaleOf(size) + 2), last.bottom() + last.height);
  for (int index = 0; index < count; ++index) {
    const Image shape = size == TextSize::Heading ? headingShape(glyphShapes()[index]) : glyphShapes()[index];
    const Rect cell = glyphCell(index, size);
    atlas.blit(shape, cell.x + 1, cell.y + 1);
    const Image grown = shape.outlined(palette::kInk);
    for (int y = 0; y < cell.height; ++y) {
      for (int x = 0; x < cell.width; ++x) {
        if (grown.at(x, y) == palette::kInk) atlas.set(cell.x + x, cell.bottom() + y, palette::kInk);
      }
    }
  }
  return Texture(std::move(atlas));
}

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

Font::Font() : atlases_{makeAtlas(TextSize::Body), makeAtlas(TextSize::Heading)} {}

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
  if (canvas.onText && style.alpha > 0)
    canvas.onText(text, {left, at.y, line.width * scale, capitalHeight(style.size)});
  const Texture& atlas = atlases_[static_cast<std::size_t>(style.size)];
  const auto cornerOf = [&](const TextLine::Glyph& glyph) {
    return Pixel{left + glyph.x * scale - 1, at.y - kAccentRows * scale - 1};
  };
  for (const TextLine::Key& key : line.keys) {
    drawKeyCap(canvas, {left + key.x * scale, at.y - 2 * scale, key.width * scale, 11 * scale}, style);
  }
  for (const TextLine::Glyph& glyph : line.glyphs) {
    if (!style.outlined || glyph.onKey) continue;
    const Rect cell = glyphCell(glyph.shape, style.size);
    canvas.draw(atlas, cell.movedBy({0, cell.height}), cornerOf(glyph), {.alpha = style.alpha});
  }
  for (const TextLine::Glyph& glyph : line.glyphs) {
    canvas.draw(atlas, glyphCell(glyph.shape, style.size),
                cornerOf(glyph) - Pixel{0, glyph.onKey ? scale : 0},
                {.tint = glyph.onKey ? palette::kInk : style.colour, .alpha = style.alpha});
  }
}

}  // namespace echoes::gfx
