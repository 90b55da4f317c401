#pragma once

#include "gfx/view/world_canvas.hpp"

namespace echoes::gfx {

struct GreatLantern {
  /// The middle of its glass.
  Pixel at;
  /// How far it has caught, 0..1.
  float blaze = 0;
  /// Under 1 it is far off, and only ever cold.
  float scale = 1;
};

/// Frame 0 is cold, and 1 is lit.
[[nodiscard]] Image paintGreatLantern(int frame);

/// With its chain, up to the top of the view.
void drawGreatLantern(const WorldCanvas& canvas, const GreatLantern& lantern);
/// Its light on the sky. `strength` is 0..1.
void drawGreatGlow(const WorldCanvas& canvas, Pixel lantern, float strength);
/// How far it has caught, so many steps after it was lit.
[[nodiscard]] float blazeAfter(int steps);
/// Rings of light that spread from it as it catches, as the ripples do from the logo.
void drawPeals(const WorldCanvas& canvas, Pixel lantern, int sinceLit);

}  // namespace echoes::gfx
