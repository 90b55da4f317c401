#include "game/scene_wipe.hpp"

#include <algorithm>
#include <cstdlib>

#include "gfx/paint/palette.hpp"

namespace echoes::game {

void drawCurtain(gfx::Canvas& canvas, float drawn) {
  constexpr int kCell = 30;
  constexpr int kStair = 2;
  // The share of the wipe by which the right edge lags the left.
  constexpr float kLag = .55F;
  const gfx::Rect screen = canvas.bounds();
  for (int left = 0; left < screen.width; left += kCell) {
    const float delay = kLag * gfx::toFloat(left) / gfx::toFloat(screen.width);
    const float grown = drawn <= 1 ? (drawn - delay) / (1 - kLag) : 1 - (drawn - 1 - delay) / (1 - kLag);
    const int radius = gfx::roundToInt(std::clamp(grown, 0.F, 1.F) * kCell);
    if (radius == kCell) {
      canvas.fill({left, 0, kCell, screen.height}, gfx::palette::kInk);
      continue;
    }
    for (int y = 0; y < screen.height; y += kStair) {
      const int reach = std::min(radius - std::abs(y % kCell + 1 - kCell / 2), kCell / 2);
      if (reach > 0) canvas.fill({left + kCell / 2 - reach, y, 2 * reach, kStair}, gfx::palette::kInk);
    }
  }
}

}  // namespace echoes::game
