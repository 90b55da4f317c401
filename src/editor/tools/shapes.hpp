#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "editor/tools/area.hpp"

/// The cells that each tool covers, and what can be done with a piece of a map.
namespace echoes::editor {

using Cells = std::vector<world::Cell>;

enum class Side : std::uint8_t { Left, Right, Top, Bottom };
inline constexpr std::array kAllSides{Side::Left, Side::Right, Side::Top, Side::Bottom};
enum class Flip : std::uint8_t { LeftForRight, UpsideDown };

/// With no gaps, both ends included.
[[nodiscard]] Cells cellsOnLine(world::Cell from, world::Cell to);
[[nodiscard]] Cells cellsIn(Area area);
/// All that have this cell's tile, and join it by their sides.
[[nodiscard]] Cells cellsJoinedTo(const world::TileGrid& grid, world::Cell cell);

/// A tile of which a map has only one moves to the last of the cells.
void paintCells(world::TileGrid& grid, const Cells& cells, world::Tile tile);

/// What lies outside the grid comes out empty.
[[nodiscard]] world::TileGrid pieceOf(const world::TileGrid& grid, Area area);
/// A tile of which a map has only one moves to where the piece has it.
void stamp(world::TileGrid& grid, const world::TileGrid& piece, world::Cell corner);
[[nodiscard]] world::TileGrid flipped(const world::TileGrid& piece, Flip flip);

/// The grid's area with one side moved out by `tiles`, or in if that is negative, as far as a map's limits
/// allow.
[[nodiscard]] Area withSideMoved(const world::TileGrid& grid, Side side, int tiles);

/// The map cropped or grown to that area. A room grows as a room: a side or a top that is all stone moves
/// out, with the stone that meets it drawn out to follow, and stone along the bottom goes on down.
[[nodiscard]] world::TileGrid resized(const world::TileGrid& grid, Side side, int tiles);

}  // namespace echoes::editor
