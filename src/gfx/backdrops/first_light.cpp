// A summit above the clouds: peaks, shrines and flags, and a broken ring that was built to hold the sunrise.
#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/backdrops/building_shapes.hpp"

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

Shade sunrise(float x, float y) {
  const float out = lengthOf(x, y);
  if (out < 19) return lit(9);
  const float halo = 1.5F / (1 + squared(out / 42));
  const float low = smoothstep((y + 90) / 140) * 2.9F * (1 - halo / 1.9F) - .7F;
  if (out > 190) return halo + low;
  return halo + low + when(std::sin(std::atan2(y, x) * 13) > .15F, .42F * (1 - out / 190));
}

/// A mountain, whose snow is lit on the side of the sun.
void peak(Layer& layer, Vec2 apex, float slope, float light) {
  const float height = 215 - apex.y;
  const float sunward = apex.x < kSun.x ? 1 : -1;
  for (int row = 0; row < roundToInt(height); ++row) {
    const float down = toFloat(row);
    const auto wander = [&](int seed) {
      return (fbm(down / 15, apex.x, seed) - .5F) * std::min(down * 1.3F, 26.F);
    };
    const float ridge = wander(6) * 1.3F + down * .12F;
    layer.paint(apex + Vec2{0, down}, {wander(0) - down * slope, 0, wander(3) + down * slope, 0},
                [=](float x, float) -> Shade {
                  const float gully =
                      fbm((x * sunward - down * (x * sunward > ridge ? .5F : -.6F)) / 6, down / 11 + apex.x);
                  const bool snow = gully > .16F + down / height * .7F;
                  return x * sunward > ridge ? light * (snow ? 1.15F - down / height * .6F : .3F)
                                             : when(snow, .55F) - .2F;
                });
  }
}

void cloudSea(Layer& layer, float level, float radius, float light) {
  layer.paint({}, layer.band(level + radius * .4F, level + 60), [](float, float) -> Shade { return 0.F; });
  const int count = roundToInt(640 / (radius * 1.5F));
  for (int i = 0; i <= count; ++i) {
    const float x = -80 + toFloat(i * 7 % (count + 1)) * radius * 1.5F + hashed(i) * radius;
    billow(layer, {x, level + (noise(x / 60, level) - .3F) * radius * 1.2F},
           radius * (.7F + chance(x, level) * .6F), 0, light);
  }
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

/// A stack of rock that widens downward from a rounded top.
void crag(Layer& layer, Vec2 top, float half) {
  for (int row = 0; row < roundToInt(kGround - top.y); ++row) {
    const float down = toFloat(row);
    const auto width = [&](int seed) {
      return std::min(down * 1.1F + 3 + chance(down / 3, top.x, seed) * 4,
                      half + down * .16F + (fbm(down / 13, top.x, seed) - .5F) * 18);
    };
    layer.paint(top + Vec2{0, down}, {-width(0), 0, width(4), 0}, [=](float x, float) -> Shade {
      const float facet = noise((x + top.x + down * .3F) / 6, down / 22);
      const bool snow = noise((x + top.x) / 7, (down - abs(x) * .8F) / 2.5F) > .62F + down / 300;
      return snow ? 1.3F : when(x > facet * 14 - 7, -.4F) + when(facet > .55F, .35F) - when(facet < .3F, .3F);
    });
  }
}

/// A shrine of roofs that sweep up at their ends, each smaller than the one below.
void pagoda(Layer& layer, Vec2 foot, float roofs, float tier) {
  const float height = roofs * tier;
  layer.paint(foot - Vec2{0, height}, {-height, -tier, height, height + 6}, [=](float x, float y) -> Shade {
    if (y < 0) return abs(x) <= when(cycle(y, 3) < 1 && y > -tier * .7F, 1) ? Shade(0.F) : kBare;
    const float level = std::min(floored(y / tier), roofs - 1);
    const float half = tier * (1.05F + level * .24F);
    const float down = (y - level * tier) / tier;
    const float roof = .5F * (1 - squared(1 - std::min(abs(x) / half * 1.15F, 1.2F)));
    if (abs(x) < half && down >= roof - when(abs(x) > half - 2, .12F) && down < .72F)
      return down < roof + .1F && abs(x) < half * .6F ? .7F : -.4F;
    if (abs(x) > half * .5F) return kBare;
    return abs(x) < tier * .12F && down > .74F && down < 1 ? lit(6) : Shade(0.F);
  });
}

void flagLine(Layer& layer, Vec2 from, Vec2 to, float sag) {
  const int length = roundToInt(abs(to.x - from.x));
  for (int step = 0; step <= length; ++step) {
    const float along = toFloat(step) / toFloat(length);
    const Vec2 at = between(from, to, along) + Vec2{0, sag * 4 * along * (1 - along)};
    const float drop = when(step % 8 > 2, 7 - abs(toFloat(step % 8 - 5)) * 2.4F);
    layer.paint(at, {0, 0, 0, drop + 1}, [=](float, float y) {
      return y < 1 || drop == 0 ? Shade(0.F) : accent(toFloat(step / 8 % 4));
    });
  }
}

Layer heights(Rect area, bool ringMended) {
  Layer layer(area, {kSun, 2.3F, 5.2F, 130, 4.5F});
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
  crag(layer, kSun + Vec2{0, 50}, 30);
  layer.paint(kSun, {-80, -80, 80, 80}, [=](float x, float y) { return greatRing(x, y, ringMended); });
  layer.settle({.6F, 160, .9F, .1F});
  cloudSea(layer, 212, 19, 1.1F);
  layer.settle({1.06F, 1000, 1, 0});
  cloudSea(layer, 250, 26, .9F);
  layer.settle({1.04F, 1000, 1, 0});
  return layer;
}

Image far() { return heights(kFar, false).finish(kPaints); }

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
    strut(layer, {0, level + 40}, {side * 78, level}, 1.6F, 0);
    flagLine(layer, {side * 76, level + 2}, {side * 10, level + 62}, 16);
  }
  column(layer, 0, variant);
  layer.settle({.42F});
  return layer.finish(kPaints);
}

/// A hooded keeper, who holds a cold lantern out towards the east.
Shade profile(float x, float y) {
  const float hood = lengthOf((x - 1 + std::min(y - 11, 0.F) * -.35F) / 7, (y - 11) / (y < 11 ? 11.F : 8.F));
  if (hood < 1)
    return lengthOf((x - 4) / 3, (y - 12) / 4.5F) < 1 ? -1.2F : roundShade(x, 9) + when(y < 5, .8F);
  if (lengthOf(x - 22, (y - 37) * .7F) < 3.6F)
    return abs(y - 37) < 3 && abs(x - 22) == 1 ? lit(6) : Shade(0.F);
  const bool sleeve = x > 0 && x < 23 && y > 22 + x * .2F && y < 44 - x * .75F;
  const float half = std::min((y - 14) * 1.6F, 8 + (y - 20) * .14F);
  if (abs(x) > half) return sleeve || (x == 22 && y > 26 && y < 34) ? Shade(.1F) : kBare;
  return roundShade(x, half) * .8F + std::sin(x / half * 8) * .35F * smoothstep((y - 26) / 20);
}

Image crown() {
  Layer layer(kStorey, kNearAir);
  column(layer, 136, 0);
  layer.paint({0, 68}, {-16, 0, 27, 62}, profile);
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
  return summit::heights(kScreen, ringMended).finish(paints);
}

}  // namespace echoes::gfx::design
