#pragma once

#include "game/context.hpp"

namespace echoes::game {

/// A small plan of the whole screen in play, with the touch controls as they are set, as large as fits
/// `area`.
void drawTouchPreview(gfx::Canvas& canvas, const Context& context, gfx::Rect area);

}  // namespace echoes::game
