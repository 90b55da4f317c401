#include "editor/tools/shapes.hpp"

#include <cmath>

namespace echoes::editor {

using world::Cell;
using world::Tile;
using world::TileGrid;

Cells cellsOnLine(Cell from, Cell to) {
  const Cell reach = minus(to, from);
  const int steps = std::max(std::abs(reach.column), std::abs(reach.row));
  Cells cells{from};
  for (int step = 1; step <= steps; ++step) {
    const auto part = [&](int length) { return static_cast<int>(std::lround(1.0 * length * step / steps)); };
    cells.push_back(plus(from, {part(reach.column), part(reach.row)}));
  }
  return cells;
}

Cells cellsIn(Area area) {
  Cells cells;
  area.forEachCell([&](Cell cell) { cells.push_back(cell); });
  return cells;
}

Cells cellsJoinedTo(const TileGrid& grid, Cell cell) {
  const Tile kind = grid.at(cell);
  TileGrid unvisited = grid;
  Cells cells;
  const auto visit = [&](Cell next) {
    if (!grid.contains(next) || unvisited.at(next) != kind) return;
    unvisited.set(next, kind == Tile::Empty ? Tile::Stone : Tile::Empty);
    cells.push_back(next);
  };
  visit(cell);
  for (std::size_t done = 0; done < cells.size();) {
    const Cell from = cells[done++];
    for (const Cell offset : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) visit(plus(from, offset));
  }
  return cells;
}

void paintCells(TileGrid& grid, const Cells& cells, Tile tile) {
  if (!infoOf(tile).traits.has(world::Trait::Unique)) {
    for (const Cell cell : cells) grid.set(cell, tile);
  } else if (!cells.empty() && grid.contains(cells.back())) {
    for (const Cell cell : grid.cellsOf(tile)) grid.set(cell, Tile::Empty);
    grid.set(cells.back(), tile);
  }
}

TileGrid pieceOf(const TileGrid& grid, Area area) {
  TileGrid piece(area.columns, area.rows);
  area.forEachCell([&](Cell cell) { piece.set(minus(cell, area.corner), grid.at(cell)); });
  return piece;
}

void stamp(TileGrid& grid, const TileGrid& piece, Cell corner) {
  for (const world::TileInfo& info : world::kTileRegistry) {
    if (info.traits.has(world::Trait::Unique) && !piece.cellsOf(info.tile).empty())
      paintCells(grid, grid.cellsOf(info.tile), Tile::Empty);
  }
  Area::of(piece).forEachCell([&](Cell cell) { grid.set(plus(cell, corner), piece.at(cell)); });
}

TileGrid flipped(const TileGrid& piece, Flip flip) {
  TileGrid turned = piece;
  const Cell last = Area::of(piece).last();
  Area::of(piece).forEachCell([&](Cell cell) {
    turned.set(cell, piece.at(flip == Flip::LeftForRight ? Cell{last.column - cell.column, cell.row}
                                                         : Cell{cell.column, last.row - cell.row}));
  });
  return turned;
}

Area withSideMoved(const TileGrid& grid, Side side, int tiles) {
  Area area = Area::of(grid);
  int& length = side == Side::Left || side == Side::Right ? area.columns : area.rows;
  length += tiles;
  area.columns = std::clamp(area.columns, 1, TileGrid::kMaxSide);
  area.rows = std::clamp(area.rows, 1, TileGrid::kMaxSide);
  if (side == Side::Left) area.corner.column = grid.columns() - area.columns;
  if (side == Side::Top) area.corner.row = grid.rows() - area.rows;
  return area;
}

TileGrid resized(const TileGrid& grid, Side side, int tiles) {
  constexpr std::array kOutward{Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}};
  const Cell outward = kOutward[static_cast<std::size_t>(side)];
  const Area area = withSideMoved(grid, side, tiles);
  TileGrid next = pieceOf(grid, area);
  Cells edge = cellsIn(Area::of(grid));
  std::erase_if(edge, [&](Cell cell) { return grid.contains(plus(cell, outward)); });
  const auto isStone = [&](Cell cell) { return grid.at(cell) == Tile::Stone; };
  if (tiles <= 0 || (side != Side::Bottom && !std::ranges::all_of(edge, isStone))) return next;

  for (const Cell from : edge) {
    if (!isStone(from)) continue;
    const Tile between = side == Side::Bottom || isStone(minus(from, outward)) ? Tile::Stone : Tile::Empty;
    for (Cell cell = minus(from, area.corner); next.contains(cell); cell = plus(cell, outward)) {
      next.set(cell, next.contains(plus(cell, outward)) ? between : Tile::Stone);
    }
  }
  return next;
}

}  // namespace echoes::editor
