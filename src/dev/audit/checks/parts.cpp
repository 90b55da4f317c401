
#include "dev/audit/checks/checks.hpp"

namespace echoes::dev {
namespace {

/// Takes out of `grid` the veil that has this tile in it: all that touch, corners included.
Part liftVeil(world::TileGrid& grid, world::Cell first) {
  Part veil{world::Tile::Veil, {first}};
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

}  // namespace

std::vector<Part> partsOf(const world::Level& level) {
  std::vector<Part> parts;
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
  return parts;
}

}  // namespace echoes::dev
