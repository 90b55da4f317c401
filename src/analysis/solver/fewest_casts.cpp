#include "analysis/solver/fewest_casts.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace echoes::analysis {
namespace {

constexpr int kUnreached = std::numeric_limits<int>::max();

}  // namespace

FewestCasts::FewestCasts(const world::TileGrid& grid, const Task& task)
    : needsEmber_(task.needsEmber),
      fromStart_(grid.at(task.from) == world::Tile::Start),
      pages_{Page{CellMap(grid, kUnreached)}, Page{CellMap(grid, kUnreached)}} {}

bool FewestCasts::record(const SearchNode& node) {
  Page& page = pages_[carriesEmber(node) ? 1 : 0];
  const world::Checkpoint& checkpoint = node.world.checkpoint;
  const auto known = std::ranges::find(page.checkpoints, checkpoint.cell, &world::Checkpoint::cell);
  if (known == page.checkpoints.end()) {
    page.checkpoints.push_back(checkpoint);
  } else {
    known->casts = std::min(known->casts, checkpoint.casts);
  }
  int& fewest = page.tiles[node.cell()];
  return node.world.casts < fewest && std::exchange(fewest, node.world.casts) != kUnreached;
}

CastComparison FewestCasts::standingOf(const SearchNode& node) const {
  const bool ember = carriesEmber(node);
  const Page& page = pages_[ember ? 1 : 0];
  const int casts = node.world.casts;
  const int reach = std::min(page.tiles[node.cell()], casts);
  CastComparison standing{reach, casts - reach, ember};
  // No room is behind a player who has still to find the ember.
  if (needsEmber_ && !ember) return standing;
  // From a waystone, the next one found may be that of an earlier room.
  if (!fromStart_) return standing;
  for (auto later = page.checkpoints.rbegin();
       later != page.checkpoints.rend() && later->cell != node.world.checkpoint.cell; ++later) {
    standing.outdone = standing.outdone || later->casts <= casts;
  }
  return standing;
}

}  // namespace echoes::analysis
