#pragma once

#include <algorithm>
#include <vector>

#include "world/tile_grid.hpp"

namespace echoes::analysis {

/// A value for each tile of a map. A cell outside the map stands for the nearest one inside.
template <typename Value>
class CellMap {
 public:
  CellMap(const world::TileGrid& grid, Value fill)
      : columns_(std::max(grid.columns(), 1)),
        rows_(std::max(grid.rows(), 1)),
        values_(static_cast<std::size_t>(columns_) * rows_, fill) {}

  Value& operator[](world::Cell cell) { return values_[indexOf(cell)]; }
  const Value& operator[](world::Cell cell) const { return values_[indexOf(cell)]; }

 private:
  [[nodiscard]] int indexOf(world::Cell cell) const {
    return std::clamp(cell.row, 0, rows_ - 1) * columns_ + std::clamp(cell.column, 0, columns_ - 1);
  }

  int columns_;
  int rows_;
  std::vector<Value> values_;
};

}  // namespace echoes::analysis
