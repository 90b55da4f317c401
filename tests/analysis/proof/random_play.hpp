#pragma once

#include <vector>

#include "base/rng.hpp"
#include "world/world.hpp"

namespace echoes::analysis::proof {

/// A small map of floors and walls, with a few kinds of the other tiles that the proof understands. With all
/// kinds at once everything could be reached, and a set that holds everything tests nothing.
[[nodiscard]] world::TileGrid randomMapToProve(base::Rng& rng);

/// The end of one step of a real run.
struct Sighting {
  world::Player player;
  int casts = 0;
  std::vector<world::Point> echoes;
  /// The player rides one that a tile has changed.
  bool ridesChanged = false;
};

[[nodiscard]] Sighting sightingOf(const world::World& world);

/// Plays at random, and goes on from the first world of each new sort, so that it comes to ride, to stack
/// casts and to go as far as can be gone.
[[nodiscard]] std::vector<Sighting> exploreAtRandom(const world::Level& level, world::RuleSettings settings,
                                                    int mostCasts, int steps, base::Rng& rng);

}  // namespace echoes::analysis::proof
