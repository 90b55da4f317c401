#include "gfx/stone/stone_depth.hpp"

#include <cmath>

namespace echoes::gfx {
namespace {

using world::Tile;

Tile tileOrSurround(const world::TileGrid& grid, world::Cell cell) {
  if (grid.contains(cell)) return grid.at(cell);
  const world::Cell edge{std::max(0, std::min(cell.column, grid.columns() - 1)),
                         std::max(0, std::min(cell.row, grid.rows() - 1))};
  const bool walled = cell.column != edge.column && grid.columns() * kTile < kScreen.width;
  const bool roofed = cell.row < 0 && grid.rows() * kTile < kScreen.height;
  const bool bedsSpikes = cell.row > edge.row && grid.at(edge) == Tile::Spikes;
  return walled || roofed || bedsSpikes || grid.at(edge) == Tile::Stone ? Tile::Stone : Tile::Empty;
}

}  // namespace

StoneDepth::StoneDepth(const world::TileGrid& grid, Rect area)
    : cells_(cellsCovering(area, kTile).grownBy(kReach)),
      samples_(cellsCovering(area.grownBy(kDepthMargin), kSampleStep)) {
  for (int row = cells_.y; row < cells_.bottom(); ++row) {
    for (int column = cells_.x; column < cells_.right(); ++column) {
      tiles_.push_back(tileOrSurround(grid, {column, row}));
    }
  }
  ++samples_.width;
  ++samples_.height;
  for (int y = samples_.y; y < samples_.bottom(); ++y) {
    for (int x = samples_.x; x < samples_.right(); ++x) {
      depths_.push_back(measureDepth(x * kSampleStep, y * kSampleStep));
    }
  }
}

float StoneDepth::measureDepth(int x, int y) const {
  if (!solid(x, y)) return 0;
  const Rect near = cellsCovering(Rect{x, y, 0, 0}.grownBy(kMaxDepth), kTile);
  int least = kMaxDepth * kMaxDepth;
  for (int top = near.y * kTile; top < near.bottom() * kTile; top += kTile) {
    for (int left = near.x * kTile; left < near.right() * kTile; left += kTile) {
      if (solid(left, top)) continue;
      const int dx = x - std::clamp(x, left, left + kTile);
      const int dy = y - std::clamp(y, top, top + kTile);
      least = std::min(least, dx * dx + dy * dy);
    }
  }
  return std::sqrt(toFloat(least));
}

float StoneDepth::depth(int x, int y) const {
  const int index =
      (floorDiv(y, kSampleStep) - samples_.y) * samples_.width + floorDiv(x, kSampleStep) - samples_.x;
  const float u = toFloat(floorMod(x, kSampleStep)) / kSampleStep;
  const float v = toFloat(floorMod(y, kSampleStep)) / kSampleStep;
  const auto along = [&](int left) { return depths_[left] + (depths_[left + 1] - depths_[left]) * u; };
  return along(index) * (1 - v) + along(index + samples_.width) * v;
}

}  // namespace echoes::gfx
