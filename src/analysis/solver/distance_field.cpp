#include "analysis/solver/distance_field.hpp"

#include <span>
#include <vector>

namespace echoes::analysis {
namespace {

using world::Cell;

constexpr int kSealedOff = world::TileGrid::kMaxSide * world::TileGrid::kMaxSide;

CellMap<int> distancesFrom(const world::TileGrid& grid, std::span<const Cell> sources) {
  CellMap<int> distances(grid, kSealedOff);
  std::vector<Cell> queue(sources.begin(), sources.end());
  for (const Cell source : sources) distances[source] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto [column, row] = queue[next];
    for (const Cell cell : {Cell{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}}) {
      if (!grid.contains(cell) || distances[cell] != kSealedOff) continue;
      if (world::infoOf(grid.at(cell)).traits.has(world::Trait::Solid)) continue;
      distances[cell] = distances[{column, row}] + 1;
      queue.push_back(cell);
    }
  }
  return distances;
}

}  // namespace

DistanceField::DistanceField(const Level& level, const Room& room)
    : toTarget_(distancesFrom(level.grid(), room.endWaystone ? std::span(&*room.endWaystone, 1)
                                                             : level.cellsOf(world::Tile::Goal))),
      toEmber_(room.needsEmber() ? distancesFrom(level.grid(), level.cellsOf(world::Tile::Ember))
                                 : toTarget_) {}

int DistanceField::heading(Cell cell, bool hasEmber) const {
  const int left = distance({cell.column - 1, cell.row}, hasEmber);
  const int right = distance({cell.column + 1, cell.row}, hasEmber);
  const int here = distance(cell, hasEmber);
  if (right < here) return 1;
  return left < here ? -1 : 0;
}

}  // namespace echoes::analysis
