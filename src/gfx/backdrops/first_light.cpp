// A summit above the clouds: peaks, shrines and flags, and a broken ring that was built to hold the sunrise.
#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace summit {
namespace {

constexpr Ramp kHaze = kThemeColours[Theme::FirstLight].haze;
constexpr Ramp kFullDay{0x30305c, 0x404074, 0x54528c, 0x7464a0, 0xa478a4,
                        0xd4909c, 0xf4b08c, 0xffd494, 0xffeeb8, 0xfffff0};
constexpr Ramp kDaybreak{0x2a2450, 0x383066, 0x4a3c7c, 0x644a8c, 0x865a94,
                         0xb06c94, 0xdc888c, 0xf8b088, 0xffdca0, 0xfffce4};
/// Faded flags.
constexpr Ramp kCloth{0x6c4464, 0x3c5c84, 0x80687c, 0x3c6470};
constexpr Paints kPaints{kHaze, kCloth, rgb(0x2c5078)};
constexpr Air kAir{kSun, 2.3F, 5.2F, 130, 4.5F};

Shade sunrise(float x, float y) {
  const float out = lengthOf(x, y);
  if (out < 19) return lit(9);
  const float halo = 1.5F / (1 + squared(out / 42));
  const float low = smoothstep((y + 90) / 140) * 2.9F * (1 - halo / 1.9F) - .7F;
  if (out > 190) return halo + low;
  return halo + low + when(std::sin(std::atan2(y, x) * 13) > .15F, .42F * (1 - out / 190));
}

Shade greatRing(float x, float y, bool mended) {
  const float out = lengthOf(x, y);
  if (out < 45 || out > 80) return kBare;
  const float turn = cycle(std::atan2(x, -y) / kTau * 24 + .5F, 24);
  const float stone = floored(turn);
  // Three stones have left their places, and hang in the air beside the gap.
  const float loosed = when(!mended && stone >= 2 && stone <= 4, 5 + chance(stone) * 10);
  const float across = out - 52 - loosed;
  const float offMiddle = abs(cycle(turn, 1) - .5F) * 15;
  if (loosed == 0 && abs(out - 47.5F) < .8F && (mended || stone > 6 || stone < 1)) return .6F;
  if (across < 0 || (loosed > 0 && offMiddle > 6)) return kBare;
  if (across > 13)
    return loosed == 0 && cycle(stone, 2) < 1 && offMiddle < (23 - across) * .4F ? Shade(0.F) : kBare;
  if (across < 1.3F) return lit(8);
  if (offMiddle > 6.9F) return -.6F;
  const bool rune =
      abs(across - 7) < 3 && offMiddle < 2.6F && chance(offMiddle / 1.3F + stone * 3, across / 1.5F) > .45F;
  return rune ? lit(7) : Shade(.4F - across * .05F);
}

Layer heights(Rect area, Landmark landmark, bool ringMended) {
  Layer layer(area, kAir);
  layer.paint(kSun, {-320, -132, 320, 90}, sunrise);
  stars(layer, 90, 30);
  layer.settle({1, 1000, 1, 0});
  for (const Vec2 centre :
       {Vec2{120, 52}, {372, 66}, {420, 24}, {30, 78}, {170, 14}, {500, 52}, {-30, 30}, {322, 104}}) {
    streakCloud(layer, centre, 40 + chance(centre.x) * 30, 5);
  }
  layer.settle({1.08F, 1000, 1, 0});
  for (const Vec2 apex : {Vec2{168, 122}, {316, 126}, {60, 104}, {452, 110}, {-40, 96}})
    peak(layer, apex, 1.3F, .8F);
  layer.settle({.9F, 120, 1, 0});
  cloudSea(layer, 156, 8, 1.3F);
  layer.settle({1.12F, 1000, 1, 0});
  for (const Vec2 apex : {Vec2{104, 82}, {392, 72}, {6, 108}, {530, 92}}) peak(layer, apex, .85F, 2.7F);
  layer.settle({.76F, 130, 1, 0});
  cloudSea(layer, 182, 13, 1.2F);
  layer.settle({1.05F, 1000, 1, 0});
  if (landmark == Landmark::Present) {
    crag(layer, kSun + Vec2{0, 50}, 30);
    layer.paint(kSun, {-80, -80, 80, 80}, [=](float x, float y) { return greatRing(x, y, ringMended); });
  }
  layer.settle({.6F, 160, .9F, .1F});
  cloudSea(layer, 212, 19, 1.1F);
  layer.settle({1.06F, 1000, 1, 0});
  cloudSea(layer, 250, 26, .9F);
  layer.settle({1.04F, 1000, 1, 0});
  return layer;
}

Image far(Landmark landmark) { return heights(kFar, landmark, false).finish(kPaints); }

Image middle() {
  Layer layer(kMiddle, {{240, 60}, 5.6F, .4F, 300, 4.2F});
  flagLine(layer, {-128, 144}, {10, 156}, 20);
  flagLine(layer, {372, 186}, {556, 124}, 24);
  for (const Vec2 top : {Vec2{-130, 176}, {10, 196}, {132, 208}, {370, 212}, {560, 186}}) {
    for (const float aside : {-27.F, 22.F, 31.F})
      conifer(layer, top + Vec2{aside, abs(aside) - 36 + chance(top.x, aside) * 12}, 36);
    crag(layer, top - Vec2{0, 8}, 24);
  }
  pagoda(layer, {-130, 180}, 3, 14);
  pagoda(layer, {10, 200}, 4, 13);
  pagoda(layer, {370, 216}, 3, 12);
  pagoda(layer, {560, 190}, 5, 14);
  layer.settle({.42F, 222, .7F, .2F});
  return melted(layer.finish(kPaints));
}

/// Drums of stone, carved with suns and rimed on the windward side.
void column(Layer& layer, float top, int variant) {
  layer.paint({}, {-17, top, 17, 256}, [=](float x, float y) -> Shade {
    const float drum = cycle(y, 64);
    const float fromJoint = std::min(drum, 64 - drum);
    if (abs(x) >
        11 + std::min(fromJoint, 3.F) + noise(y / 9, when(x < 0, 3)) * std::min(fromJoint * .3F, 2.F))
      return kBare;
    if (fromJoint < 1) return -.7F;
    const float disc = lengthOf(x, drum - 32);
    const bool carved = chance(y / 64, toFloat(variant)) < .6F &&
                        (abs(disc - 8) < .6F || disc < 3 || (x == 0 && disc > 8 && disc < 22));
    const bool rime = x < -13 + noise(y / 5, x / 3) * 5;
    return roundShade(x, 15) * .9F + when(carved, -.7F) + when(rime, .9F);
  });
}

Image storey(int variant) {
  Layer layer(kStorey, kNearAir);
  const float side = variant % 2 == 0 ? -1.F : 1.F;
  const float level = 40 + toFloat(variant) * 22;
  if (variant != 2) {
    strut(layer, {0, level + 40}, {side * 78, level}, 1.6F);
    flagLine(layer, {side * 76, level + 2}, {side * 10, level + 62}, 16);
  }
  column(layer, 0, variant);
  layer.settle({.42F});
  return layer.finish(kPaints);
}

Image crown() {
  Layer layer(kStorey, kNearAir);
  column(layer, 136, 0);
  keeperStatue(layer, {{0, 130}});
  layer.paint({0, 130}, {-20, 0, 20, 12}, [](float x, float y) -> Shade {
    return abs(x) < 20 - abs(y - 4) * .9F ? Shade(roundShade(x, 20) - when(cycle(y, 5) > 3, .6F)) : kBare;
  });
  layer.settle({.42F});
  return layer.finish(kPaints);
}

Image crane(int frame) { return paintBird(kHaze[4], frame); }

constexpr std::array<Pixel, 5> kSkein{{{150, 60}, {139, 55}, {140, 66}, {128, 51}, {129, 72}}};
constexpr std::array kMovers{MovingPart{"birds", "a far crane's wingbeat", kBird.width, kBird.height,
                                        kBirdFrames, crane, 12, kSkein, .12F}};

constexpr BackdropDesign kDesign{
    far,
    kAir,
    kPaints,
    &kFirstLightVistas,
    middle,
    storey,
    kMovers,
    {kSun, .05F, 20, 42, .09F},
    faded(rgb(0xa04c78), .25F),
    {nullptr, ""},
    {{"0", "0", "1", "1", "21 11", "12 11"}, {0xb4c4e4, 0xd6e2f4, 0xffffff}, 110, {.45F, .42F}, 7},
    crown};

}  // namespace
}  // namespace summit

const BackdropDesign& firstLight() { return summit::kDesign; }

Image daybreak(bool ringMended) {
  Paints paints = summit::kPaints;
  paints.haze = ringMended ? summit::kFullDay : summit::kDaybreak;
  return summit::heights(kScreen, Landmark::Present, ringMended).finish(paints);
}

}  // namespace echoes::gfx::design
