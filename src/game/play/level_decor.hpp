#pragma once

#include "content/level/level_file.hpp"
#include "gfx/decor/level_decor.hpp"

namespace echoes::game {

/// A keeper's walk stops after this many steps of its script.
inline constexpr world::Steps kLongestKeeperWalk = 30 * world::kStepsPerSecond;

/// Each keeper's walk is played here, once, in a world of its own. What is off the map is not seen.
[[nodiscard]] gfx::LevelDecor decorOf(const content::LevelFile& file, bool secretFound = false);

}  // namespace echoes::game
