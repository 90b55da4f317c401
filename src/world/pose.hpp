#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "world/constants.hpp"

namespace echoes::world {

enum class Facing : std::uint8_t { Right, Left };
enum class State : std::uint8_t { Ground, Air, Dead, Cleared };

[[nodiscard]] constexpr std::string_view nameOf(State state) {
  constexpr std::array<std::string_view, 4> kNames{"ground", "air", "dead", "cleared"};
  return kNames[static_cast<std::size_t>(state)];
}

/// The player during one step, as an echo repeats it. A world holds 540 of them, so it is packed.
class Pose {
 public:
  constexpr Pose() = default;
  constexpr Pose(Point feet, Facing facing, State state, int depth)
      : x_(feet.x),
        rest_(feet.y * (1 << kYShift) + depth * (1 << kDepthShift) + static_cast<int>(state) * 2 +
              static_cast<int>(facing)) {}

  [[nodiscard]] constexpr Point feet() const { return {x_, rest_ >> kYShift}; }
  [[nodiscard]] constexpr Facing facing() const { return static_cast<Facing>(rest_ & 1); }
  [[nodiscard]] constexpr State state() const { return static_cast<State>((rest_ >> 1) & 3); }
  /// 0 if the player last stood on a tile, or one more than the echo pose that they last stood on.
  [[nodiscard]] constexpr int depth() const { return (rest_ >> kDepthShift) & 3; }
  /// Whether an echo in this pose has a top to stand on.
  [[nodiscard]] constexpr bool bearsWeight() const { return depth() < kFaintDepth; }

  [[nodiscard]] constexpr Pose movedTo(Point feet) const { return {feet, facing(), state(), depth()}; }
  [[nodiscard]] constexpr Pose reflectedAbout(Units axis) const {
    Pose reflection = *this;
    reflection.x_ = 2 * axis - x_;
    reflection.rest_ ^= 1;
    return reflection;
  }

  bool operator==(const Pose&) const = default;

 private:
  static constexpr int kDepthShift = 3;
  static constexpr int kYShift = 5;

  Units x_ = 0;
  std::int32_t rest_ = 0;
};

}  // namespace echoes::world
