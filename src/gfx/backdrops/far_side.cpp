// The mountain's night side: its peak has split and come adrift, under a sun that is always eclipsed.
#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace nightside {
namespace {

constexpr Ramp kHaze = kThemeColours[Theme::FarSide].haze;
constexpr Vec2 kEclipse{240, 66};
constexpr Ramp kStarlight{0x585080, 0x9088a0, 0xc8c0b8, 0xf8f0d0};
constexpr Paints kPaints{kHaze, kStarlight, rgb(0x2c5890), .55F};
constexpr Air kAir{{240, 78}, 2, 4.7F, 120, 3.7F};
constexpr Rect kMeteor{0, 0, 26, 5};

/// A river of faint stars, with dark lanes in it.
Shade galaxy(float x, float y) {
  const float off = (y - 86 + (x - 240) * .3F) / 52;
  if (abs(off) > 1.4F) return kBare;
  const float cloud = fbm(x / 44, (y + x * .3F) / 20, 3);
  const float glow =
      (1 - squared(off / 1.4F)) * (cloud * 3.2F - .5F) - when(abs(off + cloud * 1.6F - .8F) < .1F, .7F);
  if (chance(x, y) < glow * .016F) return 3.F;
  return glow + bayer(floorToInt(x), floorToInt(y)) * .4F > 1.1F ? foliage(glow) : Shade(glow);
}

Shade eclipse(float x, float y) {
  const float out = lengthOf(x, y) - 33;
  if (out < 0) return lit(1.5F + when(lengthOf(x + 4, y - 3) > 34, .7F));
  const float turn = (std::atan2(x, y) / kTau + .5F) * 36;
  const float streamer = 7 + squared(wrappedNoise(turn, 0, {36, 1})) * 30;
  if (out < 2 || lengthOf(x - 24, y + 24) < 5) return lit(9);
  return out < streamer ? lit(8.7F - std::sqrt(out / streamer) * 2.3F) : kBare;
}

/// Half of the peak, with a stair and a shrine still on it.
void halfPeak(Layer& layer, const Placing& place) {
  floatingRock(layer, {place({44, 58}), 46, place.facing, place.turn}, 1.5F, 1);
  cutOut(layer, place,
         {{6, -26},
          {20, -8},
          {27, -12},
          {46, 20},
          {56, 18},
          {90, 58},
          {40, 66},
          {-2, 58},
          {6, 40},
          {-1, 26},
          {8, 10},
          {2, -4}},
         0.F);
  cutOut(layer, place,
         {{6, -26}, {13, 2}, {22, 16}, {16, 34}, {24, 62}, {-2, 58}, {6, 40}, {-1, 26}, {8, 10}, {2, -4}},
         1.1F);
  cutOut(layer, place, {{27, -12}, {33, 22}, {48, 40}, {44, 64}, {36, 42}, {26, 26}}, .5F);
  cutOut(layer, place, {{6, -26}, {20, -8}, {16, -9}, {15, 2}, {10, -5}, {6, 4}, {2, -4}}, lit(7.5F));
  spire(layer, place({68, 4}), 4, 36);
  for (int lamp = 0; lamp < 7; ++lamp) {
    const float down = toFloat(lamp);
    disc(layer, place({36 + down * 5 + std::sin(down * 1.7F) * 7, 16 + down * 6.5F}), .9F,
         accent(3 - down * .25F));
  }
}

void debris(Layer& layer, int count, float size, int seed) {
  for (int i = 0; i < count; ++i) {
    const Vec2 at{-80 + (toFloat(i) + hashed(i, 0, seed)) * 640 / toFloat(count),
                  -10 + hashed(i, 1, seed) * 220};
    if (abs(at.x - kEclipse.x) < 90 + size * 2 && at.y < 170) continue;
    floatingRock(layer, {at, size * (.5F + hashed(i, 2, seed)), 1, hashed(i, 3, seed) - .5F}, 1.5F, 1.2F);
  }
}

Image far(Landmark landmark) {
  Layer layer(kFar, kAir);
  sky(layer, .7F, 60);
  layer.paint({}, layer.everywhere(), galaxy);
  stars(layer, 520, 270);
  if (landmark == Landmark::Present) layer.paint(kEclipse, {-72, -72, 72, 72}, eclipse);
  layer.settle({1, 190, .8F, 0});
  debris(layer, 46, 6, 1);
  layer.settle({.8F, 170, 1, .1F});
  debris(layer, 15, 17, 2);
  layer.settle({.64F, 180, .9F, .2F});
  if (landmark == Landmark::Present) {
    halfPeak(layer, {{220, 100}, 1, -1, -.16F});
    halfPeak(layer, {{262, 112}, .94F, 1, .2F});
    for (int i = 0; i < 7; ++i)
      floatingRock(layer,
                   {{232 + hashed(i) * 16, 116 + toFloat(i) * 13}, 3 + hashed(i, 1) * 3, 1, toFloat(i)}, 1.5F,
                   2);
    layer.settle({.48F, 175, .9F, .35F});
  }
  return layer.finish(kPaints);
}

/// What is left of an arch, on a rock that has tipped.
void driftingArch(Layer& layer, const Placing& place) {
  for (int stone = 0; stone < 11; ++stone) {
    const float angle = toFloat(std::max(stone - 3, 0)) * .36F - kPi / 2;
    const float loosed = when(stone > 7, toFloat(stone - 7) * 3);
    const Vec2 at = around({0, -26}, 19 + loosed, angle) + Vec2{0, toFloat(std::max(3 - stone, 0)) * 8};
    cutOut(layer, {place(at), 1, 1, place.turn + angle * place.facing + loosed * .1F},
           {{-3.4F, -5}, {3.4F, -5}, {3, 4}, {-3, 4}}, hashed(stone) * .6F);
  }
  floatingRock(layer, {place.origin, 40, place.facing, place.turn}, 1.6F, 1);
}

Image middle() {
  Layer layer(kMiddle, {{240, 60}, 5.4F, .4F, 300, 3.2F});
  slackRope(layer, {-130, 176}, {0, 206}, 22);
  slackRope(layer, {440, 214}, {580, 164}, 24);
  driftingArch(layer, {{-140, 172}, 1, 1, -.25F});
  driftingArch(layer, {{14, 204}, 1, -1, .3F});
  driftingArch(layer, {{590, 160}, 1, -1, .22F});
  floatingRock(layer, {{430, 212}, 34, 1, -.3F}, 1.6F, 1);
  for (int i = 0; i < 18; ++i)
    floatingRock(layer, {{-190 + toFloat(i) * 49, 206 + hashed(i) * 50}, 5 + hashed(i, 1) * 8, 1, toFloat(i)},
                 1.5F, 1);
  layer.settle({.45F, 230, .6F, .25F});
  return melted(layer.finish(kPaints));
}

/// The drums of a column have drifted apart, and only the chain through them keeps them in line.
Image storey(int variant) {
  Layer layer(kStorey, kNearAir);
  for (int link = 0; link < 16; ++link) {
    const Vec2 centre{0, toFloat(link) * 16 + 8};
    hoop(layer, centre, {3, 6}, 0, 1, .2F);
    strut(layer, centre + Vec2{0, 5}, centre + Vec2{0, 11}, 1, .5F);
  }
  strut(layer, {0, -5}, {0, 3}, 1, .5F);
  for (int drum = 0; drum < 3; ++drum) {
    const float luck = hashed(drum, variant, 2);
    const Placing place{
        {luck * 8 - 4, 46 + toFloat(drum) * 82}, 1, drum % 2 == 0 ? 1.F : -1.F, luck * .6F - .3F};
    cutOut(layer, place, {{-15, -22}, {-6, -30}, {1, -24}, {15, -32}, {15, 20}, {7, 29}, {-2, 23}, {-15, 31}},
           0.F);
    for (const float flute : {-10.F, -3.F, 4.F, 11.F})
      strut(layer, place({flute * place.facing, -19}), place({flute * place.facing, 19}), 1,
            .3F - flute * .05F);
    floatingRock(layer, {place({30 + luck * 24, luck * 40 - 20}), 4 + luck * 5, 1, luck * 9}, 1.5F, .9F);
  }
  layer.settle({.44F, 1000, 1, .4F});
  return layer.finish(kPaints);
}

Image meteor(int /*frame*/) {
  return Image::painted(kMeteor.width, kMeteor.height, [](int x, int y) {
    const float along = toFloat(x) / kMeteor.width;
    return std::abs(y - 2) <= (x > 21 && x < 25 ? 1 : 0) ? faded(kHaze[8], along * along * (y == 2 ? 1 : .4F))
                                                         : Colour{};
  });
}

constexpr std::array<Pixel, 1> kCometCorner{{{60, 14}}};
constexpr std::array kMovers{
    MovingPart{"comet", "a far comet", kMeteor.width, kMeteor.height, 1, meteor, 1, kCometCorner, .22F}};

constexpr BackdropDesign kDesign{far,
                                 kAir,
                                 kPaints,
                                 &kFarSideVistas,
                                 middle,
                                 storey,
                                 kMovers,
                                 {kEclipse + Vec2{0, 34}, 0, 12, 50, .14F},
                                 faded(rgb(0x302070), .26F),
                                 {nullptr, ""},
                                 {{"0", "1", "1", "2", ".0. 020 .0.", "..0.. ..1.. 01210 ..1.. ..0.."},
                                  {0x6c60b0, 0xa4a0d8, 0xf8f0d0},
                                  44,
                                  {-.05F, -.02F},
                                  16}};

}  // namespace
}  // namespace nightside

const BackdropDesign& farSide() { return nightside::kDesign; }

}  // namespace echoes::gfx::design
