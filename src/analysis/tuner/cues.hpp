#pragma once

#include <vector>

#include "analysis/tuner/rehearsal.hpp"

/// A cue is something that a player can see, on which a line may end.
namespace echoes::analysis {

struct Cue {
  ScriptLine line;
  /// How much sooner it would end than the line that was played.
  world::Steps sooner = 0;
};

/// The events that come while a `for` line is played, or soon after. Every condition of the script language
/// is looked for.
[[nodiscard]] std::vector<Cue> cuesFrom(Course& course, world::World world, const ScriptLine& held);
/// Other endings for a line, on events and places, the most natural first.
[[nodiscard]] std::vector<Cue> cuesFor(Course& course, const Rehearsal& run, int index);

/// A winning run of bare keys without its lost lives, with a line for each cast, and with each other line
/// ended on the first cue with which it still wins.
Job<Script> withCues(Course& course, Script run);

}  // namespace echoes::analysis
