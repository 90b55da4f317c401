#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "gfx/backdrops/backdrop.hpp"
#include "gfx/decor/decor_view.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "gfx/view/lightmap.hpp"

namespace echoes::gfx {

/// What changes from frame to frame.
struct FrameState {
  TileState tiles;
  /// Besides those of the tiles.
  std::vector<Light> lights;
  bool vignette = false;
  bool highContrast = false;
  /// The whole view, if the canvas shows only a band of it.
  std::optional<Rect> picture;
};

/// A map with nobody in it: backdrop, decoration, stone, light, keepers and tiles, in that order.
class LevelRenderer {
 public:
  /// The art must outlive it.
  LevelRenderer(const Art& art, world::TileGrid grid, Theme theme);

  [[nodiscard]] const Art& art() const { return *art_; }
  [[nodiscard]] const world::TileGrid& grid() const { return grid_; }
  [[nodiscard]] Theme theme() const { return theme_; }
  [[nodiscard]] const StoneChunks& stone() const { return stone_; }

  [[nodiscard]] const DecorView& decor() const { return decor_; }
  [[nodiscard]] DecorView& decor() { return decor_; }

  void setCell(world::Cell cell, world::Tile tile);
  void setDecor(LevelDecor decor) { decor_ = DecorView(*art_, std::move(decor)); }

  void draw(const WorldCanvas& canvas, FrameState frame) const;
  void bakeAhead(const WorldCanvas& canvas) const {
    stone_.bakeAhead(canvas, grid_, theme_);
    backdrop_.paintAhead();
  }

 private:
  const Art* art_;
  world::TileGrid grid_;
  Theme theme_;
  Backdrop backdrop_;
  DecorView decor_;
  // Caches: what they hold never changes a picture.
  mutable StoneChunks stone_;
  mutable Lightmap lightmap_;
};

}  // namespace echoes::gfx
