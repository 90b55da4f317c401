#pragma once

#include <cstdint>
#include <vector>

#include "gfx/paint/ramp.hpp"
#include "gfx/slot.hpp"

namespace echoes::gfx {

/// The frames of the spirit and of its echoes, which face right.
enum class Stance : std::uint8_t { Stand, Blink, StepA, StepB, Rise, Fall, Stretch, Squash };
inline constexpr int kStances = 8;
inline constexpr int kFlameFrames = 6;

/// The frames of the "trail" slot.
enum class TrailMark : std::uint8_t { Step, Changed, Faint, Stop };

/// A flame in values 1 to 4 of a ramp, with no outline.
[[nodiscard]] Image flameImage(int frame, const Ramp& ramp);

[[nodiscard]] std::vector<Slot> figureSlots();

}  // namespace echoes::gfx
