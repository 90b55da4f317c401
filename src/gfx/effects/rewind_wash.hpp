#pragma once

#include "gfx/view/world_canvas.hpp"

namespace echoes::gfx {

/// Time running back: the colour drains to blue, and streaks and a clock's hand sweep the wrong way.
/// `strength` is 0..1, and `heart` is the middle of the spirit.
void drawRewindWash(const WorldCanvas& worldCanvas, Pixel heart, float strength);

}  // namespace echoes::gfx
