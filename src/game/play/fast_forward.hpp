#pragma once

#include <cstdint>
#include <optional>

#include "platform/input/controls.hpp"
#include "world/world.hpp"

namespace echoes::game {

/// What the fast-forward key does. Held, it hurries. Tapped, it skips to just before the next thing that an
/// echo does.
class FastForward {
 public:
  enum class Pace : std::uint8_t { Usual, Hurry, Skip, Arrived };

  /// A skip ends so long before that thing, and twice as long before a death.
  static constexpr world::Steps kLead = 24;

  /// Call before each step of the world. `speed` is that of the scene, in percent. At `Arrived` the world is
  /// to wait.
  [[nodiscard]] Pace step(const platform::StepInput& input, const world::Level& level,
                          const world::World& world, int speed);
  /// Call when time has done anything but run on.
  void cancel() { stopAt_.reset(); }

 private:
  /// By the world's clock. It is set from the press until that proves to be no tap, or the skip ends.
  std::optional<world::Steps> stopAt_;
  /// In sixtieths of a real second.
  float heldFor_ = 0;
};

/// The steps that a skip would take if the player stands still. Nothing if no echo lives.
[[nodiscard]] std::optional<world::Steps> stepsToSkip(const world::Level& level, world::World world);

}  // namespace echoes::game
