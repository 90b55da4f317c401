#include "world/level.hpp"

#include <utility>

#include "world/mist.hpp"

namespace echoes::world {

Level::Level(TileGrid grid)
    : grid_(std::move(grid)),
      width_(grid_.columns() * kTileSize),
      height_(grid_.rows() * kTileSize),
      stride_(2 * (grid_.columns() + 2 * kBorder)),
      origin_(2 * kBorder * (stride_ + 1)),
      traits_(static_cast<std::size_t>(stride_) * 2 * (grid_.rows() + 2 * kBorder), Traits{Trait::Solid}),
      beams_(grid_) {
  for (int row = 0; row < grid_.rows() + kBorder; ++row) {
    for (int column = 0; column < grid_.columns(); ++column) {
      const Tile tile = grid_.at({column, row});
      traits_[indexOf({column, row}, {column, row})] = infoOf(tile).traits;
      traitsInMap_ |= infoOf(tile).traits;
      if (tile != Tile::Empty && tile != Tile::Stone && tile != Tile::Crumble) {
        cells_[static_cast<std::size_t>(tile)].push_back({column, row});
      }
    }
  }
  for (const Cell cell : mistedFixtures(grid_)) traits_[indexOf(cell, cell)].add(Trait::Mist);
  joinNeighbours();
  if (const auto starts = cellsOf(Tile::Start); !starts.empty()) start_ = starts.front();
  if (const auto embers = cellsOf(Tile::Ember); !embers.empty()) ember_ = embers.front();
}

void Level::joinNeighbours() {
  for (int row = -kBorder; row < grid_.rows() + kBorder - 1; ++row) {
    for (int column = -kBorder; column < grid_.columns() + kBorder - 1; ++column) {
      const Cell cell{column, row};
      const Cell right{column + 1, row};
      const Cell below{column, row + 1};
      const Cell diagonal{column + 1, row + 1};
      traits_[indexOf(cell, right)] = traitsAt(cell) | traitsAt(right);
      traits_[indexOf(cell, below)] = traitsAt(cell) | traitsAt(below);
      traits_[indexOf(cell, diagonal)] = traitsBetween(cell, right) | traitsAt(below) | traitsAt(diagonal);
    }
  }
}

}  // namespace echoes::world
