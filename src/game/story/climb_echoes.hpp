#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "game/story/climb_route.hpp"
#include "game/story/first_clears.hpp"
#include "gfx/cutscenes/last_climb_view.hpp"

namespace echoes::game {

/// How the echoes of the last climb move. Each replays the end of its first clear, shifted so that it stops
/// on its station. So the movement is the player's own, and yet the stair is always the same.
class ClimbEchoes {
 public:
  using Seen = std::array<gfx::PastEcho, gfx::summit::kLevelsBelow>;

  /// If there are fewer clears than echoes, each is used again.
  void call(int flight, std::span<const FirstClear> clears, Seen& seen);
  /// `ridden` is the echo that the player is on, and `foothold` the one that they stood on last, if they have
  /// not been on stone since. While `lifts`, those on the summit pile up.
  void step(Seen& seen, std::optional<int> ridden, std::optional<int> foothold, bool lifts);

  [[nodiscard]] bool called(int flight) const { return called_.at(flight); }
  [[nodiscard]] bool gathered() const { return called(climb::kSummitFlight); }
  /// Whether this one has yet to take its rider as far as it goes.
  [[nodiscard]] bool hasFarToCarry(int echo) const;
  /// For `gfx::summit::placeOfBearer`.
  [[nodiscard]] int lift() const { return lift_; }

 private:
  struct Errand {
    /// In the map's units.
    std::vector<world::Pose> path;
    /// The steps until it has played that path. It is not seen until the path begins.
    world::Steps left = 0;
    /// The steps for which it has carried.
    world::Steps carried = 0;
  };

  [[nodiscard]] world::Point restingPlace(int echo) const;
  [[nodiscard]] world::Pose restingPose(int echo, world::Pose before) const;

  std::array<std::optional<Errand>, gfx::summit::kLevelsBelow> errands_;
  std::array<bool, climb::kFlights.size()> called_{};
  int lift_ = 0;
};

[[nodiscard]] constexpr world::Point pointOf(gfx::Vec2 place) {
  const gfx::Pixel units = (place * world::kUnitsPerPixel).rounded();
  return {units.x, units.y};
}

}  // namespace echoes::game
