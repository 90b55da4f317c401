#include "world/nearest_cell.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace echoes::world {

std::span<const Cell> cellsInRows(std::span<const Cell> cells, int firstRow, int lastRow) {
  return {std::ranges::lower_bound(cells, firstRow, {}, &Cell::row),
          std::ranges::upper_bound(cells, lastRow, {}, &Cell::row)};
}

Cell nearestCell(std::span<const Cell> cells, Cell from) {
  const auto distance = [from](Cell cell) {
    return std::abs(cell.column - from.column) + std::abs(cell.row - from.row);
  };
  // The nearer of the two between which that column of that row would lie in the list.
  const auto nearestBeside = [&](std::span<const Cell> list, int row) {
    const auto after = std::ranges::partition_point(
        list, [&](Cell cell) { return std::pair(cell.row, cell.column) < std::pair(row, from.column); });
    if (after == list.end()) return list.back();
    return after == list.begin() ? *after : std::ranges::min(*(after - 1), *after, {}, distance);
  };
  const int furthest = distance(nearestBeside(cells, from.row));
  std::span<const Cell> rest = cellsInRows(cells, from.row - furthest, from.row + furthest);
  Cell nearest = rest.front();
  while (!rest.empty()) {
    const std::span<const Cell> row = cellsInRows(rest, rest.front().row, rest.front().row);
    nearest = std::ranges::min(nearest, nearestBeside(row, row.front().row), {}, distance);
    rest = rest.subspan(row.size());
  }
  return nearest;
}

}  // namespace echoes::world
