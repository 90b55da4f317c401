#include "analysis/solver/distance_field.hpp"

#include <functional>
#include <queue>
#include <utility>

namespace echoes::analysis {
namespace {

using world::Cell;

/// The price of going from a tile into its neighbour.
int priceOfCrossing(const Footing& footing, Cell from, Cell to) {
  constexpr int kJumpTiles = 3;
  constexpr int kDigging = 4096;
  int price = footing.at(from) == Footing::Kind::Wall ? kDigging : 0;
  if (footing.at(to) == Footing::Kind::Deadly) price += 10 * DistanceField::kWalk;
  if (footing.at(to) == Footing::Kind::ShutAtTimes) price += 2 * DistanceField::kWalk;
  if (to.row > from.row) return price + 1;
  const int height = footing.height(to.row < from.row ? from : to);
  if (to.row < from.row) return price + (height < kJumpTiles ? 4 : 16);
  if (height == 0) return price + DistanceField::kWalk;
  return price + (height <= kJumpTiles ? 4 : 7);
}

}  // namespace

DistanceField::DistanceField(const world::TileGrid& grid, const Footing& footing, std::span<const Cell> ends,
                             int margin) {
  if (ends.empty()) return;
  corner_ = {std::max(ends.front().column - margin, 0), std::max(ends.front().row - margin, 0)};
  columns_ = std::min(ends.front().column + margin + 1, grid.columns()) - corner_.column;
  rows_ = std::min(ends.front().row + margin + 1, grid.rows()) - corner_.row;
  distances_.assign(static_cast<std::size_t>(columns_) * rows_, kFar);

  using Reached = std::pair<int, int>;
  std::priority_queue<Reached, std::vector<Reached>, std::greater<>> queue;
  const auto reach = [&](Cell cell, int distance) {
    if (distance >= at(cell)) return;
    distances_[indexOf(cell)] = distance;
    queue.emplace(distance, indexOf(cell));
  };
  for (const Cell end : ends) {
    if (covers(end)) reach(end, 0);
  }
  while (!queue.empty()) {
    const auto [distance, index] = queue.top();
    queue.pop();
    if (distance > distances_[index]) continue;
    const int column = corner_.column + index % columns_;
    const int row = corner_.row + index / columns_;
    for (const Cell from : {Cell{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}}) {
      if (covers(from)) reach(from, distance + priceOfCrossing(footing, from, {column, row}));
    }
  }
}

Bearing DistanceField::bearing(Cell cell) const {
  const int here = at(cell);
  const int left = at({cell.column - 1, cell.row});
  const int right = at({cell.column + 1, cell.row});
  Bearing bearing{.up = at({cell.column, cell.row - 1}) < here,
                  .down = at({cell.column, cell.row + 1}) < here};
  if (std::min(left, right) < here) bearing.side = right <= left ? 1 : -1;
  return bearing;
}

}  // namespace echoes::analysis
