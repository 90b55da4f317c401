#pragma once

#include <array>
#include <optional>

#include "world/world.hpp"

namespace echoes::gfx {

/// What the HUD shows, as plain numbers.
struct HudModel {
  struct Gauge {
    /// The share of its life that is left, 0..1.
    float left = 0;
    /// Rounded up.
    int seconds = 0;
    bool mirrored = false;

    bool operator==(const Gauge&) const = default;
  };
  enum class Ember : std::uint8_t { None, Waiting, Taken };

  /// The living echoes, oldest first, and then the free places.
  std::array<std::optional<Gauge>, world::kMaxEchoes> echoes;
  /// How full the recording is, 0..1.
  float memory = 0;
  Ember ember = Ember::None;
};

[[nodiscard]] HudModel hudOf(const world::Level& level, const world::World& world);

/// Rounded up, so that a living echo never shows 0.
[[nodiscard]] constexpr int secondsLeft(const world::Echo& echo) {
  return (echo.life + world::kStepsPerSecond - 1) / world::kStepsPerSecond;
}

}  // namespace echoes::gfx
