#include "game/play/staged_picture.hpp"

#include "gfx/paint/palette.hpp"

namespace echoes::game {

void StagedPicture::draw(gfx::Canvas& canvas, const Stage& stage, const gfx::Ramp& air,
                         const std::function<void()>& drawing) const {
  constexpr int kBands = 12;
  const gfx::Rect screen = canvas.bounds();
  const gfx::Rect picture = stage.picture;
  if (picture == gfx::kScreen && screen == gfx::kScreen) {
    drawing();
    return;
  }
  canvas.drawInto(inset_, drawing);
  for (int band = 0; band < kBands; ++band) {
    const int top = screen.height * band / kBands;
    const gfx::Colour haze = air.smooth(2 * gfx::toFloat(band) / kBands);
    canvas.fill({0, top, screen.width, screen.height * (band + 1) / kBands - top},
                gfx::mix(gfx::palette::kInk, haze, .6F));
  }
  // With fewer than two of the screen's pixels to each of its own, uneven ones would show.
  const bool small = picture.width * canvas.zoom() < 2 * gfx::kScreen.width;
  canvas.drawScaled(inset_, gfx::kScreen, picture, {.smooth = small});
  canvas.outline(picture.grownBy(1), gfx::palette::kBronze[1]);
  canvas.outline(picture.grownBy(2), gfx::palette::kInk);
}

}  // namespace echoes::game
