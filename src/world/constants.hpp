#pragma once

#include <cstdint>

#include "world/geometry.hpp"

/// Every number of the rules. Replays depend on them, so a change is a new rules version.
namespace echoes::world {

/// Levels play by the newest. A replay or a share code plays by the one that it was made under.
enum class RulesVersion : std::uint8_t {
  /// A rider keeps their depth while they are carried, and a faint pose carries them for one step.
  One = 1,
  Two,
};
inline constexpr RulesVersion kNewestRules = RulesVersion::Two;

inline constexpr Units kBodyWidth = pixels(10);
inline constexpr Units kBodyHalfWidth = kBodyWidth / 2;
inline constexpr Units kBodyHeight = pixels(12);

inline constexpr Units kRunSpeed = 14;
inline constexpr Units kRunGain = 2;
inline constexpr Units kRunBrake = 4;

inline constexpr Units kGravity = 2;
/// Slower than this, with jump held, the spirit hangs at the peak under half gravity.
inline constexpr Units kHangSpeed = 6;
inline constexpr Units kMaxFallSpeed = 40;
inline constexpr Units kJumpSpeed = 36;
inline constexpr Units kReleasedRiseSpeed = 12;
inline constexpr Steps kCoyoteSteps = 6;
inline constexpr Steps kJumpBufferSteps = 6;
inline constexpr Units kCornerSlide = pixels(4);

inline constexpr Steps kRecordingSteps = 3 * kStepsPerSecond;
inline constexpr Steps kHoldSteps = 4 * kStepsPerSecond;
inline constexpr int kMaxEchoes = 2;
inline constexpr Units kEchoTopWidth = pixels(16);
/// How far below an echo's top a jump may end and still board it.
inline constexpr Units kCatchReach = pixels(14);
/// A pose this deep bears no weight. Without a limit, hopping and casting is flight.
inline constexpr int kFaintDepth = 2;

inline constexpr Units kPlateReach = pixels(3);
inline constexpr Units kShrineReach = pixels(56);
inline constexpr Steps kCrumbleSteps = 30;
inline constexpr Steps kRegrowSteps = 240;
inline constexpr Steps kFlameSteps = 2 * kStepsPerSecond;
inline constexpr Units kWarmthReach = pixels(40);

/// The space that the player or an echo fills.
[[nodiscard]] constexpr Box bodyAt(Point feet) {
  return {feet.x - kBodyHalfWidth, feet.y - kBodyHeight, feet.x + kBodyHalfWidth, feet.y};
}

[[nodiscard]] constexpr Point centreOfBody(Point feet) { return {feet.x, feet.y - kBodyHeight / 2}; }

}  // namespace echoes::world
