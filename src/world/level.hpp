#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "world/beams.hpp"
#include "world/constants.hpp"
#include "world/tile_grid.hpp"

namespace echoes::world {

/// A map, arranged so that a step can ask about it cheaply. It never changes.
class Level {
 public:
  /// Any grid will do, so that a half-drawn one can be shown. One with no start begins top left.
  explicit Level(TileGrid grid);

  [[nodiscard]] const TileGrid& grid() const { return grid_; }
  [[nodiscard]] Units width() const { return width_; }
  [[nodiscard]] Units height() const { return height_; }
  /// Whether a body centred here is over the map. A reflection can take an echo off its sides.
  [[nodiscard]] bool spans(Units x) const { return x > -kBodyHalfWidth && x < width_ + kBodyHalfWidth; }
  [[nodiscard]] Cell start() const { return start_; }
  [[nodiscard]] std::optional<Cell> ember() const { return ember_; }
  /// In reading order. It lists no empty tiles and no stone of either kind.
  [[nodiscard]] std::span<const Cell> cellsOf(Tile tile) const {
    return cells_[static_cast<std::size_t>(tile)];
  }
  /// Whether any tile of the map has this trait.
  [[nodiscard]] bool has(Trait trait) const { return traitsInMap_.has(trait); }
  [[nodiscard]] const Beams& beams() const { return beams_; }

  /// Unchecked, for speed: the cell must be within `kBorder` tiles of the map. The border is solid
  /// at the sides and on top, and empty below.
  [[nodiscard]] Traits traitsAt(Cell cell) const { return traitsBetween(cell, cell); }
  /// The traits of all the tiles in a rectangle of at most two by two, which is all that a body can
  /// overlap. Unchecked, like `traitsAt`.
  [[nodiscard]] Traits traitsBetween(Cell first, Cell second) const {
    return traits_[indexOf(first, second)];
  }
  /// Deep enough for the last step of a fall out of the map.
  static constexpr int kBorder = 3;

 private:
  /// The sum of a rectangle's corners tells it from every other, so one look-up answers for it.
  [[nodiscard]] int indexOf(Cell first, Cell second) const {
    return origin_ + (first.row + second.row) * stride_ + first.column + second.column;
  }
  void joinNeighbours();

  TileGrid grid_;
  Units width_;
  Units height_;
  int stride_;
  int origin_;
  std::vector<Traits> traits_;
  Traits traitsInMap_;
  std::array<std::vector<Cell>, kTileRegistry.size()> cells_;
  Cell start_;
  std::optional<Cell> ember_;
  Beams beams_;
};

}  // namespace echoes::world
