#pragma once

#include <optional>
#include <vector>

#include "analysis/route.hpp"
#include "analysis/story/story.hpp"

namespace echoes::analysis {

/// Where a fresh world can begin: the start, or a waystone.
struct Stop {
  world::Cell cell;
  /// The ember has been brought here, and a win needs it.
  bool ember = false;

  [[nodiscard]] world::World freshWorld() const { return world::makeWorldAt({cell, 0, ember}); }
  bool operator==(const Stop&) const = default;
};

/// Keys that lead from a fresh world to the lighting of a waystone, or to a win. A respawn forgets all else,
/// so every run is as good as some legs with a respawn between each and the next.
struct Leg {
  Stop from;
  /// Nothing for a win.
  std::optional<Stop> to;
  /// The last waystone that it lit before that, or else `from`.
  Stop by;
  int casts = 0;
  Route keys;
};

/// A level with more is searched as one room, since the legs of a run grow with the square of their number.
inline constexpr std::size_t kMostWaystonesOfLegs = 64;

/// A leg for each waystone that the keys light, and for their win. `room` says what a win is, but for its
/// casts.
[[nodiscard]] std::vector<Leg> legsOf(const Level& level, const Room& room, Stop from, const Route& keys);
/// Those of a script that is played from the room's start, through any respawns.
[[nodiscard]] std::vector<Leg> legsOf(const Level& level, const Room& room, const Script& script);

/// A win from the start, with a respawn between each leg and the next.
struct LevelWin {
  std::vector<Leg> legs;

  [[nodiscard]] int casts() const;
  [[nodiscard]] int steps() const;
  [[nodiscard]] Script script() const;
};

/// The stories of its legs, as one.
[[nodiscard]] Story storyOf(const Level& level, const LevelWin& win);
/// `clausesOf` its story, with one for each respawn before the last.
[[nodiscard]] std::vector<std::string> clausesOf(const Story& story, const LevelWin& win);

}  // namespace echoes::analysis
