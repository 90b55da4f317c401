#pragma once

#include <optional>
#include <utility>

#include "gfx/view/level_renderer.hpp"

namespace echoes::gfx {

/// Any grid of tiles, playable or not, in the real look and at rest: for the editor, thumbnails and diagrams.
class StillMapView {
 public:
  /// The art must outlive it.
  StillMapView(const Art& art, world::TileGrid grid, Theme theme);

  /// Only the stone near a changed cell is baked again.
  void setCell(world::Cell cell, world::Tile tile);
  /// Finds the changed cells by itself. The size may change too.
  void setGrid(const world::TileGrid& grid);
  void setTheme(Theme theme);
  /// It lasts through a change of grid or theme.
  void setDecor(LevelDecor decor) { renderer_.setDecor(std::move(decor)); }

  /// Draws `region` of the map, in its pixels and perhaps past its edges, scaled to fill `area` of the
  /// canvas. `time`, in steps, moves the flames. A region of over `kMostDetailedPixels` is drawn as a plan.
  void draw(Canvas& canvas, Rect region, Rect area, int time = 0) const;

  /// How many pieces of stone it has baked since its size or theme last changed.
  [[nodiscard]] int chunksBaked() const;

  static constexpr int kMostDetailedPixels = 2048 * 1152;

 private:
  void startAfresh(const world::TileGrid& grid, Theme theme);

  LevelRenderer renderer_;
  mutable Texture fullSize_;
  /// A pixel for each tile; empty when out of date.
  mutable Texture plan_;
  /// The same grid, for the looks that ask the rules; empty when out of date.
  mutable std::optional<world::Level> level_;
};

/// `region` of a map, in its pixels, as an image of the given size.
[[nodiscard]] Image pictureOfMap(const Art& art, const world::TileGrid& grid, Theme theme, Rect region,
                                 int width, int height, LevelDecor decor = {});

/// One kind of tile by itself, 16 x 16 and clear around it: for a palette or a legend.
[[nodiscard]] Image pictureOfTile(const Art& art, world::Tile tile, Theme theme);

}  // namespace echoes::gfx
