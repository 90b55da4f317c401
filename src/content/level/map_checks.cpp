#include <fmt/core.h>

#include <array>

#include "content/level/map.hpp"

namespace echoes::content {
namespace {

using TileCounts = std::array<int, world::kTileRegistry.size()>;

int& countOf(TileCounts& counts, world::Tile tile) { return counts[static_cast<std::size_t>(tile)]; }

Problem problemAtCell(world::Cell cell, std::string message) {
  return {{cell.row + 1, cell.column + 1}, std::move(message), Severity::Error, cell};
}

/// Checks one tile, which is the `nth` of its kind.
void checkTile(const world::TileGrid& grid, world::Cell cell, int nth, Problems& problems) {
  const world::TileInfo& info = infoOf(grid.at(cell));
  if (info.traits.has(world::Trait::Unique) && nth > 1) {
    problems.push_back(problemAtCell(
        cell, fmt::format("more than one {} '{}'; keep only one of them", tr(info.name), info.glyph)));
  }
  if (!info.traits.has(world::Trait::Spawn)) return;
  const world::Traits under = infoOf(grid.at({cell.column, cell.row + 1})).traits;
  if (!under.hasAny({world::Trait::Solid, world::Trait::Ledge})) {
    problems.push_back(problemAtCell(
        cell, fmt::format("the {} '{}' has nothing to stand on; put stone '#' or a ledge '=' under it",
                          tr(info.name), info.glyph)));
  }
}

}  // namespace

Problems checkMap(const world::TileGrid& grid) {
  Problems problems;
  TileCounts counts{};
  for (world::Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.column = 0; cell.column < grid.columns(); ++cell.column) {
      checkTile(grid, cell, ++countOf(counts, grid.at(cell)), problems);
    }
  }
  for (const world::Tile needed : {world::Tile::Start, world::Tile::Goal}) {
    if (countOf(counts, needed) > 0) continue;
    const world::TileInfo& info = infoOf(needed);
    problems.push_back({{}, fmt::format("the map has no {}; add a '{}'", tr(info.name), info.glyph)});
  }
  for (const world::Letter letter : world::kAllLetters) {
    const world::TileInfo& door = infoOf(doorOf(letter));
    const world::TileInfo& plate = infoOf(plateOf(letter));
    if (countOf(counts, door.tile) == 0 || countOf(counts, plate.tile) > 0) continue;
    problems.push_back(problemAtCell(
        grid.cellsOf(door.tile).front(),
        fmt::format("{} has no plate; add a plate '{}' or remove the door", tr(door.name), plate.glyph)));
  }
  sortByPosition(problems);
  return problems;
}

}  // namespace echoes::content
