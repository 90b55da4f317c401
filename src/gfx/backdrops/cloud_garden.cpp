// Terraces gone wild on pinnacles in a sea of cloud, under a low sun.
#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace garden {
namespace {

constexpr Ramp kHaze = kThemeColours[Theme::CloudGarden].haze;
constexpr Vec2 kGate{240, 72};
constexpr Ramp kPoppies{0x84504c, 0xb86c58, 0xe09870};
constexpr Paints kPaints{kHaze, kPoppies, rgb(0x3c8030), .45F};
constexpr Air kAir{kGate, 3.2F, 4.7F, 140, 4.6F};

void flowerBed(Layer& layer, Vec2 centre, float radius) {
  leafClump(layer, centre, radius, .7F);
  for (int bloom = 0; bloom < 4; ++bloom) {
    const float luck = chance(centre.x, toFloat(bloom));
    disc(layer, around(centre, radius * .7F, luck * 4 - 2), .8F, accent(luck * 2.4F));
  }
}

/// An arcaded wall, which bushes overflow.
void terrace(Layer& layer, Vec2 top, float half, float height) {
  layer.paint(top, {-half, 0, half, height}, [=](float x, float y) -> Shade {
    const float round = std::asin(x / (half + 1)) * half;
    const float opening = archDistance(fromNearest(round, 15), y - 12, 4.5F, 1);
    if (opening < 0 && y < height - 2) return -.9F;
    return roundShade(x, half) + .3F + when(opening < 1.5F || y < 3, .4F);
  });
  for (int bush = 0; toFloat(bush) * 12 < half * 2 + 6; ++bush) {
    const float luck = chance(top.y, toFloat(bush));
    const Vec2 at = top + Vec2{toFloat(bush) * 12 - half, -luck * 3};
    if (luck > .5F) creeper(layer, at, 6, height * 1.7F);
    flowerBed(layer, at, 3.5F + luck * 4);
  }
}

/// A round gate that leads nowhere.
void moonGate(Layer& layer, Vec2 centre, float radius) {
  layer.paint(centre, {-radius - 7, -radius - 7, radius + 7, radius + 7}, [=](float x, float y) -> Shade {
    const float out = lengthOf(x, y) - radius;
    if (out < 0 || out > 6.5F) return kBare;
    return cycle(std::atan2(x, y) * radius, 7) < 1 ? -.5F : when(out < 1.5F, .7F) + .2F;
  });
  for (const float angle : {-1.5F, -1.F, -.5F, .9F}) flowerBed(layer, around(centre, radius + 5, angle), 5);
  creeper(layer, around(centre, radius + 2, -.6F), 7, radius * 1.3F);
}

void hangingGarden(Layer& layer) {
  disc(layer, kGate - Vec2{0, 14}, 19, lit(9));
  for (const float side : {-1.F, 1.F}) {
    limb(layer, {240 + side * 60, 140}, {240 + side * 134, 132}, {2, 2}, side * 12);
    pinnacle(layer, {240 + side * 136, 116 + side * 8}, 17, .6F);
  }
  broadTree(layer, {298, 62}, 25, .5F);
  cypress(layer, {192, 52}, 52);
  cypress(layer, {178, 70}, 44);
  layer.settle({.62F, 140, 1, .14F});
  pinnacle(layer, {240, 130}, 58, .6F);
  moonGate(layer, kGate - Vec2{0, 14}, 26);
  terrace(layer, {240, 88}, 40, 22);
  terrace(layer, {236, 110}, 64, 22);
  terrace(layer, {242, 132}, 86, 22);
  for (int root = 0; root < 9; ++root)
    fang(layer, {172 + toFloat(root) * 17.5F, 154}, 15, 22 + hashed(root) * 26);
  layer.settle({.52F, 160, .9F, .16F});
  cascade(layer, {274, 116}, 2, 100, 7.6F);
  cascade(layer, {196, 138}, 1.5F, 80, 7.2F);
  layer.settle({1, 160, 1});
}

Image far(Landmark landmark) {
  Layer layer(kFar, kAir);
  sky(layer, 1.2F, 64);
  layer.settle({1, 1000, 1, 0});
  for (int puff = 0; puff < 44; ++puff) {
    const float x = -80 + toFloat(puff * 17 % 44) * 15;
    billow(layer, {x, 140 - std::min(abs(x - 240) * .5F, 110.F) * (1 - toFloat(puff) / 44)},
           15 + hashed(puff) * 12, -.1F, 1.1F);
  }
  // The clouds are kept dark, or they would be taken for mist.
  layer.settle({.8F, 110, .4F, 0});
  for (int i = 0; i < 13; ++i)
    pinnacle(layer, {-66 + toFloat(i) * 50 + hashed(i) * 20, 86 + hashed(i, 1) * 44 + when(i / 3 == 2, 20)},
             9, .1F);
  layer.settle({.86F, 115, 1, .05F});
  cloudSea(layer, 166, 9, .9F);
  layer.settle({.8F, 1000, 1, 0});
  for (const Vec2 top : {Vec2{52, 48}, {-30, 76}, {436, 62}, {520, 36}}) pinnacle(layer, top, 21, .4F);
  layer.settle({.72F, 135, 1, .12F});
  cloudSea(layer, 190, 13, .9F);
  layer.settle({.76F, 1000, 1, 0});
  if (landmark == Landmark::Present) hangingGarden(layer);
  cloudSea(layer, 216, 17, .8F);
  layer.settle({.76F, 1000, 1, 0});
  cloudSea(layer, 252, 24, .7F);
  layer.settle({.76F, 1000, 1, 0});
  return layer.finish(kPaints);
}

/// A tree that was once clipped into balls.
void topiary(Layer& layer, Vec2 top, float radius) {
  strut(layer, top, top + Vec2{0, radius * 6}, 1);
  for (const float ball : {0.F, 1.F, 2.F})
    leafClump(layer, top + Vec2{0, ball * radius * 1.7F}, radius * (.6F + ball * .2F), .5F);
}

Image middle() {
  Layer layer(kMiddle, {{240, 60}, 5.7F, .4F, 300, 4});
  for (const float sag : {0.F, 7.F}) {
    slackRope(layer, {-130, 182 + sag}, {16, 198 + sag}, 18);
    slackRope(layer, {420, 206 + sag}, {580, 172 + sag}, 20);
  }
  moonGate(layer, {-134, 158}, 17);
  moonGate(layer, {424, 186}, 14);
  for (const Vec2 top : {Vec2{8, 156}, {28, 168}, {122, 196}}) topiary(layer, top, 8);
  broadTree(layer, {586, 132}, 30, .5F);
  for (const Vec2 top : {Vec2{-134, 178}, {16, 196}, {124, 226}, {424, 202}, {584, 168}}) {
    pinnacle(layer, top, 27, .5F);
    terrace(layer, top + Vec2{0, 4}, 27, 20);
  }
  layer.settle({.45F, 222, .7F, .16F});
  return melted(layer.finish(kPaints));
}

/// A trellis, and the vine that has outgrown it.
void trellis(Layer& layer, float top, int variant) {
  layer.paint({}, {-20, top, 20, 256}, [](float x, float y) -> Shade {
    const float vine = x - std::sin(y * kTau / 64) * 12;
    if (abs(vine) < 4 && (std::cos(y * kTau / 64) > 0 || abs(x) > 11)) return roundShade(vine, 4) + .3F;
    if (abs(x) > 11) return kBare;
    if (abs(x) > 7) return when(x < 0, .3F);
    return abs(fromNearest(x + y, 16)) < 1.5F || abs(fromNearest(x - y, 16)) < 1.5F ? Shade(-.1F) : kBare;
  });
  for (int bush = 0; bush < 7; ++bush) {
    const Vec2 at{hashed(bush, variant) * 30 - 15, 22 + toFloat(bush) * 33};
    if (at.y > top) flowerBed(layer, at, 6 + hashed(bush, variant, 1) * 5);
  }
}

Image storey(int variant) {
  Layer layer(kStorey, kNearAir);
  const Vec2 end{variant % 2 == 0 ? -66.F : 66.F, 50 + toFloat(variant) * 24};
  limb(layer, {0, end.y + 44}, end, {4, 1.5F}, end.x * .2F);
  for (const float share : {1.F, .7F, .45F}) {
    creeper(layer, {end.x * share, end.y + 4}, 8, 64);
    flowerBed(layer, {end.x * share, end.y + 8 - share * 8}, 9);
  }
  trellis(layer, 0, variant);
  layer.settle({.46F});
  return layer.finish(kPaints);
}

/// An urn that has run over.
Image crown() {
  Layer layer(kStorey, kNearAir);
  trellis(layer, 112, 0);
  layer.paint({0, 84}, {-24, 0, 24, 32}, [](float x, float y) -> Shade {
    const float half = y < 20 ? 23 - squared(y / 20) * 17 : 6 + (y - 20);
    return abs(x) < half ? Shade(roundShade(x, half) + std::cos(x / half * 9) * .25F) : kBare;
  });
  for (int frond = -3; frond <= 3; ++frond)
    limb(layer, {0, 82}, around({0, 84}, 38, toFloat(frond) * .36F), {2.5F, .5F}, toFloat(frond) * 2.5F);
  for (const float x : {-22.F, 22.F, -8.F, 9.F}) {
    creeper(layer, {x, 84}, 8, abs(x) * 4);
    flowerBed(layer, {x, 76 + abs(x) * .3F}, 9);
  }
  layer.settle({.46F});
  return layer.finish(kPaints);
}

Image swallow(int frame) { return paintBird(kHaze[4], frame); }

constexpr std::array<Pixel, 3> kSwallows{{{120, 40}, {138, 30}, {420, 84}}};
constexpr std::array kMovers{MovingPart{"birds", "a far swallow's wingbeat", kBird.width, kBird.height,
                                        kBirdFrames, swallow, 6, kSwallows, .3F}};

constexpr BackdropDesign kDesign{far,
                                 kAir,
                                 kPaints,
                                 &kCloudGardenVistas,
                                 middle,
                                 storey,
                                 kMovers,
                                 {kGate, -.1F, 24, 60, .1F},
                                 faded(rgb(0x3c5838), .5F),
                                 {nullptr, ""},
                                 {{"0", "0", "1 0", "1. .0", "121 .0. .0.", "12. 10. ..0"},
                                  {0xa8b484, 0xe0dca8, 0xfff4d0},
                                  46,
                                  {.3F, -.08F},
                                  14},
                                 crown};

}  // namespace
}  // namespace garden

const BackdropDesign& cloudGarden() { return garden::kDesign; }

}  // namespace echoes::gfx::design
