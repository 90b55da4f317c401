#pragma once

#include "gfx/view/easel.hpp"

namespace echoes::gfx {

/// The ring of sparks that circles the flame of a spirit who has brought every ember.
void drawCrown(const Easel& easel, Pixel feet);

}  // namespace echoes::gfx
