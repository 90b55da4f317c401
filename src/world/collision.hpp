#pragma once

#include <cstdint>

#include "world/constants.hpp"

/// Moves a body through tiles. Only the tiles that its leading edge enters are looked at, so most
/// steps look at none, and a move of any length misses none.
namespace echoes::world {

/// The columns and rows that a body overlaps: two at most each way, as it is smaller than a tile.
struct TileSpan {
  int left;
  int top;
  int right;
  int bottom;
};

[[nodiscard]] constexpr TileSpan spanOf(Point feet) {
  const Box body = bodyAt(feet);
  return {tileIndex(body.left), tileIndex(body.top), tileIndex(body.right - 1), tileIndex(body.bottom - 1)};
}

/// The side from which a body comes at a tile.
enum class Approach : std::uint8_t { Side, Below, Above };

/// Says whether either of the two tiles along a body's leading edge stops it.
template <typename T>
concept Obstacles = requires(const T obstacles, Cell cell) { obstacles.blocks(cell, cell, Approach::Side); };

/// Returns true if the body was stopped, which leaves it flush against the obstacle.
template <Obstacles T>
[[gnu::always_inline]] inline bool sweepSideways(const T& obstacles, Point& feet, Units distance) {
  const auto blocked = [&](int column) {
    const TileSpan span = spanOf(feet);
    return obstacles.blocks({column, span.top}, {column, span.bottom}, Approach::Side);
  };
  if (distance > 0) {
    const Units edge = feet.x + kBodyHalfWidth - 1;
    for (int column = tileIndex(edge) + 1; column <= tileIndex(edge + distance); ++column) {
      if (blocked(column)) {
        feet.x = column * kTileSize - kBodyHalfWidth;
        return true;
      }
    }
  } else {
    const Units edge = feet.x - kBodyHalfWidth;
    for (int column = tileIndex(edge) - 1; column >= tileIndex(edge + distance); --column) {
      if (blocked(column)) {
        feet.x = (column + 1) * kTileSize + kBodyHalfWidth;
        return true;
      }
    }
  }
  feet.x += distance;
  return false;
}

/// As `sweepSideways`; a positive distance is down.
template <Obstacles T>
[[gnu::always_inline]] inline bool sweepVertically(const T& obstacles, Point& feet, Units distance) {
  const auto blocked = [&](int row, Approach approach) {
    const TileSpan span = spanOf(feet);
    return obstacles.blocks({span.left, row}, {span.right, row}, approach);
  };
  if (distance > 0) {
    const Units edge = feet.y - 1;
    for (int row = tileIndex(edge) + 1; row <= tileIndex(edge + distance); ++row) {
      if (blocked(row, Approach::Above)) {
        feet.y = row * kTileSize;
        return true;
      }
    }
  } else {
    const Units edge = feet.y - kBodyHeight;
    for (int row = tileIndex(edge) - 1; row >= tileIndex(edge + distance); --row) {
      if (blocked(row, Approach::Below)) {
        feet.y = (row + 1) * kTileSize + kBodyHeight;
        return true;
      }
    }
  }
  feet.y += distance;
  return false;
}

}  // namespace echoes::world
