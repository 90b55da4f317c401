#pragma once

#include "gfx/paint/brush.hpp"
#include "gfx/stone/stone_depth.hpp"
#include "gfx/theme_colours.hpp"

namespace echoes::gfx {

/// Sets dim carvings deep in thick walls, too far from the air to be taken for anything that is played with.
void buryRelics(Brush& brush, const StoneDepth& rock, Theme theme);

}  // namespace echoes::gfx
