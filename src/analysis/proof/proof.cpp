#include "analysis/proof/proof.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "analysis/proof/reach.hpp"

namespace echoes::analysis {
namespace {

using proof::Reach;
using world::Cell;

constexpr Effort kProofSlice = 2'000;

std::vector<Cell> endsOfRoom(const Level& level, const Room& room) {
  std::vector<Cell> ends = level.grid().cellsOf(world::Tile::Goal);
  if (room.endWaystone) ends.insert(ends.begin(), *room.endWaystone);
  return ends;
}

bool mayTakeEmber(const Level& level, const Reach& reach) {
  const std::optional<Cell> ember = level.ember();
  return ember && (reach.player().touches(*ember) ||
                   reach.echoes()[proof::PoseKind::Any].meets(proof::feetTouching(ember->box())));
}

std::optional<Cell> nearestFooting(const Level& level, const Reach& reach, Cell target) {
  std::optional<Cell> nearest;
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (int row = 0; row < level.grid().rows(); ++row) {
    for (Cell cell{0, row}; cell.column < level.grid().columns(); ++cell.column) {
      const std::int64_t distance = squaredDistance(cell.centre(), target.centre());
      const auto standsOnTile = [](const proof::StateSet::Entry& entry) {
        return entry.condition.phase == proof::kOnGround && entry.condition.depth == 0;
      };
      if (distance < least &&
          std::ranges::any_of(reach.player().states().in(proof::Zone::inside(cell)), standsOnTile)) {
        least = distance;
        nearest = cell;
      }
    }
  }
  return nearest;
}

/// If no win lies within a reach: notes what is missed, and returns true.
bool noteMiss(const Level& level, const Room& room, const Reach& reach, Proof& proof) {
  const std::vector<Cell> ends = endsOfRoom(level, room);
  const bool missesEmber = room.needsEmber() && !mayTakeEmber(level, reach);
  if (!missesEmber && std::ranges::any_of(ends, [&](Cell end) { return reach.player().touches(end); }))
    return false;
  proof.emberOutOfReach = missesEmber;
  std::optional<Cell> target = level.ember();
  if (!missesEmber) target = ends.empty() ? std::nullopt : std::optional(ends.front());
  proof.nearest = target ? nearestFooting(level, reach, *target) : std::nullopt;
  return true;
}

/// Keeps `proof` true at every pause. Returns whether it ruled out all that was asked.
Job<bool> ruleOutCasts(const Level& level, const Room& room, Reach& reach, Proof& proof) {
  while (proof.leastCasts <= std::min(room.maxCasts, kMostProvedCasts)) {
    co_await reach.allowNextCast();
    if (!noteMiss(level, room, reach, proof)) co_return false;
    ++proof.leastCasts;
  }
  if (proof.rulesOut(room.maxCasts)) co_return true;
  co_await reach.allowAnyCasts();
  proof.unwinnable = noteMiss(level, room, reach, proof);
  co_return proof.unwinnable;
}

}  // namespace

Job<Proof> prove(const Level& level, Room room, world::RuleSettings settings, Effort limit) {
  const world::TileGrid& grid = level.grid();
  const proof::Model model{.spikesKill = !settings.harmlessSpikes};
  Proof proof;
  if (grid.columns() * grid.rows() > kMostProofTiles || !grid.contains(room.start) ||
      settings.version != world::kNewestRules || !model.understands(grid)) {
    co_return proof;
  }
  Reach reach(level, model, room.start);
  Job<bool> work = ruleOutCasts(level, room, reach, proof);
  while (!work.done() && work.spent() < limit) co_yield work.advance(kProofSlice);
  proof.effort = work.spent();
  co_return proof;
}

}  // namespace echoes::analysis
