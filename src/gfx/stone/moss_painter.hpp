#pragma once

#include "gfx/paint/brush.hpp"
#include "gfx/stone/stone_depth.hpp"
#include "gfx/theme_colours.hpp"

namespace echoes::gfx {

/// Dim plants that stand on floors, behind the stone.
void plantUndergrowth(Brush& brush, const StoneDepth& rock, Theme theme);

/// What lies on floors and hangs from corners and ceilings. It keeps clear of plates, doors, spikes and
/// veils.
void addGrowth(Brush& brush, const StoneDepth& rock, Theme theme);

}  // namespace echoes::gfx
