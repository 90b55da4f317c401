#include "analysis/solver/search_node.hpp"

#include <bit>
#include <cstdlib>

#include "world/plates.hpp"

namespace echoes::analysis {

EchoSummary summaryOf(const Level& level, const world::EchoPath& path) {
  // A body that runs over a plate is on it for 14 steps, so this misses none.
  constexpr int kStride = 6;
  EchoSummary summary;
  const world::Point end = path.last().feet();
  world::Units farthest = -1;
  world::Letters pressing;
  unsigned samples = 0;
  for (int age = 0; age < path.length; age += kStride, ++samples) {
    const world::Point feet = path.at(age).feet();
    if (const world::Units away = std::abs(feet.x - end.x) + std::abs(feet.y - end.y); away >= farthest) {
      farthest = away;
      summary.farthest = world::cellOfFeet(feet);
      summary.farthestAge = age;
    }
    const world::Letters plates = world::platesUnder(level, feet);
    if (plates != pressing) {
      summary.rhythm =
          summary.rhythm * 97 + plates.bits() * 4U + static_cast<unsigned>(std::bit_width(samples / 5));
      pressing = plates;
      samples = 0;
    }
    for (const world::Letter letter : world::kAllLetters) {
      if (plates.has(letter)) summary.platesUntil[static_cast<std::size_t>(letter)] = age + kStride;
    }
  }
  summary.endPlates = world::platesUnder(level, end);
  for (const world::Letter letter : world::kAllLetters) {
    if (summary.endPlates.has(letter)) {
      summary.platesUntil[static_cast<std::size_t>(letter)] = path.lifetime();
    }
  }
  return summary;
}

SearchNode nodeOf(const Level& level, const world::World& world) {
  SearchNode node{.lastFade = world.clock, .world = world};
  for (world::EchoSlot slot = 0; slot < world::kMaxEchoes; ++slot) {
    if (world.echoes[slot].alive()) node.summaries[slot] = summaryOf(level, world.echoes[slot].path);
  }
  return node;
}

}  // namespace echoes::analysis
