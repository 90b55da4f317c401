#pragma once

#include "gfx/backdrops/backdrop_design.hpp"

/// The parts of a backdrop that every act paints the same way, from the numbers in its `BackdropDesign`.
namespace echoes::gfx::design {

[[nodiscard]] Image paintShafts(Theme theme);
[[nodiscard]] Image paintDimming(Theme theme);
[[nodiscard]] Image paintMist(Theme theme);
[[nodiscard]] Image paintHanging(Theme theme, int variant);
[[nodiscard]] Image paintSpeck(Theme theme, int frame);

inline constexpr Rect kBird{0, 0, 7, 4};
inline constexpr int kBirdFrames = 4;
[[nodiscard]] Image paintBird(Colour colour, int frame);

/// Fades the lowest rows away, so that a layer has no edge where it ends.
[[nodiscard]] Image melted(Image layer);

}  // namespace echoes::gfx::design
