#include "gfx/effects/rewind_wash.hpp"

#include <cmath>

#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::gfx {

void drawRewindWash(const WorldCanvas& worldCanvas, Pixel heart, float strength) {
  if (strength <= 0) return;
  const Rect view = worldCanvas.view;
  worldCanvas.fill(view, faded(rgb(0x16305c), .34F * strength));
  for (int index = 0; index < 36; ++index) {
    const int length = 16 + hashedBelow(70, index, 1);
    const int x = floorMod(hashedBelow(view.width, index, 2) + worldCanvas.time * (2 + index % 4),
                           view.width + length) -
                  length;
    worldCanvas.fill({view.x + x, view.y + hashedBelow(view.height, index, 3), length, 1},
                     faded(palette::kCyan[3], .16F * strength));
  }
  constexpr int kHours = 12;
  for (int hour = 0; hour < kHours; ++hour) {
    const float angle = toFloat(hour) * kTau / kHours;
    const Vec2 way{std::sin(angle), -std::cos(angle)};
    const float afterglow = 1 - toFloat(floorMod(hour - floorDiv(worldCanvas.time, 4), kHours)) / kHours;
    for (int out = hour % 3 == 0 ? 15 : 17; out < 20; ++out) {
      worldCanvas.dot(heart + (way * toFloat(out)).rounded(),
                      faded(palette::kPaper, strength * (.25F + .75F * afterglow)));
    }
  }
}

}  // namespace echoes::gfx
