#include "analysis/audit/checks/puzzle_parts.hpp"

namespace echoes::analysis {
namespace {

/// Tiles with one of these are a part together with those of their kind that they touch.
constexpr world::Traits kJoinedTraits{world::Trait::Veil,   world::Trait::Lamp, world::Trait::Mist,
                                      world::Trait::Hearth, world::Trait::Ice,  world::Trait::Rift};

/// Takes out of `grid` all the tiles of one kind that are joined to this one, by corners too.
TileGroup takeJoinedTiles(world::TileGrid& grid, world::Cell first) {
  TileGroup part{grid.at(first), {first}};
  grid.set(first, world::Tile::Empty);
  for (std::size_t next = 0; next < part.cells.size(); ++next) {
    for (int around = 0; around < 9; ++around) {
      const world::Cell cell{part.cells[next].column + around % 3 - 1, part.cells[next].row + around / 3 - 1};
      if (grid.at(cell) != part.tile) continue;
      grid.set(cell, world::Tile::Empty);
      part.cells.push_back(cell);
    }
  }
  return part;
}

std::vector<TileGroup> partsOf(const Level& level) {
  std::vector<TileGroup> parts;
  for (const world::CastTile& each : world::kCastTiles) {
    for (const world::Cell cell : level.cellsOf(each.tile)) parts.push_back({each.tile, {cell}});
  }
  for (const world::Letter letter : world::kAllLetters) {
    for (const world::Tile tile : {world::plateOf(letter), world::doorOf(letter)}) {
      const std::span<const world::Cell> cells = level.cellsOf(tile);
      if (!cells.empty()) parts.push_back({tile, {cells.begin(), cells.end()}});
    }
  }
  world::TileGrid grid = level.grid();
  for (const world::TileInfo& info : world::kTileRegistry) {
    if (!info.traits.hasAny(kJoinedTraits)) continue;
    for (const world::Cell cell : level.cellsOf(info.tile)) {
      if (grid.at(cell) == info.tile) parts.push_back(takeJoinedTiles(grid, cell));
    }
  }
  return parts;
}

/// For each tile, the number of the room whose solution passes nearest, and the earliest of several as near.
CellMap<int> nearestRooms(const AuditInput& input) {
  const world::TileGrid& grid = input.level.grid();
  CellMap<int> numbers(grid, 0);
  std::vector<world::Cell> reached;
  const auto reach = [&](world::Cell cell, int number) {
    if (!grid.contains(cell) || numbers[cell] != 0) return;
    numbers[cell] = number;
    reached.push_back(cell);
  };
  for (const Room& room : input.rooms) {
    reach(room.start, room.number);
    if (!room.solution) continue;
    const RunResult run = runRoom(input.level, room, *room.solution);
    for (const world::Point feet : run.path) reach(world::cellOfFeet(feet), room.number);
  }
  // The list grows as it is read, so the rooms spread a tile at a time.
  for (std::size_t next = 0; next < reached.size();) {
    const auto [column, row] = reached[next++];
    for (const world::Cell cell :
         {world::Cell{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}})
      reach(cell, numbers[{column, row}]);
  }
  return numbers;
}

}  // namespace

std::vector<TileGroup> patchesOf(const Level& level) {
  std::vector<TileGroup> patches;
  world::TileGrid grid = level.grid();
  for (const TileGroup& part : partsOf(level)) {
    for (const world::Cell cell : part.cells) {
      if (grid.at(cell) == part.tile) patches.push_back(takeJoinedTiles(grid, cell));
    }
  }
  return patches;
}

std::vector<TileGroup> partsInRooms(const AuditInput& input) {
  std::vector<TileGroup> parts = partsOf(input.level);
  if (input.rooms.empty()) return parts;
  const CellMap<int> numbers = nearestRooms(input);
  for (TileGroup& part : parts) {
    for (const world::Cell cell : part.cells) part.rooms.insert(numbers[cell]);
  }
  return parts;
}

}  // namespace echoes::analysis
