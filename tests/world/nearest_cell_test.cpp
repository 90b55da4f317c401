#include "world/nearest_cell.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "base/rng.hpp"
#include "world/tile_grid.hpp"

namespace echoes::world {
namespace {

TEST(NearestCell, IsTheFirstThatLookingAtEveryCellFinds) {
  base::Rng rng(1);
  for (int round = 0; round < 2000; ++round) {
    TileGrid grid(rng.between(1, 20), rng.between(1, 20));
    for (int left = rng.between(1, 30); left > 0; --left)
      grid.set({rng.below(grid.columns()), rng.below(grid.rows())}, Tile::DoorA);
    const std::vector<Cell> cells = grid.cellsOf(Tile::DoorA);
    const Cell from{rng.between(-2, 22), rng.between(-2, 22)};
    const auto distance = [from](Cell cell) {
      return std::abs(cell.column - from.column) + std::abs(cell.row - from.row);
    };
    ASSERT_EQ(nearestCell(cells, from), std::ranges::min(cells, {}, distance)) << round;
  }
}

TEST(NearestCell, OnlyTheRowsAskedForAreGiven) {
  const std::vector<Cell> cells = TileGrid(512, 512, Tile::Shrine).cellsOf(Tile::Shrine);
  const std::span<const Cell> rows = cellsInRows(cells, 10, 12);
  EXPECT_EQ(rows.size(), 3U * 512);
  EXPECT_EQ(rows.front(), (Cell{0, 10}));
  EXPECT_TRUE(cellsInRows(cells, 600, 610).empty());
}

}  // namespace
}  // namespace echoes::world
