#pragma once

#include <cstdint>

#include "world/events.hpp"
#include "world/world.hpp"

namespace echoes::screens {

enum class Plight : std::uint8_t {
  None,
  /// Jumping again and again in one small place, as in a pit.
  Trapped,
  /// Long in one room.
  Puzzled,
};

/// Notices a player who looks stuck. Each time that it speaks it waits twice as long, so it never nags.
class StuckWatch {
 public:
  static constexpr world::Steps kPatience = 50 * world::kStepsPerSecond;
  static constexpr int kJumpsOfATrap = 7;

  /// Call for each step that is played.
  [[nodiscard]] Plight step(const world::World& world, const world::Events& events);

 private:
  world::Steps inRoom_ = 0;
  world::Steps patience_ = kPatience;
  world::Point place_;
  int jumpsHere_ = 0;
  int jumpsAllowed_ = kJumpsOfATrap;
};

}  // namespace echoes::screens
