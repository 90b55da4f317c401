#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "world/tile_grid.hpp"

namespace echoes::content {

/// A map as it is to be.
struct MapEdit {
  world::TileGrid grid;
  /// Where the old top left tile has gone, if the map has grown or shrunk on its left or top.
  world::Cell shift;
  /// An unknown glyph reads as empty, and stays in the file unless its cell is one of these.
  std::vector<world::Cell> erased;
  /// The whole map has been flipped, and so its decoration is to be too.
  bool flippedAcross = false;
  bool flippedOver = false;

  /// Where what stood in a cell of the old map has gone.
  [[nodiscard]] world::Cell placeOf(world::Cell old) const {
    return {flippedAcross ? grid.columns() - 1 - old.column : old.column + shift.column,
            flippedOver ? grid.rows() - 1 - old.row : old.row + shift.row};
  }
};

enum class Spelling : std::uint8_t {
  /// Short rows stay short, and a map whose empty tiles are spaces gets more of them.
  AsFound,
  /// Every row in full, with dots. A map with an empty edge needs them, or it would read back smaller.
  Dotted,
};

/// A map's text with only the changed glyphs changed. Its indentation, trailing spaces, line endings and the
/// blank lines around it stay. `newline` ends a row that had no ending.
[[nodiscard]] std::string withMap(std::string_view text, const MapEdit& edit, Spelling spelling,
                                  std::string_view newline);

}  // namespace echoes::content
