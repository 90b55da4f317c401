#pragma once

#include <deque>
#include <map>

#include "gfx/text/layout.hpp"
#include "gfx/texture.hpp"

namespace echoes::gfx {

/// The glyphs that have been drawn at one size, on a few textures.
class GlyphAtlas {
 public:
  /// It has a pixel to spare on each side of the shape, and the outline is the same rectangle just below.
  struct Cell {
    const Texture* page = nullptr;
    Rect shape;
  };

  explicit GlyphAtlas(TextSize size) : size_(size) {}

  /// Call before the cells of a line are asked for. It may forget all earlier ones.
  void makeRoom();
  /// Paints it if need be.
  [[nodiscard]] Cell cellOf(const SharedGlyph& glyph);

 private:
  TextSize size_;
  std::deque<Texture> pages_;
  std::map<SharedGlyph, Cell> cells_;
};

}  // namespace echoes::gfx
