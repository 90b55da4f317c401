#include "gfx/paint/mask.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/scenery/tableau.hpp"
#include "gfx/scenery/tableau/logo.hpp"
#include "gfx/scenery/vista/forms.hpp"

namespace echoes::gfx {
namespace {

/// The lantern's portrait in values of a ramp, or below 0 outside it. A unit is a 32nd of the icon's side.
struct Portrait {
  Portrait(float x, float y) {
    const float out = std::abs(x);
    const float glass = vista::squared(vista::squared(x / 7.6F)) + vista::squared(vista::squared(y / 6.6F));
    const bool cap = y < -4 && y > -8 && out < 8 + (y + 5) * 1.3F && out < 8;
    const bool foot = y > 5 && y < 8 && out > 1.5F && out < 5;
    metal = cap || foot;
    eye = y > -1.6F && y < 2 && std::abs(std::abs(x - 1) - 3) < 1.05F;
    if (metal) value = 2.8F - x * .1F - (y > -5 ? 1.F : 0.F);
    if (!metal && glass < 1) value = 4.9F - lengthOf(x + 1, y + 1) * .3F;
  }

  float value = -1;
  bool metal = false;
  bool eye = false;
};

/// The spirit, with its echo behind it, on a tile of night.
Image iconOnGrid(int side) {
  const float unit = toFloat(side) / 32;
  const auto figure = [&](Vec centre, auto colourOf) {
    return Image::painted(side, side, [&](int x, int y) {
      const Portrait portrait((toFloat(x) + .5F) / unit - centre.x, (toFloat(y) + .5F) / unit - centre.y);
      return portrait.value < 0 ? Colour{} : colourOf(portrait, y);
    });
  };
  const Image echo = figure({11, 18}, [&](const Portrait& at, int row) {
    return at.eye ? palette::kCyan[4]
                  : palette::kCyan.nearest(
                        at.metal ? 3 : 4.2F - at.value * .7F + vista::when(side > 16 && row % 2 == 0, .6F));
  });
  const Image spirit = figure({20, 21}, [](const Portrait& at, int /*row*/) {
    return at.eye ? palette::kBronze[0] : (at.metal ? palette::kBronze : palette::kAmber).nearest(at.value);
  });

  Image icon = Image::painted(side, side, [&](int column, int row) {
    const float x = (toFloat(column) + .5F) / unit - 16;
    const float y = (toFloat(row) + .5F) / unit - 16;
    if (lengthOf(std::max(std::abs(x) - 10, 0.F), std::max(std::abs(y) - 10, 0.F)) > 6) return Colour{};
    return infoOf(Theme::Mossgate).haze.dithered(5.4F - lengthOf(x - 3, y + 2) / 5, column, row, .3F);
  });
  icon.blit(echo.outlined(palette::kCyan[0]), -1, -1);
  icon.blit(spirit.outlined(palette::kInk), -1, -1);
  icon.blit(paintTeardropFlame(side * 10 / 32, side * 12 / 32, .1F), side * 15 / 32, side * 2 / 32);
  return icon;
}

}  // namespace

Image paintIcon(int size) {
  // A large icon keeps pixels that can be seen.
  const int times = std::max(1, size / 64);
  const Image icon = iconOnGrid(size / times).enlarged(times);
  const int margin = (size - icon.width()) / 2;
  return icon.cropped({-margin, -margin, size, size});
}

}  // namespace echoes::gfx
