#include "world/level.hpp"

#include <utility>

namespace echoes::world {

Level::Level(TileGrid grid)
    : grid_(std::move(grid)),
      stride_(grid_.columns() + 2 * kBorder),
      origin_(kBorder * stride_ + kBorder),
      traits_(static_cast<std::size_t>(stride_) * (grid_.rows() + 2 * kBorder), Traits{Trait::Solid}) {
  for (int row = 0; row < grid_.rows() + kBorder; ++row) {
    for (int column = 0; column < grid_.columns(); ++column) {
      const Tile tile = grid_.at({column, row});
      traits_[origin_ + row * stride_ + column] = infoOf(tile).traits;
      traitsInMap_ |= infoOf(tile).traits;
      if (tile != Tile::Empty && tile != Tile::Stone && tile != Tile::Crumble) {
        cells_[static_cast<std::size_t>(tile)].push_back({column, row});
      }
    }
  }
  if (const auto starts = cellsOf(Tile::Start); !starts.empty()) start_ = starts.front();
  if (const auto embers = cellsOf(Tile::Ember); !embers.empty()) ember_ = embers.front();
}

}  // namespace echoes::world
