#include "analysis/solver/terrain.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "analysis/solver/tile_roles.hpp"

namespace echoes::analysis {
namespace {

using world::Cell;

/// Bound the memory of the ways to landmarks, on a map of any size.
constexpr std::size_t kMostLandmarks = 96;
constexpr int kLandmarkMargin = 36;
constexpr int kLongestRecordedWalk = 26;
constexpr int kLongestErrand = 44;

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

/// Where a body stands on a patch.
std::vector<Cell> topOf(const Footing& footing, const std::vector<Cell>& patch) {
  std::vector<Cell> top;
  for (const auto [column, row] : patch) {
    if (row > 0 && footing.at({column, row - 1}) == Footing::Kind::Open) top.push_back({column, row - 1});
  }
  return top;
}

/// The places to stand that this cast tile turns into the patch. It finds those of a rule that undoes itself.
std::vector<Cell> sourcesOf(const Level& level, const Footing& footing, const world::CastRule& rule,
                            Cell tile, const std::vector<Cell>& patch) {
  const auto changed = [&](Cell cell) {
    world::Pose pose = world::Pose().movedTo(cell.floor());
    world::applyCastRule(level, rule, tile, std::span(&pose, 1));
    return world::cellOfFeet(pose.feet());
  };
  std::vector<Cell> sources;
  for (const Cell cell : patch) {
    const Cell source = changed(cell);
    if (source != cell && changed(source) == cell && level.grid().contains(source) &&
        footing.at(source) == Footing::Kind::Open && footing.height(source) == 0 &&
        tilesBetween(source, tile) <= kLongestRecordedWalk)
      sources.push_back(source);
  }
  return sources;
}

}  // namespace

Terrain::Terrain(const Level& level, const Room& room)
    : level_(level),
      footing_(level.grid()),
      toEnd_(level.grid(), footing_,
             room.endWaystone ? std::span(&*room.endWaystone, 1) : level.cellsOf(world::Tile::Goal)),
      switches_(level.grid(), 0),
      usesFarEchoes_(std::ranges::any_of(kTraitsThatUseFarEchoes,
                                         [&](world::Trait trait) { return level.has(trait); })) {
  if (room.needsEmber()) toEmber_.emplace(level.grid(), footing_, level.cellsOf(world::Tile::Ember));
  findLandmarks(room.start);
}

void Terrain::findLandmarks(Cell start) {
  const world::TileGrid& grid = level_.grid();
  world::TileGrid left = grid;
  std::vector<Patch> patches;
  for (const world::TileInfo& info : world::kTileRegistry) {
    if (!makesLandmarks(info) && !info.traits.hasAny(kTraitsOfTroddenSwitches)) continue;
    for (const Cell cell : grid.cellsOf(info.tile)) {
      if (left.at(cell) == info.tile) patches.push_back(takePatchAt(left, cell));
    }
  }
  std::ranges::sort(patches, {}, [&](const Patch& patch) {
    return std::tuple(tilesBetween(patch.front(), start), patch.front().row, patch.front().column);
  });
  patches.resize(std::min(patches.size(), kMostLandmarks));

  std::uint8_t lastNumber = world::Letters::fromBits(0xF).bits();
  for (Patch& patch : patches) {
    const world::Traits traits = level_.traitsAt(patch.front());
    if (traits.hasAny(kTraitsOfTroddenSwitches)) {
      addSwitch(topOf(footing_, patch), ++lastNumber);
    } else if (const world::Letters plates = world::platesIn(traits); !plates.empty()) {
      addSwitch(patch, plates.bits());
    } else {
      landmarks_.push_back({std::move(patch)});
    }
  }
  std::vector<Landmark> others;
  for (Landmark& landmark : std::exchange(landmarks_, {})) {
    const Cell cell = landmark.cells.front();
    const bool invitesCast = switches_[cell] != 0 || world::infoOf(grid.at(cell)).cast;
    const bool changes = invitesCast && !world::kindOfCastAt(level_, cell.floor()).plain();
    (changes ? landmarks_ : others).push_back(std::move(landmark));
  }
  changingCasts_ = landmarks_.size();
  std::ranges::move(others, std::back_inserter(landmarks_));
}

void Terrain::addSwitch(const Patch& patch, std::uint8_t number) {
  const auto add = [&](Patch cells, std::uint8_t as) {
    if (cells.empty() || landmarks_.size() >= kMostLandmarks) return;
    for (const Cell cell : cells) switches_[cell] = as;
    landmarks_.push_back({std::move(cells)});
  };
  add(patch, number);
  for (const auto& [tile, rule] : world::kCastTiles) {
    for (const Cell cell : level_.cellsOf(tile)) {
      if (!patch.empty() && tilesBetween(cell, patch.front()) <= kLandmarkMargin)
        add(sourcesOf(level_, footing_, rule, cell, patch), number | kByCastTile);
    }
  }
}

const DistanceField* Terrain::wayToOneOf(std::span<Landmark> landmarks, int farthest, Cell from,
                                         base::Rng& rng) {
  constexpr int kDraws = 6;
  for (int draw = 0; draw < kDraws && !landmarks.empty(); ++draw) {
    Landmark& landmark = landmarks[rng.below(static_cast<int>(landmarks.size()))];
    if (tilesBetween(landmark.cells.front(), from) > kLandmarkMargin) continue;
    if (!landmark.way) landmark.way.emplace(level_.grid(), footing_, landmark.cells, kLandmarkMargin);
    if (const int distance = landmark.way->at(from);
        distance > 0 && distance <= farthest * DistanceField::kWalk)
      return &*landmark.way;
  }
  return nullptr;
}

const DistanceField* Terrain::wayToALandmark(Cell from, base::Rng& rng) {
  return wayToOneOf(landmarks_, kLongestErrand, from, rng);
}

const DistanceField* Terrain::wayToAChangedCast(Cell from, base::Rng& rng) {
  return wayToOneOf(std::span(landmarks_).first(changingCasts_), kLongestRecordedWalk, from, rng);
}

}  // namespace echoes::analysis
