#pragma once

#include <cstdlib>

#include "analysis/solver/node_driver.hpp"
#include "analysis/solver/terrain.hpp"

namespace echoes::analysis {

/// A body at full speed slides this far once its keys are released, and a little more.
inline constexpr world::Units kBrakingDistance = world::pixels(3);

/// Left for a negative number, right for a positive one.
[[nodiscard]] constexpr world::Keys keysFor(int side) {
  if (side == 0) return {};
  return {side > 0 ? world::Key::Right : world::Key::Left};
}
/// The keys that bring a body to rest this far along.
[[nodiscard]] inline world::Keys towards(world::Units offset) {
  return keysFor(std::abs(offset) <= kBrakingDistance ? 0 : offset);
}
[[nodiscard]] inline bool isAloft(const world::World& world) {
  return world.player.state == world::State::Air;
}

/// Steers the player somewhere, step by step. Its habits are drawn afresh each time, so that what fails
/// once may work the next time.
class Walker {
 public:
  /// All must outlive it.
  Walker(const Footing& footing, NodeDriver& driver, base::Rng& rng)
      : footing_(footing), driver_(driver), rng_(rng), world_(driver.node().world) {}

  /// Heads for `x`, mostly jumping at what is in the way.
  void walkTo(world::Units x, world::Steps limit);
  /// Goes down a field, over any number of floors. True if it came to the end, or to something that is shut.
  bool follow(const DistanceField& way, world::Steps limit);
  /// Makes for an echo, where it is or where it will end, and jumps onto it.
  void boardEcho();

 private:
  const Footing& footing_;
  NodeDriver& driver_;
  base::Rng& rng_;
  const world::World& world_;
};

}  // namespace echoes::analysis
