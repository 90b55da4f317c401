#pragma once

#include <span>

#include "gfx/cutscenes/walk.hpp"
#include "gfx/theme_colours.hpp"

namespace echoes::gfx {

/// The foreground of a tableau, one screen of tiles, and the spirit's way across it.
struct TableauSet {
  world::TileGrid grid;
  std::span<const Footfall> walk;
};

/// Its floors are the same left and right, and its walk ends where it began.
[[nodiscard]] TableauSet titleSet();
[[nodiscard]] TableauSet actCardSet(Theme theme);
/// A summit of steps, the same left and right.
[[nodiscard]] TableauSet endingSet();
/// Its walk alone, from the foot of the steps to their top.
[[nodiscard]] std::span<const Footfall> endingWalk();

}  // namespace echoes::gfx
