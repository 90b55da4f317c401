#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "analysis/route.hpp"

namespace echoes::analysis {

/// What an echo is going to do, coarsely. It is worked out once, at the cast.
struct EchoSummary {
  /// The plates that it holds in its last pose.
  world::Letters endPlates;
  /// For each letter, its age when it leaves those plates for good; 0 if it never dwells on one.
  std::array<world::Steps, world::kAllLetters.size()> platesUntil{};
  /// Tells apart the orders and rough lengths of its presses; 0 if it makes none.
  std::uint32_t rhythm = 0;
  /// The tile of its path that lies farthest from its end, and its age there.
  world::Cell farthest;
  world::Steps farthestAge = 0;

  /// The letters that it has still to press, or is pressing, at this age.
  [[nodiscard]] world::Letters platesAhead(world::Steps age) const {
    world::Letters ahead;
    for (const world::Letter letter : world::kAllLetters) {
      if (platesUntil[static_cast<std::size_t>(letter)] > age) ahead.add(letter);
    }
    return ahead;
  }
};

[[nodiscard]] EchoSummary summaryOf(const Level& level, const world::EchoPath& path);

/// A world that the search has reached, with the way there and what it has noted about it.
struct SearchNode {
  /// Keys held for a number of steps.
  struct KeyRun {
    world::Keys keys;
    std::uint8_t steps = 0;
  };

  std::vector<KeyRun> way;
  /// For each echo slot.
  std::array<EchoSummary, world::kMaxEchoes> summaries;
  /// The step on which an echo last went.
  world::Steps lastFade = 0;
  world::World world;

  void remember(world::Keys keys) {
    if (way.empty() || way.back().keys != keys || way.back().steps == UINT8_MAX) way.push_back({keys});
    ++way.back().steps;
  }

  [[nodiscard]] Route route() const {
    Route keys;
    for (const KeyRun run : way) keys.insert(keys.end(), run.steps, run.keys);
    return keys;
  }

  /// The letters that live echoes are pressing, or have still to press.
  [[nodiscard]] world::Letters platesAhead() const {
    world::Letters ahead;
    for (world::EchoSlot slot = 0; slot < world::kMaxEchoes; ++slot) {
      if (world.echoes[slot].alive()) ahead |= summaries[slot].platesAhead(world.echoes[slot].age);
    }
    return ahead;
  }

  [[nodiscard]] bool accompanied() const { return world.echoes[0].alive() || world.echoes[1].alive(); }
  [[nodiscard]] world::Cell cell() const { return world::cellOfFeet(world.player.feet); }
};

/// The node from which a search begins.
[[nodiscard]] SearchNode nodeOf(const Level& level, const world::World& world);

}  // namespace echoes::analysis
