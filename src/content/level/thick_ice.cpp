#include "content/level/thick_ice.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace echoes::content {
namespace {

std::array<world::Cell, 4> cellsAround(world::Cell cell) {
  const auto [column, row] = cell;
  return {{{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}}};
}

/// A door may stay shut. Crumble stone gives way, but only underfoot, and the map has no floor.
bool barsWayOut(const world::TileGrid& grid, world::Cell from, world::Cell to) {
  const bool below = to.row > from.row;
  if (!grid.contains(to)) return !below;
  const world::Traits traits = infoOf(grid.at(to)).traits;
  if (below && traits.has(world::Trait::Crumble)) return false;
  return traits.has(world::Trait::Solid) || traits.hasAny(world::kSolidAtTimes);
}

}  // namespace

void warnOfThickIce(const world::TileGrid& grid, Problems& problems) {
  if (grid.cellsOf(world::Tile::Hearth).empty()) return;
  world::TileGrid unreported = grid;
  for (const world::Cell cell : grid.cellsOf(world::Tile::Ice)) {
    const auto bars = [&](world::Cell beside) { return barsWayOut(grid, cell, beside); };
    if (unreported.at(cell) != world::Tile::Ice || !std::ranges::all_of(cellsAround(cell), bars)) continue;
    if (problems.size() >= kMostProblems) return;
    problems.push_back({{},
                        tr("this ice is thick enough to shut the player in when it freezes again; "
                           "leave one side of it open"),
                        Severity::Warning,
                        cell});
    for (std::vector<world::Cell> lump{cell}; !lump.empty();) {
      const world::Cell last = lump.back();
      lump.pop_back();
      for (const world::Cell beside : cellsAround(last)) {
        if (unreported.at(beside) != world::Tile::Ice) continue;
        unreported.set(beside, world::Tile::Empty);
        lump.push_back(beside);
      }
    }
  }
}

}  // namespace echoes::content
