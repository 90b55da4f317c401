#pragma once

#include <string>
#include <string_view>

#include "content/problem.hpp"
#include "world/tile_grid.hpp"

namespace echoes::content {

/// Reads ASCII as tiles, and asks no more of them: a pasted scrap of a map will do. There is a grid
/// unless the text is over a limit or is not UTF-8. An unknown glyph is an error and an empty tile.
[[nodiscard]] Parsed<world::TileGrid> parseTiles(std::string_view bytes);

/// Why these tiles are not a playable level, and warnings of what may spoil one. Lines and columns are those
/// of `printMap`.
[[nodiscard]] Problems checkMap(const world::TileGrid& grid);

/// `parseTiles` and `checkMap` at once, for text that `decodeText` has read. The grid comes back
/// in spite of its problems, whose lines and columns are those of the text.
[[nodiscard]] Parsed<world::TileGrid> parseMap(std::u32string_view text);

/// The blanks that every row of a map's text begins with, and that are no part of it.
[[nodiscard]] std::size_t indentationOfMap(std::string_view text);

/// A line for each row, every one ending in a newline. Empty tiles are dots.
[[nodiscard]] std::string printMap(const world::TileGrid& grid);

}  // namespace echoes::content
