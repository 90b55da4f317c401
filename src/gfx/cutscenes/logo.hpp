#pragma once

#include "gfx/paint/ramp.hpp"
#include "gfx/sprite_slot.hpp"

namespace echoes::gfx {

inline constexpr Rect kLogo{0, 0, 272, 60};
/// The middle of the O.
inline constexpr Pixel kLogoFlameCentre{163, 28};

[[nodiscard]] std::vector<Slot> logoSlots();

/// A flame that fills `width` x `height`. `phase` goes once round its flicker from 0 to 1.
[[nodiscard]] Image paintTeardropFlame(int width, int height, float phase, const Ramp& ramp);

}  // namespace echoes::gfx
