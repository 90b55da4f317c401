#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "analysis/route.hpp"

namespace echoes::analysis {

/// What one echo did for a run.
struct EchoStory {
  /// The player's tile at the cast.
  world::Cell castAt;
  bool castInAir = false;
  /// The echo that was carrying the player at the cast, counted from 1; 0 for none.
  int castFrom = 0;
  world::EchoKind kind;
  bool veiled = false;
  /// Where its path ends, even if the run is over before it gets there.
  world::Cell endsAt;
  /// The plates that it pressed while replaying, and those that it held afterwards.
  world::Letters platesPassed;
  world::Letters platesHeld;
  bool stoodOn = false;
  /// How far it carried the player, sideways and up or down together.
  world::Units carried = 0;
  int stonesBroken = 0;
  bool tookEmber = false;
  /// Its rows of `kEchoDeeds`.
  std::set<std::size_t> deeds;
  /// Its feet on each step of its replay.
  std::vector<world::Point> path;

  bool operator==(const EchoStory&) const = default;
};

/// What a run did, in the terms in which a level maker thinks of it.
struct Story {
  std::vector<EchoStory> echoes;
  world::Letters doorsPassed;
  /// By the player alone.
  int stonesBroken = 0;
  bool tookEmber = false;
  /// The player's feet at the start and after each step.
  std::vector<world::Point> path;

  bool operator==(const Story&) const = default;
};

/// Plays the keys from `start`, until they or the world end.
[[nodiscard]] Story storyOf(const Level& level, const world::World& start, std::span<const world::Keys> keys);
/// The story of a script in a room. It stops at a `respawn`.
[[nodiscard]] Story storyOf(const Level& level, const Room& room, const Script& script);

/// One for each echo, in order; then what the player did, if anything; then the steps.
[[nodiscard]] std::vector<std::string> clausesOf(const Story& story);
/// One line: "cast 1 at 3,6 holds plate a; you pass door A; 298 steps". Places are a column and a row.
[[nodiscard]] std::string tell(const Story& story);

}  // namespace echoes::analysis
