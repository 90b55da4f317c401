#pragma once

#include <vector>

#include "gfx/view/coordinates.hpp"
#include "world/tile_grid.hpp"

namespace echoes::gfx {

/// Where there is stone in and around an area of pixels, beyond the map's edges too, and how deep in it a
/// pixel lies.
class StoneDepth {
 public:
  /// How many tiles around the area are known.
  static constexpr int kReach = 5;
  /// In pixels. Stone is no darker beyond this.
  static constexpr int kMaxDepth = 40;

  StoneDepth(const world::TileGrid& grid, Rect area);

  [[nodiscard]] world::Tile tileAt(int x, int y) const {
    return tiles_[(floorDiv(y, kTile) - cells_.y) * cells_.width + floorDiv(x, kTile) - cells_.x];
  }
  [[nodiscard]] bool solid(int x, int y) const { return tileAt(x, y) == world::Tile::Stone; }
  /// Pixels to the nearest air, for a point up to `kDepthMargin` outside the area.
  [[nodiscard]] float depth(int x, int y) const;

 private:
  static constexpr int kDepthMargin = 24;
  static constexpr int kSampleStep = kTile / 2;

  [[nodiscard]] float measureDepth(int x, int y) const;

  Rect cells_;
  std::vector<world::Tile> tiles_;
  Rect samples_;
  std::vector<float> depths_;
};

/// The cells of a grid with squares of `side` pixels that hold any part of `area`.
[[nodiscard]] constexpr Rect cellsCovering(Rect area, int side) {
  const int left = floorDiv(area.x, side);
  const int top = floorDiv(area.y, side);
  return {left, top, floorDiv(area.right() - 1, side) - left + 1,
          floorDiv(area.bottom() - 1, side) - top + 1};
}

}  // namespace echoes::gfx
