#pragma once

#include <optional>
#include <vector>

#include "content/level/level_file.hpp"
#include "content/script/script_player.hpp"

namespace echoes::content {

/// The stretch from the start or a waystone to the next waystone or the goal.
struct Room {
  world::Cell start;
  /// Absent for the last room, which ends at the goal.
  std::optional<world::Cell> endWaystone;
  /// The casts that the level's solution spends in it, if that gets through it.
  std::optional<int> par;
  /// Its entry in `room_solutions`. Failing that, the level's solution from the line on which it comes
  /// in, which may not work in a fresh world.
  std::optional<Script> solution;

  /// With no cast counted yet.
  [[nodiscard]] world::World freshWorld(world::RuleSettings settings = {}) const {
    return world::makeWorldAt({start}, settings);
  }
};

/// One at least, in the order that the solution lights their waystones; people count them from 1.
/// Where no solution leads to the goal, the nearest waystone comes next. It plays the solution: keep the
/// result.
[[nodiscard]] std::vector<Room> roomsOf(const LevelFile& file);

/// Plays from a fresh world at the room's start. The room's end counts as cleared.
[[nodiscard]] RunResult runRoom(const world::Level& level, const Room& room, const Script& script);

}  // namespace echoes::content
