#pragma once

#include <cstdint>
#include <string>

namespace echoes::gfx {

/// How the spirit or an echo holds itself. The basic ones are the frames of its own slot, and the rest those
/// of its `_poses` slot. All face right.
enum class Stance : std::uint8_t {
  Stand,
  Blink,
  StepA,
  StepB,
  Rise,
  Fall,
  Stretch,
  Squash,
  /// The first of `kRunFrames`.
  Run,
  Run2,
  Run3,
  Run4,
  Run5,
  Run6,
  Run7,
  Run8,
  Flare,
  Release,
  Ride,
  RideBack,
  RideForward,
  Glance,
  FootUp,
  FootDown,
  Sit,
  Doze,
  Nod,
};
inline constexpr int kBasicStances = static_cast<int>(Stance::Run);
inline constexpr int kRunFrames = static_cast<int>(Stance::Flare) - kBasicStances;
inline constexpr int kStances = static_cast<int>(Stance::Nod) + 1;

struct StanceShape {
  /// For `spriteFromText`. Digits are glass and w its glare; b, c and d the metal, dark to light; e the eyes,
  /// m the mouth and p the cheeks.
  std::string text;
  /// What takes its place for a player whose own art has only the basic stances.
  Stance basic = Stance::Stand;
  /// In pixels: where the flame stands, above the feet and ahead of them.
  int height = 0;
  int ahead = 0;
};

[[nodiscard]] const StanceShape& shapeOf(Stance stance);

/// Any number will do: the frames repeat.
[[nodiscard]] Stance runStance(int frame);

}  // namespace echoes::gfx
