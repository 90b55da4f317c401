#pragma once

#include <vector>

#include "world/geometry.hpp"
#include "world/tiles.hpp"

namespace echoes::world {

/// A rectangle of tiles, which may or may not make a playable level.
class TileGrid {
 public:
  /// The most tiles that a map has each way.
  static constexpr int kMaxSide = 512;

  TileGrid() = default;
  /// Throws `std::length_error` if a side is negative or over `kMaxSide`.
  TileGrid(int columns, int rows, Tile fill = Tile::Empty);

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.column >= 0 && cell.column < columns_ && cell.row >= 0 && cell.row < rows_;
  }

  /// Outside the grid it is empty.
  [[nodiscard]] Tile at(Cell cell) const {
    return contains(cell) ? tiles_[cell.row * columns_ + cell.column] : Tile::Empty;
  }
  /// Outside the grid it does nothing.
  void set(Cell cell, Tile tile);

  /// In reading order.
  [[nodiscard]] std::vector<Cell> cellsOf(Tile tile) const;

  bool operator==(const TileGrid&) const = default;

 private:
  int columns_ = 0;
  int rows_ = 0;
  std::vector<Tile> tiles_;
};

}  // namespace echoes::world
