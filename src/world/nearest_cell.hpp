#pragma once

#include <span>

#include "world/geometry.hpp"

/// Finds cells in a list that is in reading order, as `Level::cellsOf` is, without going through it all: a
/// map may be nothing but doors.
namespace echoes::world {

/// Those from `firstRow` to `lastRow`, with both.
[[nodiscard]] std::span<const Cell> cellsInRows(std::span<const Cell> cells, int firstRow, int lastRow);

/// Along rows and columns, and the first of several as near. There must be one.
[[nodiscard]] Cell nearestCell(std::span<const Cell> cells, Cell from);

}  // namespace echoes::world
