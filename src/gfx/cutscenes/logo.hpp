#pragma once

#include "gfx/paint/image.hpp"
#include "gfx/paint/ramp.hpp"

namespace echoes::gfx {

inline constexpr Rect kLogo{0, 0, 272, 60};
/// The middle of the O.
inline constexpr Pixel kLogoHearth{163, 28};

/// The word ECHOES in gilded capitals.
[[nodiscard]] Image paintLogo();

/// A flame that fills `width` x `height`. `phase` goes once round its flicker from 0 to 1.
[[nodiscard]] Image paintTeardropFlame(int width, int height, float phase, const Ramp& ramp);

}  // namespace echoes::gfx
