#pragma once

#include <span>

#include "gfx/cutscenes/walk.hpp"
#include "gfx/theme_colours.hpp"

namespace echoes::gfx {

/// The foreground of a cutscene, one screen of tiles, and the spirit's way across it.
struct CutsceneMap {
  world::TileGrid grid;
  std::span<const WalkKeyframe> walk;
};

/// Its floors are the same left and right, and its walk ends where it began.
[[nodiscard]] CutsceneMap titleMap();
[[nodiscard]] CutsceneMap actCardMap(Theme theme);
/// A summit of steps, the same left and right.
[[nodiscard]] CutsceneMap endingMap();
/// Its walk alone, from the foot of the steps to their top.
[[nodiscard]] std::span<const WalkKeyframe> endingWalk();

}  // namespace echoes::gfx
