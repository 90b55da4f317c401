#pragma once

#include <algorithm>
#include <cstdlib>

#include "world/tile_grid.hpp"

namespace echoes::editor {

[[nodiscard]] constexpr world::Cell plus(world::Cell cell, world::Cell offset) {
  return {cell.column + offset.column, cell.row + offset.row};
}
[[nodiscard]] constexpr world::Cell minus(world::Cell cell, world::Cell offset) {
  return {cell.column - offset.column, cell.row - offset.row};
}

/// A rectangle of cells, which may reach outside a map.
struct Area {
  world::Cell corner;
  int columns = 0;
  int rows = 0;

  /// Both cells are in it.
  [[nodiscard]] static Area between(world::Cell one, world::Cell other) {
    return {{std::min(one.column, other.column), std::min(one.row, other.row)},
            std::abs(one.column - other.column) + 1,
            std::abs(one.row - other.row) + 1};
  }
  [[nodiscard]] static Area of(const world::TileGrid& grid) { return {{}, grid.columns(), grid.rows()}; }

  [[nodiscard]] world::Cell last() const { return plus(corner, {columns - 1, rows - 1}); }
  [[nodiscard]] bool empty() const { return columns <= 0 || rows <= 0; }
  [[nodiscard]] bool contains(world::Cell cell) const { return !empty() && nearest(cell) == cell; }
  /// The area must not be empty.
  [[nodiscard]] world::Cell nearest(world::Cell cell) const {
    return {std::clamp(cell.column, corner.column, last().column),
            std::clamp(cell.row, corner.row, last().row)};
  }
  [[nodiscard]] Area grownBy(int cells) const {
    return {minus(corner, {cells, cells}), columns + 2 * cells, rows + 2 * cells};
  }
  [[nodiscard]] Area clippedTo(const Area& other) const {
    const world::Cell first{std::max(corner.column, other.corner.column),
                            std::max(corner.row, other.corner.row)};
    return {first, std::max(0, std::min(last().column, other.last().column) - first.column + 1),
            std::max(0, std::min(last().row, other.last().row) - first.row + 1)};
  }

  /// In reading order.
  template <typename Visitor>
  void forEachCell(Visitor visit) const {
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) visit(plus(corner, {column, row}));
    }
  }

  bool operator==(const Area&) const = default;
};

/// What the game shows at once.
inline constexpr Area kScreenOfTiles{{}, 30, 17};

}  // namespace echoes::editor
