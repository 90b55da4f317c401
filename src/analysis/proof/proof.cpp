#include "analysis/proof/proof.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "analysis/proof/reach.hpp"

namespace echoes::analysis {
namespace {

using proof::Outcome;
using proof::Reach;
using world::Cell;

constexpr Effort kProofSlice = 2'000;

std::vector<Cell> endsOfRoom(const Level& level, const Room& room) {
  std::vector<Cell> ends = level.grid().cellsOf(world::Tile::Goal);
  if (room.endWaystone) ends.insert(ends.begin(), *room.endWaystone);
  return ends;
}

bool mayTakeEmber(const Level& level, const Outcome& outcome) {
  const std::optional<Cell> ember = level.ember();
  return ember && (outcome.player.touches(*ember) ||
                   outcome.echoes[proof::PoseKind::Any].meets(proof::feetTouching(ember->box())));
}

/// The tile nearest to a target on which the player may stand, in all the floods that it is shown.
class NearestFooting {
 public:
  explicit NearestFooting(std::optional<Cell> target) : target_(target) {}

  void look(const proof::Flood& flood) {
    const world::TileGrid& grid = flood.terrain().level().grid();
    const auto standsOnTile = [](const proof::StateSet::Entry& entry) {
      return entry.condition.phase == proof::kOnGround && entry.condition.depth == 0;
    };
    for (int row = 0; target_ && row < grid.rows(); ++row) {
      for (Cell cell{0, row}; cell.column < grid.columns(); ++cell.column) {
        const std::int64_t distance = squaredDistance(cell.centre(), target_->centre());
        if (distance < least_ &&
            std::ranges::any_of(flood.states().in(proof::Zone::inside(cell)), standsOnTile)) {
          least_ = distance;
          nearest_ = cell;
        }
      }
    }
  }
  [[nodiscard]] std::optional<Cell> cell() const { return nearest_; }

 private:
  std::optional<Cell> target_;
  std::optional<Cell> nearest_;
  std::int64_t least_ = std::numeric_limits<std::int64_t>::max();
};

/// Allows one more cast, or any number. If no outcome wins, it notes what they miss and returns true.
Job<bool> ruleOut(bool anyCasts, const Level& level, const Room& room, Reach& reach, Proof& proof) {
  const std::vector<Cell> ends = endsOfRoom(level, room);
  NearestFooting toEnd(ends.empty() ? std::nullopt : std::optional(ends.front()));
  NearestFooting toEmber(level.ember());
  bool emberOutOfReach = room.needsEmber();
  const proof::OutcomeVisitor loses = [&](const Outcome& outcome) {
    toEnd.look(outcome.player);
    toEmber.look(outcome.player);
    if (room.needsEmber() && !mayTakeEmber(level, outcome)) return true;
    emberOutOfReach = false;
    return std::ranges::none_of(ends, [&](Cell end) { return outcome.player.touches(end); });
  };
  Job<bool> outcomes = anyCasts ? reach.allowAnyCasts(loses) : reach.allowNextCast(loses);
  const bool allLose = co_await outcomes;
  if (!allLose) co_return false;
  proof.emberOutOfReach = emberOutOfReach;
  proof.nearest = emberOutOfReach ? toEmber.cell() : toEnd.cell();
  co_return true;
}

/// Keeps `proof` true at every pause. Returns whether it ruled out all that was asked.
Job<bool> ruleOutCasts(const Level& level, const Room& room, Reach& reach, Proof& proof) {
  while (proof.leastCasts <= std::min(room.maxCasts, kMostProvedCasts)) {
    const bool ruledOut = co_await ruleOut(false, level, room, reach, proof);
    if (!ruledOut) co_return false;
    ++proof.leastCasts;
  }
  if (proof.rulesOut(room.maxCasts)) co_return true;
  proof.unwinnable = co_await ruleOut(true, level, room, reach, proof);
  co_return proof.unwinnable;
}

}  // namespace

Job<Proof> prove(const Level& level, Room room, world::RuleSettings settings, Effort limit) {
  const world::TileGrid& grid = level.grid();
  const proof::Model model{.spikesKill = !settings.harmlessSpikes};
  Proof proof;
  if (grid.columns() * grid.rows() > kMostProofTiles ||
      !infoOf(grid.at(room.start)).traits.has(world::Trait::Spawn) ||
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
