#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "gfx/decor/decor_painters.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/stone/masonry_painters.hpp"

namespace echoes::gfx::decor {
namespace {

/// Each stands out from its theme's air, and is too dull for a door.
constexpr base::PerTheme<Colour> kDyes{rgb(0x94606c), rgb(0x9c9468), rgb(0xc8b098), rgb(0x9c8c7c),
                                       rgb(0xb07868), rgb(0x587c8c), rgb(0x985460), rgb(0xb89070),
                                       rgb(0x9c6464), rgb(0xa0a0b8)};

Ramp shadesOf(Colour colour, Theme theme) {
  const Colour dark = kThemeColours[theme].stone[1];
  return {mix(dark, colour, .18F), mix(dark, colour, .38F), mix(dark, colour, .58F), mix(dark, colour, .78F),
          colour};
}

/// Of a round thing that is lit from the left: about 1 at its brightest, and 0 at its darkest. `across` is
/// -1..1.
float sideLight(float across) { return 1 - std::abs(across + .45F) / 1.45F; }

}  // namespace

Ramp wornStoneOf(Theme theme) {
  const ThemeColours& colours = kThemeColours[theme];
  const auto worn = [&](int value) {
    return mix(colours.stone.smooth(1.2F + toFloat(value) * 1.12F), colours.haze[value + 2], .3F);
  };
  return {worn(0), worn(1), worn(2), worn(3), worn(4), worn(5)};
}

Image sign(Theme theme, int /*look*/) {
  const Ramp& stone = kThemeColours[theme].stone;
  const Ramp& wood = palette::kWood;
  const Ramp weathered{wood[0], mix(wood[1], stone[3], .3F), mix(wood[2], stone[4], .3F),
                       mix(wood[3], stone[5], .4F)};
  const Image board = spriteFromText(
      "......32...... ....332221.... ..3321111221.. 33212222221221 .122222222221. .12ww2www2w21. "
      ".122222222221. .12www2ww2221. .122222222221. .12w2www2ww21. .122222222221. .011111111110. "
      "......10...... ......21...... ......21...... ......21...... ......21...... ......21...... "
      "......21...... .....2211.....",
      weathered, {{'w', wood[4]}});
  const Image outlined = board.outlined(faded(palette::kInk, .8F));
  return outlined.cropped({0, 0, outlined.width(), outlined.height() - 1});
}

/// The theme's undergrowth in a clump, the nearer plants lighter.
Image plant(Theme theme, int look) {
  const Ramp& moss = kThemeColours[theme].moss;
  const Ramp middle{mix(moss[0], moss[1], .6F), mix(moss[1], moss[2], .6F), moss[2], moss[3], moss[3]};
  const Ramp near{moss[1], moss[2], mix(moss[2], moss[3], .7F), moss[3], moss[4]};
  const int size = 20 + 12 * look;
  Image image(64, 48);
  Brush brush(image);
  const plants::Plant grow = standingPlantOf(theme);
  grow(brush, {27 - 2 * look, 48}, size * 4 / 5, middle);
  grow(brush, {38 + 2 * look, 48}, size * 2 / 3, middle);
  grow(brush, {32, 48}, size, near);
  return image;
}

Image vine(Theme theme, int look) {
  const int size = 16 * (look + 1) - 2;
  Image image(16, 64);
  Brush brush(image);
  const plants::Plant grow = hangingPlantOf(theme);
  grow(brush, {4, 0}, size * 3 / 5, kThemeColours[theme].moss);
  grow(brush, {12, 0}, size * 2 / 5, kThemeColours[theme].moss);
  grow(brush, {8, 0}, size, kThemeColours[theme].moss);
  return image;
}

Image chain(Theme theme, int /*look*/) {
  const std::string link = "...43... ..4..2.. ..4..2.. ..3.12.. ...42... ...41... ...31... ...31... ";
  const std::string hook = "...43... ..4..2.. ...32... ...41... ....31.. .4...31. .41..31. ..4321..";
  return spriteFromText(link + link + link + link + link + hook, wornStoneOf(theme));
}

/// It hangs by a cord and ends in a ragged swallow's tail. It has no device, which would pass for a door's
/// seal.
Image banner(Theme theme, int /*look*/) {
  const Ramp cloth = shadesOf(kDyes[theme], theme);
  const Colour thread = mix(cloth[4], palette::kGold[3], .5F);
  return Image::painted(16, 48, [&](int x, int y) {
    const float across = toFloat(x) - 7.5F;
    const float side = std::abs(across);
    const float hem = 39 + side * 1.7F - hashed(x, 3) * 3;
    if (y < 4) return std::abs(side - toFloat(y) * 1.3F - .5F) < .7F ? cloth[1] : palette::kClear;
    if (side > 5 || toFloat(y) > hem) return palette::kClear;
    if (y == 4 || side > 4) return cloth[across < 0 && y > 4 ? 2 : 1];
    if (y > 6 && y < 38 && (y + floorToInt(side)) % 8 == 4) return mix(cloth[3], thread, .55F);
    const float fold = std::sin(across * 1.1F + std::sin(toFloat(y) * kTau / 16) * .5F);
    return cloth.dithered(2.5F - fold * .6F - std::max(toFloat(y) - 36, 0.F) * .08F, x, y, .3F);
  });
}

Image column(Theme theme, int look) {
  const Ramp stone = wornStoneOf(theme);
  return Image::painted(16, 48, [&](int x, int y) {
    const float across = toFloat(x) - 7.5F;
    const bool capital = look == 1 && y < 6;
    const float half = 5 + std::max(toFloat(capital ? 6 - y : y - 42), 0.F) * .5F;
    const float broken = toFloat(x - 3) * .7F + hashed(x / 2, 9) * 2.5F - 1;
    if (std::abs(across) > half || (look == 0 && toFloat(y) < broken)) return palette::kClear;
    const bool joint = y % 16 == 10 || y == 42 || (look == 1 && y == 6);
    const bool flute = x % 3 == 0 && !capital && y < 42;
    return stone.dithered(.3F + 2.4F * sideLight(across / half) - (joint || flute ? .7F : 0), x, y, .3F);
  });
}

Image statue(Theme theme, int /*look*/) {
  const Ramp stone = wornStoneOf(theme);
  return spriteFromText(
      "..........44433............. ........445544332........... .......45444333332.......... "
      "......4544443311232......... ......4434443100022......... .......324431000032......... "
      "........44431000031......... "
      "........443321012........... .........3332212............ ........443322221........... "
      ".......45443332221.......... ......4554433332221......... ......454434333333321....... "
      "......45433443333333332..... ......4443234443333333344... ......44432233443222221.2... "
      "......4433222233322111..2... ......44333222222211...343.. ......443323322211....34321. "
      "......44332332211.....3lll1. ......44332332221.....3lll1. ......44332333221.....2lll1. "
      "......44323433221......221.. .....454323432221........... .....4443234322211.......... "
      ".....4433234321221.......... .....m432234321221.......... ....4m432334321221.......... "
      "....mm4323443212211......... ....4m322343221m211......... ....3mm22332211mm11......... "
      ".....1111111111111.......... .....3433333222221.......... .....34333m3222221.......... "
      "....334333mm2222211......... ...33333332222222111........",
      stone, {{'l', stone[0]}, {'m', kThemeColours[theme].moss[2]}});
}

Image urn(Theme theme, int look) {
  const Ramp clay = shadesOf(mix(rgb(0xb08068), wornStoneOf(theme)[5], .5F), theme);
  const std::string top = look == 0 ? "......3....... ......32...... .....3321..... ....343221.... "
                                      ".....2110..... .32..3321..11. 3..2343221.1.1 3..34433221..1 "
                                      ".234443332211. "
                                    : "....3......... .32.43........ 3..2431....... 3..34420...... "
                                      ".23444300..1.. ";
  return spriteFromText(top +
                            "..3444333001.. ..1313131010.. ..3131312101.. ..3443332211.. ...34332211... "
                            "...33322110... ....322110.... .....2110..... .....3210..... ....332110....",
                        clay);
}

/// Leaded, and lit from within: with the sky in it, it would pass for a way through.
Image window(Theme theme, int /*look*/) {
  const Ramp stone = wornStoneOf(theme);
  const Ramp glass = shadesOf(mix(palette::kGold[2], kThemeColours[theme].haze[7], .2F), theme);
  return Image::painted(16, 32, [&](int x, int y) {
    const float across = toFloat(x) - 7.5F;
    const float out = std::max(archDistance(across, toFloat(y) - 14, 5, 2), toFloat(y) - 27.5F);
    if (out > 2) return palette::kClear;
    if (out > 0) return stone[(across < 0 ? 3 : 2) - (y % 5 == 0 ? 1 : 0)];
    if (out > -.9F || std::abs(across) < 1 || y == 15) return stone[0];
    const bool lead = (x + y) % 4 == 0 || floorMod(x - y, 4) == 0;
    return glass.smooth(1.6F + toFloat(y) * .08F - (lead ? 1.6F : 0));
  });
}

}  // namespace echoes::gfx::decor
