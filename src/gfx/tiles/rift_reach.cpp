#include "gfx/tiles/rift_reach.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "world/echo.hpp"

namespace echoes::gfx {
namespace {

using world::Cell;

/// Of each kind. A map may be nothing but shrines, and this is worked out at every stroke.
constexpr std::size_t kMostCastTilesTried = 8;

/// A set of a map's cells.
class CellSet {
 public:
  explicit CellSet(const world::TileGrid& grid)
      : columns_(grid.columns()), members_(static_cast<std::size_t>(grid.columns()) * grid.rows()) {}

  /// False if it was there already.
  bool add(Cell cell) {
    const int index = cell.row * columns_ + cell.column;
    if (members_[index]) return false;
    members_[index] = true;
    return true;
  }

 private:
  int columns_;
  std::vector<bool> members_;
};

bool isOpenTo(const world::Level& level, Cell cell, world::Traits barriers) {
  return level.grid().contains(cell) && !level.traitsAt(cell).hasAny(barriers);
}

/// The cells that join the start, which are also added to `found`.
std::vector<Cell> airAroundStart(const world::Level& level, world::Traits barriers, CellSet& found) {
  std::vector<Cell> air;
  const auto visit = [&](Cell cell) {
    if (isOpenTo(level, cell, barriers) && found.add(cell)) air.push_back(cell);
  };
  visit(level.start());
  for (std::size_t next = 0; next < air.size();) {
    const auto [column, row] = air[next++];
    for (const Cell beside : {Cell{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}})
      visit(beside);
  }
  return air;
}

}  // namespace

TileReach reachOfRifts(const world::Level& level, world::Tile rift) {
  constexpr world::Traits kWalls{world::Trait::Solid};
  TileReach reach{.cells = level.grid().cellsOf(rift)};
  CellSet everOpen(level.grid());
  const std::vector<Cell> walked = airAroundStart(level, kWalls, everOpen);
  CellSet known(level.grid());
  airAroundStart(level, kWalls | world::kSolidAtTimes, known);
  for (const Cell cell : reach.cells) known.add(cell);

  for (const auto& [tile, rule] : world::kCastTiles) {
    const std::span<const Cell> casters = level.cellsOf(tile);
    for (const Cell caster : casters.first(std::min(casters.size(), kMostCastTilesTried))) {
      for (const Cell from : walked) {
        std::array pose{world::Pose().movedTo(from.floor())};
        world::applyCastRule(level, rule, caster, pose);
        const Cell to = world::cellOfFeet(pose.front().feet());
        if (to != from && isOpenTo(level, to, kWalls) && known.add(to)) reach.cells.push_back(to);
      }
    }
  }
  return reach;
}

}  // namespace echoes::gfx
