#pragma once

#include <cstdint>
#include <optional>

#include "world/events.hpp"
#include "world/world.hpp"

namespace echoes::game {

enum class StuckReason : std::uint8_t {
  None,
  /// Jumping at the walls on both sides of a small place, as in a pit.
  Trapped,
  /// Long in one room, or jumping again and again at one wall.
  Puzzled,
};

/// Notices a player who looks stuck. Each time that it speaks it waits twice as long, so it never nags.
class StuckDetector {
 public:
  /// Call for each step that is played.
  [[nodiscard]] StuckReason step(const world::World& world, const world::Events& events);

 private:
  /// What the player has tried without getting away from one place.
  struct Struggle {
    world::Point place;
    int jumps = 0;
    /// The directions in which they have pushed against a wall.
    world::Keys walls;
  };

  [[nodiscard]] StuckReason judge() const;

  std::optional<Struggle> struggle_;
  world::Steps inRoom_ = 0;
  int patience_ = 1;
};

}  // namespace echoes::game
