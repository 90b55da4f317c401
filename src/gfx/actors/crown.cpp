#include "gfx/actors/crown.hpp"

#include "gfx/paint/shapes.hpp"

namespace echoes::gfx {

void drawCrown(const Easel& easel, Pixel feet) {
  constexpr int kSparks = 5;
  for (int spark = 0; spark < kSparks; ++spark) {
    const float angle = toFloat(spark) / kSparks * kTau + toFloat(easel.time) / 24;
    const Pixel at = feet + Vec{std::cos(angle) * 9, std::sin(angle) * 2.5F - 17}.rounded();
    if (std::sin(angle) < 0) {
      easel.fill({at.x, at.y, 2, 2}, palette::kFire[1]);
      continue;
    }
    easel.fill({at.x - 2, at.y - 1, 5, 3}, palette::kFire[0]);
    easel.fill({at.x - 1, at.y - 2, 3, 5}, palette::kFire[0]);
    easel.fill({at.x - 1, at.y, 3, 1}, palette::kFire[3]);
    easel.fill({at.x, at.y - 1, 1, 3}, palette::kFire[3]);
    easel.dot(at, palette::kGold[4]);
  }
}

}  // namespace echoes::gfx
