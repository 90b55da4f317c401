#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "dev/solver/echo_outline.hpp"
#include "dev/solver/task.hpp"

namespace echoes::dev {

/// A world that the search has reached, with the way there and what it has noted about it.
struct Trial {
  /// Keys held for a number of steps.
  struct Stretch {
    world::Keys keys;
    std::uint8_t steps = 0;
  };

  std::vector<Stretch> way;
  /// For each echo slot.
  std::array<EchoOutline, world::kMaxEchoes> outlines;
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

  [[nodiscard]] world::Cell cell() const { return world::cellOfFeet(world.player.feet); }
};

}  // namespace echoes::dev
