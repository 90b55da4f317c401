#include "gfx/text/glyph_atlas.hpp"

#include "gfx/paint/palette.hpp"

namespace echoes::gfx {
namespace {

constexpr int kAtlasColumns = 16;
constexpr int kAtlasRows = 8;
constexpr std::size_t kMostAtlasPages = 16;
constexpr int kWidestGlyph = 14;

/// Twice the size, with its light falling from above. The steps of its diagonals are filled in, unless its
/// strokes are too close for that.
Image headingShape(const Glyph& glyph) {
  const Image& shape = glyph.shape;
  const auto inked = [&](int x, int y) { return shape.at(x, y).a != 0; };
  return Image::painted(shape.width() * 2, shape.height() * 2, [&](int x, int y) {
    const Pixel own{x / 2, y / 2};
    const Pixel beside = own + Pixel{x % 2 * 2 - 1, y % 2 * 2 - 1};
    const bool step =
        !glyph.square && inked(beside.x, own.y) && inked(own.x, beside.y) && !inked(beside.x, beside.y);
    return inked(own.x, own.y) || step ? scaled(palette::kWhite, y < 12 ? 1 : .86F) : palette::kClear;
  });
}

}  // namespace

void GlyphAtlas::makeRoom() {
  if (pages_.size() <= kMostAtlasPages) return;
  cells_.clear();
  pages_.clear();
}

GlyphAtlas::Cell GlyphAtlas::cellOf(const SharedGlyph& glyph) {
  if (const auto found = cells_.find(glyph); found != cells_.end()) return found->second;
  const Pixel pitch{kWidestGlyph * scaleOf(size_) + 2, 2 * (kGlyphRows * scaleOf(size_) + 2)};
  const int place = static_cast<int>(cells_.size() % (std::size_t{kAtlasColumns} * kAtlasRows));
  if (place == 0) pages_.emplace_back(Image(kAtlasColumns * pitch.x, kAtlasRows * pitch.y));
  Texture& page = pages_.back();

  const Image shape = size_ == TextSize::Heading ? headingShape(*glyph) : glyph->shape;
  const Image grown = shape.outlined(palette::kInk);
  const Rect cell{place % kAtlasColumns * pitch.x, place / kAtlasColumns * pitch.y,
                  std::min(grown.width(), pitch.x), grown.height()};
  const std::span<Colour> pixels = page.repaint();
  for (int y = 0; y < cell.height; ++y) {
    for (int x = 0; x < cell.width; ++x) {
      pixels[(cell.y + y) * page.width() + cell.x + x] = shape.at(x - 1, y - 1);
      if (grown.at(x, y) == palette::kInk)
        pixels[(cell.bottom() + y) * page.width() + cell.x + x] = palette::kInk;
    }
  }
  return cells_[glyph] = {&page, cell};
}

}  // namespace echoes::gfx
