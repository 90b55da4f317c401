#pragma once

#include <cstdint>

#include "base/step_rate.hpp"

namespace echoes::world {

/// A length, in eighths of a pixel. Speeds are units a step.
using Units = std::int32_t;
/// A time, in sixtieths of a second.
using Steps = std::int32_t;

using base::kStepsPerSecond;
inline constexpr Units kUnitsPerPixel = 8;
inline constexpr int kTilePixels = 16;
inline constexpr int kTileShift = 7;
inline constexpr Units kTileSize = 1 << kTileShift;
static_assert(kTileSize == kTilePixels * kUnitsPerPixel);

[[nodiscard]] constexpr Units pixels(int count) { return count * kUnitsPerPixel; }

/// The column or row that holds a coordinate. Rounds down, also left of and above the map.
[[nodiscard]] constexpr int tileIndex(Units coordinate) { return coordinate >> kTileShift; }

/// From the map's top left corner, y down. A body's position is its centre and its feet.
struct Point {
  Units x = 0;
  Units y = 0;

  bool operator==(const Point&) const = default;
};

[[nodiscard]] constexpr std::int64_t squaredDistance(Point from, Point to) {
  const std::int64_t across = to.x - from.x;
  const std::int64_t down = to.y - from.y;
  return across * across + down * down;
}
[[nodiscard]] constexpr bool isWithin(Units reach, Point from, Point to) {
  return squaredDistance(from, to) <= std::int64_t{reach} * reach;
}

/// From left to right, without the right end.
struct Stretch {
  Units left = 0;
  Units right = 0;

  [[nodiscard]] constexpr bool empty() const { return left == right; }
  bool operator==(const Stretch&) const = default;
};

/// Holds its left and top edges, but not its right and bottom ones.
struct Box {
  Units left = 0;
  Units top = 0;
  Units right = 0;
  Units bottom = 0;

  [[nodiscard]] constexpr bool overlaps(const Box& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
  [[nodiscard]] constexpr Box movedBy(Point offset) const {
    return {left + offset.x, top + offset.y, right + offset.x, bottom + offset.y};
  }
  bool operator==(const Box&) const = default;
};

/// The place of a tile, counted from 0.
struct Cell {
  int column = 0;
  int row = 0;

  [[nodiscard]] constexpr Point corner() const { return {column * kTileSize, row * kTileSize}; }
  [[nodiscard]] constexpr Point centre() const {
    return {corner().x + kTileSize / 2, corner().y + kTileSize / 2};
  }
  /// Where a body stands in this tile.
  [[nodiscard]] constexpr Point floor() const { return {centre().x, corner().y + kTileSize}; }
  [[nodiscard]] constexpr Box box() const { return Box{0, 0, kTileSize, kTileSize}.movedBy(corner()); }
  bool operator==(const Cell&) const = default;
};

[[nodiscard]] constexpr Cell cellAt(Point point) { return {tileIndex(point.x), tileIndex(point.y)}; }

/// The tile that a body stands in: the one that holds the point just above its feet.
[[nodiscard]] constexpr Cell cellOfFeet(Point feet) { return {tileIndex(feet.x), tileIndex(feet.y - 1)}; }

}  // namespace echoes::world
