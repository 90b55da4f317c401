#include "gfx/backdrops/building_shapes.hpp"
#include "gfx/cutscenes/cutscene.hpp"
#include "gfx/cutscenes/logo.hpp"
#include "gfx/paint/mask.hpp"
#include "gfx/paint/palette.hpp"

namespace echoes::gfx {
namespace {

/// The lantern's portrait in values of a ramp, or below 0 outside it. A unit is a 32nd of the icon's side.
struct Portrait {
  Portrait(float x, float y) {
    const float out = std::abs(x);
    const float glass =
        design::squared(design::squared(x / 7.6F)) + design::squared(design::squared(y / 6.6F));
    const bool cap = y < -4 && y > -8 && out < 8 + (y + 5) * 1.3F && out < 8;
    const bool foot = y > 5 && y < 8 && out > 1.5F && out < 5;
    metal = cap || foot;
    eye = y > -1.6F && y < 2 && std::abs(std::abs(x - 1) - 3) < 1.05F;
    glint = eye && y < -.6F && design::fromNearest(x - 4, 6) < 0;
    cheek = y > 2.4F && y < 3.6F && std::abs(std::abs(x - 1) - 4.8F) < 1.1F;
    if (cap) value = y > -5 ? 1.3F - x * .05F : 2.3F - x * .12F + design::when(y < -7, .5F);
    if (foot) value = 1.9F - x * .06F - design::when(y < 6, .6F);
    if (!metal && glass < 1) value = 4.9F - lengthOf(x + .5F, y) * .24F - glass * .9F;
  }

  float value = -1;
  bool metal = false;
  bool eye = false;
  bool glint = false;
  bool cheek = false;
};

/// The spirit, with its echo behind it, on a tile of night.
Image iconOnGrid(int side) {
  const float unit = toFloat(side) / 32;
  const auto figure = [&](Vec2 centre, auto colourOf) {
    return Image::painted(side, side, [&](int x, int y) {
      const Portrait portrait((toFloat(x) + .5F) / unit - centre.x, (toFloat(y) + .5F) / unit - centre.y);
      return portrait.value < 0 ? Colour{} : colourOf(portrait, y);
    });
  };
  const Image echo = figure({9, 15}, [&](const Portrait& at, int row) {
    return at.eye ? palette::kCyan[4]
                  : palette::kCyan.smooth(at.metal
                                              ? 1 + at.value * .7F
                                              : std::max(1.F, 4.4F - design::floored(at.value + .5F) * .85F) +
                                                    design::when(side > 16 && row % 2 == 0, .35F));
  });
  const Image spirit = figure({21, 22}, [&](const Portrait& at, int /*row*/) {
    if (at.eye) return at.glint && side >= 48 ? palette::kWhite : palette::kBronze[0];
    if (at.cheek && side > 16) return palette::kLetters[0][3];
    return (at.metal ? palette::kBronze : palette::kAmber).nearest(at.value);
  });

  Image icon = Image::painted(side, side, [&](int column, int row) {
    const float x = (toFloat(column) + .5F) / unit - 16;
    const float y = (toFloat(row) + .5F) / unit - 16;
    if (lengthOf(std::max(std::abs(x) - 10, 0.F), std::max(std::abs(y) - 10, 0.F)) > 6) return Colour{};
    return kThemeColours[Theme::Mossgate].haze.dithered(5.4F - lengthOf(x - 3, y + 2) / 5, column, row, .3F);
  });
  icon.blit(echo.outlined(palette::kCyan[0]), -1, -1);
  icon.blit(spirit.outlined(palette::kInk), -1, -1);
  icon.blit(paintTeardropFlame(side * 10 / 32, side * 12 / 32, .1F, palette::kAmber), side * 16 / 32,
            side * 3 / 32);
  icon.blit(paintTeardropFlame(side * 6 / 32, side * 7 / 32, .3F, palette::kCyan), side * 6 / 32, side / 32);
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
