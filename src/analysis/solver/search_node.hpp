#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "analysis/solver/echo_summary.hpp"
#include "analysis/solver/task.hpp"

namespace echoes::analysis {

/// A world that the search has reached, with the way there and what it has noted about it.
struct SearchNode {
  /// Keys held for a number of steps.
  struct Stretch {
    world::Keys keys;
    std::uint8_t steps = 0;
  };

  std::vector<Stretch> way;
  /// For each echo slot.
  std::array<EchoSummary, world::kMaxEchoes> outlines;
  /// The last step on which an echo was alive.
  world::Steps accompaniedUntil = 0;
  world::World world;

  void remember(world::Keys keys) {
    if (way.empty() || way.back().keys != keys || way.back().steps == UINT8_MAX) way.push_back({keys});
    ++way.back().steps;
  }

  [[nodiscard]] Route route() const {
    Route keys;
    for (const Stretch stretch : way) keys.insert(keys.end(), stretch.steps, stretch.keys);
    return keys;
  }

  /// The letters that live echoes are pressing, or have still to press.
  [[nodiscard]] world::Letters platesAhead() const {
    world::Letters ahead;
    for (world::EchoSlot slot = 0; slot < world::kMaxEchoes; ++slot) {
      if (world.echoes[slot].alive()) ahead |= outlines[slot].platesAhead(world.echoes[slot].age);
    }
    return ahead;
  }

  [[nodiscard]] world::Cell cell() const { return world::cellOfFeet(world.player.feet); }
};

}  // namespace echoes::analysis
