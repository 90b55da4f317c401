#pragma once

#include <cstdlib>
#include <vector>

#include "base/job.hpp"
#include "base/rng.hpp"
#include "content/script/script_player.hpp"

namespace echoes::analysis {

using base::Effort;
using base::Job;
using base::Seed;
using content::ConditionKind;
using content::LineKind;
using content::Room;
using content::RunResult;
using content::Script;
using content::ScriptLine;
using content::ScriptPlayer;
using world::Level;

/// The keys of a run, one entry a step.
using Route = std::vector<world::Keys>;

/// Along rows and columns.
[[nodiscard]] inline int tilesBetween(world::Cell one, world::Cell other) {
  return std::abs(one.column - other.column) + std::abs(one.row - other.row);
}

/// The presses of `cast` in a route.
[[nodiscard]] inline int castsIn(const Route& route) {
  int casts = 0;
  world::Keys previous;
  for (const world::Keys keys : route) {
    if (keys.without(previous).has(world::Key::Cast)) ++casts;
    previous = keys;
  }
  return casts;
}

}  // namespace echoes::analysis
