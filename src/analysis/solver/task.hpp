#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/job.hpp"
#include "base/rng.hpp"
#include "world/world.hpp"

namespace echoes::analysis {

using base::Effort;
using base::Seed;

/// The keys of a run, one entry a step.
using Route = std::vector<world::Keys>;

/// What a search is asked to do.
struct Task {
  /// It begins here, in a fresh world.
  world::Cell from;
  int maxCasts = 0;
  /// Touching this waystone wins. The goal always does.
  std::optional<world::Cell> waystone;
  /// A win counts only with the ember.
  bool needsEmber = false;

  [[nodiscard]] world::World startingWorld() const { return world::makeWorldAt({from}); }
  [[nodiscard]] bool isWonIn(const world::World& world) const {
    const bool arrived =
        world.player.state == world::State::Cleared || (world.checkpoint.cell == waystone && !world.over());
    return arrived && world.casts <= maxCasts && (world.ember || !needsEmber);
  }
};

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
