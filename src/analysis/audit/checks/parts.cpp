
#include <algorithm>
#include <utility>

#include "analysis/audit/checks/checks.hpp"

namespace echoes::analysis {
namespace {

/// Takes out of `grid` the veil that has this tile in it: all that touch, corners included.
TileGroup liftVeil(world::TileGrid& grid, world::Cell first) {
  TileGroup veil{world::Tile::Veil, {first}};
  grid.set(first, world::Tile::Empty);
  for (std::size_t next = 0; next < veil.cells.size(); ++next) {
    for (int around = 0; around < 9; ++around) {
      const world::Cell cell{veil.cells[next].column + around % 3 - 1, veil.cells[next].row + around / 3 - 1};
      if (grid.at(cell) != world::Tile::Veil) continue;
      grid.set(cell, world::Tile::Empty);
      veil.cells.push_back(cell);
    }
  }
  return veil;
}

void placeInRooms(const AuditInput& input, std::vector<TileGroup>& parts) {
  // The tiles that each room's script stands in, in order and without repeats.
  std::vector<std::pair<world::Cell, int>> trodden;
  for (const Stretch& room : input.rooms) {
    trodden.emplace_back(room.task.from, room.room);
    if (!room.script) continue;
    const ScriptRun run = play(input.courseOf(room), *room.script);
    for (const world::Point feet : run.path) {
      const world::Cell cell = world::cellOfFeet(feet);
      if (cell != trodden.back().first) trodden.emplace_back(cell, room.room);
    }
  }
  if (trodden.empty()) return;
  for (TileGroup& part : parts) {
    for (const world::Cell cell : part.cells) {
      const auto distance = [cell](const std::pair<world::Cell, int>& step) {
        return tilesBetween(step.first, cell);
      };
      part.rooms.insert(std::ranges::min(trodden, {}, distance).second);
    }
  }
}

}  // namespace

std::vector<TileGroup> partsOf(const AuditInput& input) {
  const world::Level& level = input.level;
  std::vector<TileGroup> parts;
  for (const world::Cell shrine : level.cellsOf(world::Tile::Shrine))
    parts.push_back({world::Tile::Shrine, {shrine}});
  for (const world::Letter letter : world::kAllLetters) {
    for (const world::Tile tile : {world::plateOf(letter), world::doorOf(letter)}) {
      const std::span<const world::Cell> cells = level.cellsOf(tile);
      if (!cells.empty()) parts.push_back({tile, {cells.begin(), cells.end()}});
    }
  }
  world::TileGrid grid = level.grid();
  for (const world::Cell cell : level.cellsOf(world::Tile::Veil)) {
    if (grid.at(cell) == world::Tile::Veil) parts.push_back(liftVeil(grid, cell));
  }
  placeInRooms(input, parts);
  return parts;
}

}  // namespace echoes::analysis
