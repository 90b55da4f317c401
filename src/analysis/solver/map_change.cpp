#include "analysis/solver/map_change.hpp"

#include <algorithm>

namespace echoes::analysis {
namespace {

using world::Cell;

/// From a body's tile, a step looks this far: its head may rise into the second row above its feet.
constexpr int kFeltSideways = 1;
constexpr int kFeltAbove = 2;
constexpr int kFeltBelow = 1;
/// Past this many, following every echo costs more than searching again.
constexpr std::size_t kMostPosesFollowed = 1'000'000;

bool mayReach(const world::CastRule& rule, Cell tile, const std::vector<Visit>& visits) {
  return std::ranges::any_of(visits, [&](const Visit& visit) {
    return world::isWithin(rule.reach + 2 * world::kTileSize, tile.centre(), visit.cell.centre());
  });
}

/// A pose for each tile in which the player or an echo of theirs can be. Nothing if they are too many.
std::optional<std::vector<world::Pose>> posesFrom(const Level& level, const std::vector<Visit>& visits) {
  std::vector<world::Pose> poses;
  poses.reserve(visits.size());
  for (const Visit& visit : visits) poses.push_back(world::Pose().movedTo(visit.cell.floor()));
  for (const auto& [tile, rule] : world::kCastTiles) {
    const std::vector<world::Pose> unchanged = poses;
    if (level.cellsOf(tile).size() * unchanged.size() > kMostPosesFollowed) return std::nullopt;
    for (const Cell cell : level.cellsOf(tile)) {
      if (!mayReach(rule, cell, visits)) continue;
      poses.insert(poses.end(), unchanged.begin(), unchanged.end());
      world::applyCastRule(level, rule, cell, std::span(poses).last(unchanged.size()));
    }
  }
  return poses;
}

bool canBeLit(const Level& level, Cell cell) {
  return level.beams().around(cell).left.kind != world::Shutter::Kind::None;
}

/// Nothing that is only for the eye.
bool doesSomething(const world::TileInfo& info) { return !info.traits.empty() || info.cast; }

}  // namespace

MapChange::MapChange(const Level& before, const Level& after)
    : before_(before),
      after_(after),
      resized_(before.width() != after.width() || before.height() != after.height()),
      changed_(after.grid(), 0),
      changedRows_(after.grid().rows()) {
  for (int row = 0; !resized_ && row < after.grid().rows(); ++row) {
    for (Cell cell{0, row}; cell.column < after.grid().columns(); ++cell.column) {
      const world::TileInfo& was = world::infoOf(before.grid().at(cell));
      const world::TileInfo& is = world::infoOf(after.grid().at(cell));
      // A tile can also take on a trait from its neighbours.
      if ((was.tile != is.tile && (doesSomething(was) || doesSomething(is))) ||
          before.traitsAt(cell) != after.traitsAt(cell)) {
        changed_[cell] = 1;
        changedRows_[row] = true;
      }
    }
  }
}

bool MapChange::isFeltIn(Cell cell) const {
  for (int row = cell.row - kFeltAbove; row <= cell.row + kFeltBelow; ++row) {
    for (Cell near{cell.column - kFeltSideways, row}; near.column <= cell.column + kFeltSideways;
         ++near.column) {
      if (!after_.grid().contains(near) || !changedRows_[row]) continue;
      if (changed_[near] != 0 || canBeLit(before_, near) || canBeLit(after_, near)) return true;
    }
  }
  return false;
}

bool MapChange::changesCastNear(const std::vector<Visit>& visits) const {
  for (const world::CastTile& kind : world::kCastTiles) {
    const auto matters = [&](Cell cell) { return changed_[cell] != 0 && mayReach(kind.rule, cell, visits); };
    if (std::ranges::any_of(before_.cellsOf(kind.tile), matters) ||
        std::ranges::any_of(after_.cellsOf(kind.tile), matters))
      return true;
  }
  return false;
}

bool MapChange::canAffect(const std::vector<Visit>& visits) const {
  if (resized_) return true;
  const std::optional<std::vector<world::Pose>> poses = posesFrom(before_, visits);
  return !poses || changesCastNear(visits) || std::ranges::any_of(*poses, [&](world::Pose pose) {
    return isFeltIn(world::cellOfFeet(pose.feet()));
  });
}

}  // namespace echoes::analysis
