#pragma once

#include <array>
#include <cstdint>

#include "world/echo.hpp"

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

[[nodiscard]] EchoSummary outlineOf(const world::Level& level, const world::EchoPath& path);

}  // namespace echoes::analysis
