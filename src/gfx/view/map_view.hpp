#pragma once

#include <memory>

#include "gfx/art.hpp"
#include "gfx/theme_colours.hpp"
#include "gfx/view/coordinates.hpp"
#include "world/tile_grid.hpp"

namespace echoes::gfx {

class LevelRenderer;

/// Any grid of tiles, playable or not, in the real look and at rest: for the editor, thumbnails and diagrams.
class MapView {
 public:
  /// The art must outlive it.
  MapView(const Art& art, world::TileGrid grid, Theme theme);
  MapView(MapView&& other) noexcept;
  MapView& operator=(MapView&& other) noexcept;
  ~MapView();

  /// Only the stone near a changed cell is baked again.
  void setCell(world::Cell cell, world::Tile tile);
  /// Finds the changed cells by itself. The size may change too.
  void setGrid(const world::TileGrid& grid);
  void setTheme(Theme theme);

  /// Draws `region` of the map, in its pixels and perhaps past its edges, scaled to fill `area` of the
  /// canvas. `time`, in steps, moves the flames. A region of over `kMostDetailedPixels` is drawn as a plan.
  void draw(Canvas& canvas, Rect region, Rect area, int time = 0);

  /// How many pieces of stone it has baked since its size or theme last changed.
  [[nodiscard]] int chunksBaked() const;

  static constexpr int kMostDetailedPixels = 2048 * 1152;

 private:
  std::unique_ptr<LevelRenderer> setting_;
  Texture fullSize_;
  /// A pixel for each tile; empty when out of date.
  Texture plan_;
};

/// `region` of a map, in its pixels, as an image of the given size.
[[nodiscard]] Image pictureOfMap(const Art& art, const world::TileGrid& grid, Theme theme, Rect region,
                                 int width, int height);

/// One kind of tile by itself, 16 x 16 and clear around it: for a palette or a legend.
[[nodiscard]] Image pictureOfTile(const Art& art, world::Tile tile, Theme theme);

}  // namespace echoes::gfx
