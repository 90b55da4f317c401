#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/flag_set.hpp"
#include "world/constants.hpp"

namespace echoes::world {

enum class Facing : std::uint8_t { Right, Left };
enum class State : std::uint8_t { Ground, Air, Dead, Cleared };

[[nodiscard]] constexpr std::string_view nameOf(State state) {
  constexpr std::array<std::string_view, 4> kNames{"ground", "air", "dead", "cleared"};
  return kNames[static_cast<std::size_t>(state)];
}

enum class PoseMark : std::uint8_t {
  /// It carries a flame.
  Lit,
  /// It does not follow on from the pose before, so an echo blinks to it.
  Cut,
};
using PoseMarks = base::FlagSet<PoseMark, std::uint8_t>;

/// The player during one step, as an echo repeats it. A world holds 540 of them, so it is packed.
class Pose {
 public:
  constexpr Pose() = default;
  constexpr Pose(Point feet, Facing facing, State state, int depth, PoseMarks marks = {})
      : x_(feet.x),
        rest_(feet.y * (1 << kYShift) + marks.bits() * (1 << kMarksShift) + depth * (1 << kDepthShift) +
              static_cast<int>(state) * 2 + static_cast<int>(facing)) {}

  [[nodiscard]] constexpr Point feet() const { return {x_, rest_ >> kYShift}; }
  [[nodiscard]] constexpr Facing facing() const { return static_cast<Facing>(rest_ & 1); }
  [[nodiscard]] constexpr State state() const { return static_cast<State>((rest_ >> 1) & 3); }
  /// 0 if the player last stood on a tile, or one more than the echo pose that they last stood on.
  [[nodiscard]] constexpr int depth() const { return (rest_ >> kDepthShift) & 3; }
  /// Whether an echo in this pose has a top to stand on.
  [[nodiscard]] constexpr bool bearsWeight() const { return depth() < kFaintDepth; }
  [[nodiscard]] constexpr PoseMarks marks() const { return PoseMarks::fromBits((rest_ >> kMarksShift) & 3); }
  [[nodiscard]] constexpr bool lit() const { return marks().has(PoseMark::Lit); }
  [[nodiscard]] constexpr bool cut() const { return marks().has(PoseMark::Cut); }

  [[nodiscard]] constexpr Pose movedTo(Point feet) const {
    return {feet, facing(), state(), depth(), marks()};
  }
  [[nodiscard]] constexpr Pose withCut(bool isCut) const {
    constexpr int kBit = PoseMarks{PoseMark::Cut}.bits() << kMarksShift;
    Pose changed = *this;
    changed.rest_ = (rest_ & ~kBit) | (isCut ? kBit : 0);
    return changed;
  }
  [[nodiscard]] constexpr Pose reflectedAbout(Units axis) const {
    Pose reflection = *this;
    reflection.x_ = 2 * axis - x_;
    reflection.rest_ ^= 1;
    return reflection;
  }

  bool operator==(const Pose&) const = default;

 private:
  static constexpr int kDepthShift = 3;
  static constexpr int kMarksShift = 5;
  static constexpr int kYShift = 7;

  Units x_ = 0;
  std::int32_t rest_ = 0;
};

}  // namespace echoes::world
