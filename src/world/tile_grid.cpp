#include "world/tile_grid.hpp"

#include <stdexcept>

namespace echoes::world {

TileGrid::TileGrid(int columns, int rows, Tile fill) : columns_(columns), rows_(rows) {
  if (columns < 0 || rows < 0 || columns > kMaxSide || rows > kMaxSide) {
    throw std::length_error("a map is at most 512 x 512 tiles");
  }
  tiles_.assign(static_cast<std::size_t>(columns) * rows, fill);
}

void TileGrid::set(Cell cell, Tile tile) {
  if (contains(cell)) tiles_[cell.row * columns_ + cell.column] = tile;
}

std::vector<Cell> TileGrid::cellsOf(Tile tile) const {
  std::vector<Cell> cells;
  for (int index = 0; index < columns_ * rows_; ++index) {
    if (tiles_[index] == tile) cells.push_back({index % columns_, index / columns_});
  }
  return cells;
}

}  // namespace echoes::world
