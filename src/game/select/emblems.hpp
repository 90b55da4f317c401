#pragma once

#include "game/select/catalogue.hpp"

namespace echoes::game {

/// What stands for a listing that is not a level to play: a padlock, a cross. It goes over the picture that
/// fills `area`, if there is one. `scale` is 1 or 2.
void drawEmblem(gfx::Canvas& canvas, const gfx::Art& art, const Listing& listing, gfx::Rect area, int scale);

/// The ember if it is found, and otherwise its shadow. Frame 1 has no glint to be taken for a dot.
void drawEmberMark(gfx::Canvas& canvas, const gfx::Art& art, gfx::Pixel middle, bool found, int frame = 1);

}  // namespace echoes::game
