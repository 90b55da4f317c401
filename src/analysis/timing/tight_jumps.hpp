#pragma once

#include <vector>

#include "analysis/route.hpp"

/// A script may cross spikes or a gap from an echo that happens to be there, and so have more slack than the
/// jump that a player will try. This measures that jump: from the floor, at a run, with no echo to stand on.
namespace echoes::analysis {

/// A crossing that a plain jump makes, but not over a fair width.
struct TightJump {
  /// The index of the line on which the script jumps.
  int index = 0;
  /// The last tile before the crossing, and the first after it.
  world::Cell from;
  world::Cell to;
  /// Of the places from which it can be made, in pixels.
  int width = 0;
};

/// Of the crossings that a script makes. One that no plain jump makes is the echo's work, and is not among
/// them.
Job<std::vector<TightJump>> tightJumpsOf(const Level& level, const Room& room, const Script& script);

}  // namespace echoes::analysis
