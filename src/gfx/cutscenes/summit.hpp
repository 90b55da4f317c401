#pragma once

#include "gfx/view/coordinates.hpp"

/// The place of the last climb and of both endings. Places are in its map's pixels.
namespace echoes::gfx::summit {

/// One screen wide. It has no goal and nothing that kills.
[[nodiscard]] world::TileGrid map();

/// The middle of the great lantern's glass, and where a spirit stands in it.
inline constexpr Pixel kLantern{240, 132};
inline constexpr Pixel kWick{kLantern.x, kLantern.y + 15};
/// The floor beneath it, which is further than a jump.
inline constexpr Pixel kTop{kLantern.x, 240};
/// The screen that an ending shows.
inline constexpr Rect kPicture = kScreen.movedBy({0, 40});

/// Those of the main road. Each sends an echo, and has an ember.
inline constexpr int kLevelsBelow = 22;

/// The echoes stand in a line on the top, and then pile up: each tier runs in beneath those before it.
inline constexpr int kStepsPerTier = 48;
inline constexpr int kLiftSteps = 4 * kStepsPerTier;
/// Where one of them has its feet, `lift` steps into that. The first is in the middle, and ends uppermost.
[[nodiscard]] Vec2 placeOfBearer(int bearer, int lift);

}  // namespace echoes::gfx::summit
