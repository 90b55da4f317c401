#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "content/script/script_cursor.hpp"

namespace echoes::content {

enum class Outcome : std::uint8_t { Cleared, Dead, Unfinished };

[[nodiscard]] std::string_view nameOf(Outcome outcome);

/// What came of playing a script.
struct RunResult {
  Outcome outcome = Outcome::Unfinished;
  Ending ending = Ending::NotYet;
  /// The steps that the script played.
  world::Steps steps = 0;
  /// The index of the line at which it ended; -1 if none began.
  int line = -1;
  /// The world at the end, with its casts and ember.
  world::World world;

  [[nodiscard]] bool cleared() const { return outcome == Outcome::Cleared; }
};

struct RunOptions {
  /// A waystone that ends the run as cleared once it is lit: the end of a room.
  std::optional<world::Cell> endWaystone;
  /// Called after each step.
  std::function<void(const world::World&, const world::Events&)> onStep;
};

/// Plays a script from the level's start to its own end.
[[nodiscard]] RunResult runScript(const world::Level& level, const Script& script);
[[nodiscard]] RunResult runScript(const world::Level& level, const Script& script, const world::World& from,
                                  const RunOptions& options = {});

/// For a person: "died at step 80, on line 3 (hold right until cleared)".
[[nodiscard]] std::string explain(const RunResult& result, const Script& script);

/// The world's state hash, as 16 hex digits.
[[nodiscard]] std::string printHash(std::uint64_t hash);

}  // namespace echoes::content
