#include "analysis/solver/fewest_casts.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace echoes::analysis {
namespace {

constexpr int kUnreached = std::numeric_limits<int>::max();

}  // namespace

FewestCasts::FewestCasts(const world::TileGrid& grid, const Room& room)
    : needsEmber_(room.needsEmber()),
      fromStart_(grid.at(room.start) == world::Tile::Start),
      records_{Records{CellMap(grid, kUnreached)}, Records{CellMap(grid, kUnreached)}} {}

bool FewestCasts::record(const SearchNode& node) {
  Records& records = records_[carriesEmber(node) ? 1 : 0];
  const world::Checkpoint& checkpoint = node.world.checkpoint;
  const auto known = std::ranges::find(records.checkpoints, checkpoint.cell, &world::Checkpoint::cell);
  if (known == records.checkpoints.end()) {
    records.checkpoints.push_back(checkpoint);
  } else {
    known->casts = std::min(known->casts, checkpoint.casts);
  }
  int& fewest = records.tiles[node.cell()];
  return node.world.casts < fewest && std::exchange(fewest, node.world.casts) != kUnreached;
}

CastComparison FewestCasts::compare(const SearchNode& node) const {
  const bool ember = carriesEmber(node);
  const Records& records = records_[ember ? 1 : 0];
  const int casts = node.world.casts;
  const int reach = std::min(records.tiles[node.cell()], casts);
  CastComparison comparison{reach, casts - reach, ember};
  // No room is behind a player who has still to find the ember.
  if (needsEmber_ && !ember) return comparison;
  // From a waystone, the next one found may be that of an earlier room.
  if (!fromStart_) return comparison;
  for (auto later = records.checkpoints.rbegin();
       later != records.checkpoints.rend() && later->cell != node.world.checkpoint.cell; ++later) {
    comparison.roomPassed = comparison.roomPassed || later->casts <= casts;
  }
  return comparison;
}

}  // namespace echoes::analysis
