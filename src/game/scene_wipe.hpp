#pragma once

#include "gfx/canvas.hpp"

namespace echoes::game {

/// The wipe between scenes: diamonds of ink that grow from left to right. `drawn` runs from 0, clear,
/// through 1, all dark, to 2, clear again.
void drawCurtain(gfx::Canvas& canvas, float drawn);

}  // namespace echoes::game
