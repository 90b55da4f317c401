#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "content/level/level_file.hpp"
#include "world/world.hpp"

namespace echoes::content {

inline constexpr int kAnyCasts = std::numeric_limits<int>::max();

enum class EmberRule : std::uint8_t { Either, MustTake, MustLeave };

/// A part of a level, played from a fresh world: from the start or a waystone to the next waystone or the
/// goal. The whole level is a room too.
struct Room {
  world::Cell start;
  /// Lighting it wins. The goal always does.
  std::optional<world::Cell> endWaystone;
  /// The casts that the level's solution spends in it, if that gets through it.
  std::optional<int> par;
  /// What wins it, for those that have asked: see `solutionOf`.
  std::optional<Script> solution;
  /// Counted from 1; 0 for the whole level.
  int number = 0;
  /// What else a win must meet. The game asks for neither, but a search or a check may.
  int maxCasts = kAnyCasts;
  EmberRule ember = EmberRule::Either;
  /// The index of the line on which the level's solution comes into it, if that gets so far.
  std::optional<int> entryLine;

  [[nodiscard]] static Room whole(const world::Level& level) { return {level.start()}; }
  [[nodiscard]] Room withMaxCasts(int casts) const {
    return {start, endWaystone, par, solution, number, casts, ember, entryLine};
  }

  /// With no cast counted yet.
  [[nodiscard]] world::World freshWorld(world::RuleSettings settings = {}) const {
    return world::makeWorldAt({start}, settings);
  }
  [[nodiscard]] bool needsEmber() const { return ember == EmberRule::MustTake; }
  [[nodiscard]] bool isWonIn(const world::World& world) const {
    const bool arrived = world.player.state == world::State::Cleared ||
                         (world.checkpoint.cell == endWaystone && !world.over());
    return arrived && world.casts <= maxCasts && (ember == EmberRule::Either || world.ember == needsEmber());
  }
};

/// One at least, in the order that the solution lights their waystones. Where no solution leads to the
/// goal, the nearest waystone comes next. It plays the solution: keep the result. No room holds a
/// `solution`, as a level may have thousands of rooms and of lines.
[[nodiscard]] std::vector<Room> roomsOf(const LevelFile& file);

/// A room's entry in `room_solutions`. Failing that, it is the level's solution from the line on which that
/// comes in, cut to `mostLines`, which may not work in a fresh world.
[[nodiscard]] std::optional<Script> solutionOf(const LevelFile& file, const Room& room,
                                               int mostLines = std::numeric_limits<int>::max());

/// The entry in `room_solutions` for a room's number. Null if there is none, or it is empty.
[[nodiscard]] const Script* ownSolutionOf(const LevelFile& file, int number);

}  // namespace echoes::content
