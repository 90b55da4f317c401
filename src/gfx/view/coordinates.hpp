#pragma once

#include "gfx/paint/rect.hpp"
#include "world/tile_grid.hpp"

/// From the rules' units and cells to pixels of the map.
namespace echoes::gfx {

inline constexpr int kTile = world::kTilePixels;

/// A place or an offset in pixels, before it is rounded for drawing.
struct Vec2 {
  float x = 0;
  float y = 0;

  constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  constexpr Vec2 operator*(float times) const { return {x * times, y * times}; }
  [[nodiscard]] constexpr Pixel rounded() const { return {roundToInt(x), roundToInt(y)}; }
  bool operator==(const Vec2&) const = default;
};

/// `from` at 0 and `to` at 1.
[[nodiscard]] constexpr Vec2 between(Vec2 from, Vec2 to, float share) { return from + (to - from) * share; }

[[nodiscard]] constexpr Vec2 vecOf(Pixel pixel) { return {toFloat(pixel.x), toFloat(pixel.y)}; }
[[nodiscard]] constexpr Vec2 vecOf(world::Point point) {
  return Vec2{toFloat(point.x), toFloat(point.y)} * (1.F / world::kUnitsPerPixel);
}
[[nodiscard]] constexpr Pixel pixelOf(world::Point point) { return vecOf(point).rounded(); }

[[nodiscard]] constexpr Rect rectOf(world::Cell cell) {
  return {cell.column * kTile, cell.row * kTile, kTile, kTile};
}
[[nodiscard]] inline Rect rectOf(const world::TileGrid& grid) {
  return {0, 0, grid.columns() * kTile, grid.rows() * kTile};
}

/// Calls `visit(cell, tile)` in reading order for each tile that is not empty and touches `area`.
template <typename Visitor>
void forEachTileIn(const world::TileGrid& grid, Rect area, Visitor visit) {
  const Rect inside = area.clippedTo(rectOf(grid));
  if (inside.empty()) return;
  for (int row = inside.y / kTile; row * kTile < inside.bottom(); ++row) {
    for (int column = inside.x / kTile; column * kTile < inside.right(); ++column) {
      const world::Cell cell{column, row};
      if (const world::Tile tile = grid.at(cell); tile != world::Tile::Empty) visit(cell, tile);
    }
  }
}

}  // namespace echoes::gfx
