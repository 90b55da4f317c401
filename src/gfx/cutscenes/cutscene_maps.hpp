#pragma once

#include <span>

#include "gfx/actors/figures.hpp"
#include "gfx/cutscenes/scripted_run.hpp"
#include "gfx/theme_colours.hpp"

namespace echoes::gfx {

/// Where a figure's feet are at a step, and how high it hops on its way there.
struct WalkKeyframe {
  int time;
  Pixel feet;
  int hop = 0;
};

/// A figure that goes from one keyframe to the next. Before the first and after the last, it stands.
[[nodiscard]] Figure figureOnWalk(std::span<const WalkKeyframe> walk, int time);

inline constexpr world::EchoKind kReflected{world::Tile::Shrine};
/// The same figure in a mirror down the middle of the screen.
[[nodiscard]] Figure mirroredOnScreen(Figure figure);

/// The foreground of a cutscene, one screen of tiles, and the spirit's way across it.
struct CutsceneMap {
  world::TileGrid grid;
  std::span<const WalkKeyframe> walk;
  /// If there are any, they play the map as a `ScriptedRun`, and there is no walk.
  std::span<const HeldKeys> keys;
};

/// Its floors are the same left and right, and its walk ends where it began.
[[nodiscard]] CutsceneMap titleMap();
[[nodiscard]] CutsceneMap actCardMap(Theme theme);

}  // namespace echoes::gfx
