#include "analysis/solver/terrain.hpp"

#include <algorithm>
#include <tuple>

#include "analysis/solver/tile_roles.hpp"

namespace echoes::analysis {
namespace {

using world::Cell;

/// Bound the memory of the ways to landmarks, on a map of any size.
constexpr std::size_t kMostLandmarks = 96;
constexpr int kLandmarkMargin = 36;
constexpr int kLongestErrand = 44 * DistanceField::kWalk;

bool makesLandmarks(const world::TileInfo& info) {
  const Footing::Kind footing = footingOf(info.tile);
  if (footing == Footing::Kind::Deadly || footing == Footing::Kind::ShutAtTimes) return false;
  return info.cast || (!info.traits.empty() && !info.traits.hasAny(kTraitsOfNoLandmark));
}

/// The tiles of one kind that join this one, which it erases.
std::vector<Cell> takePatchAt(world::TileGrid& grid, Cell first) {
  const world::Tile tile = grid.at(first);
  std::vector<Cell> patch{first};
  grid.set(first, world::Tile::Empty);
  for (std::size_t next = 0; next < patch.size(); ++next) {
    const auto [column, row] = patch[next];
    for (const Cell cell : {Cell{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}}) {
      if (grid.at(cell) != tile) continue;
      grid.set(cell, world::Tile::Empty);
      patch.push_back(cell);
    }
  }
  return patch;
}

}  // namespace

Terrain::Terrain(const Level& level, const Room& room)
    : level_(level),
      footing_(level.grid()),
      toEnd_(level.grid(), footing_,
             room.endWaystone ? std::span(&*room.endWaystone, 1) : level.cellsOf(world::Tile::Goal)),
      usesFarEchoes_(std::ranges::any_of(kTraitsThatUseFarEchoes,
                                         [&](world::Trait trait) { return level.has(trait); })) {
  if (room.needsEmber()) toEmber_.emplace(level.grid(), footing_, level.cellsOf(world::Tile::Ember));
  findLandmarks(room.start);
}

void Terrain::findLandmarks(Cell start) {
  world::TileGrid left = level_.grid();
  std::vector<std::vector<Cell>> patches;
  for (const world::TileInfo& info : world::kTileRegistry) {
    if (!makesLandmarks(info)) continue;
    for (const Cell cell : level_.cellsOf(info.tile)) {
      if (left.at(cell) == info.tile) patches.push_back(takePatchAt(left, cell));
    }
  }
  std::ranges::sort(patches, {}, [&](const std::vector<Cell>& patch) {
    return std::tuple(tilesBetween(patch.front(), start), patch.front().row, patch.front().column);
  });
  patches.resize(std::min(patches.size(), kMostLandmarks));
  for (std::vector<Cell>& patch : patches) landmarks_.push_back({std::move(patch)});
}

const DistanceField* Terrain::wayToALandmark(Cell from, base::Rng& rng) {
  constexpr int kDraws = 4;
  for (int draw = 0; draw < kDraws && !landmarks_.empty(); ++draw) {
    Landmark& landmark = landmarks_[rng.below(static_cast<int>(landmarks_.size()))];
    if (tilesBetween(landmark.cells.front(), from) > kLandmarkMargin) continue;
    if (!landmark.way) landmark.way.emplace(level_.grid(), footing_, landmark.cells, kLandmarkMargin);
    if (const int distance = landmark.way->at(from); distance > 0 && distance <= kLongestErrand)
      return &*landmark.way;
  }
  return nullptr;
}

}  // namespace echoes::analysis
