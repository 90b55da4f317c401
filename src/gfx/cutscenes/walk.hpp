#pragma once

#include <span>

#include "gfx/actors/figures.hpp"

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

}  // namespace echoes::gfx
