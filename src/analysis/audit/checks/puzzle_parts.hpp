#pragma once

#include <set>
#include <vector>

#include "analysis/audit/audit_input.hpp"

namespace echoes::analysis {

/// A part of a puzzle, whose tiles are taken away together: one tile that changes a cast, one letter's plates
/// or doors, or a veil or any other patch of one kind of tile.
struct TileGroup {
  world::Tile tile = world::Tile::Empty;
  std::vector<world::Cell> cells;
  /// For each of its tiles, the room whose solution passes nearest.
  std::set<int> rooms;
};

/// The same tiles, but that a letter's plates or doors that do not touch are apart. They have no `rooms`.
[[nodiscard]] std::vector<TileGroup> patchesOf(const Level& level);

[[nodiscard]] std::vector<TileGroup> partsInRooms(const AuditInput& input);

}  // namespace echoes::analysis
