#include "world/beams.hpp"

#include <algorithm>

namespace echoes::world {

Beams::Beams(const TileGrid& grid) {
  for (const Cell lamp : grid.cellsOf(Tile::LampRight)) markRun(grid, lamp, 1);
  for (const Cell lamp : grid.cellsOf(Tile::LampLeft)) markRun(grid, lamp, -1);
}

/// Marks the cells between a lamp and the wall that it faces.
void Beams::markRun(const TileGrid& grid, Cell lamp, int direction) {
  columns_ = grid.columns();
  rows_ = grid.rows();
  shutters_.resize(static_cast<std::size_t>(columns_) * rows_);
  const auto traitsAt = [&](int column) { return infoOf(grid.at({column, lamp.row})).traits; };
  int wall = lamp.column + direction;
  while (grid.contains({wall, lamp.row}) && !traitsAt(wall).has(Trait::Solid)) wall += direction;

  const auto [left, right] = std::minmax(lamp.column, wall);
  const auto markFrom = [&](int end, int step, Tile facingIn, Shutter Shutters::* side) {
    Shutter shutter{static_cast<std::int16_t>(end),
                    grid.at({end, lamp.row}) == facingIn ? Shutter::Kind::Lamp : Shutter::Kind::Wall};
    for (int column = end + step; left < column && column < right; column += step) {
      shutters_[lamp.row * columns_ + column].*side = shutter;
      if (traitsAt(column).hasAny(kSolidAtTimes)) {
        shutter = {static_cast<std::int16_t>(column), Shutter::Kind::SolidAtTimes};
      }
    }
  };
  markFrom(left, 1, Tile::LampRight, &Shutters::left);
  markFrom(right, -1, Tile::LampLeft, &Shutters::right);
}

}  // namespace echoes::world
