// A foundry in a cavern: chimneys, girders, falls of slag, and a wheel that still turns before the furnace.
#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace foundry {
namespace {

constexpr Ramp kHaze = kThemeColours[Theme::CinderDeep].haze;
constexpr Vec2 kHub{232, 86};
constexpr Ramp kCoals{0x7a241e, 0xa63a20, 0xd8622c, 0xf09040};
constexpr Paints kPaints{kHaze, kCoals, rgb(0x5e4a48)};
constexpr Air kAir{kHub + Vec2{0, 12}, 2.9F, 4.9F, 135, 4.8F};
constexpr int kTurnFrames = 16;
constexpr int kWheelRadius = 62;
constexpr int kPinionRadius = 33;

void chimney(Layer& layer, Vec2 top, float half) {
  layer.paint(top, {-half * 2 - 3, 0, half * 2 + 3, kGround}, [=](float x, float y) -> Shade {
    const float hoop = cycle(y, 14 + half * 2);
    const float width = half + y * .03F + when(y < 4, 2) + when(hoop < 2, .9F);
    return abs(x) <= width ? Shade(roundShade(x, width) * .7F + when(hoop == 2 || y == 4, -.5F)) : kBare;
  });
}

void smoke(Layer& layer, Vec2 vent) {
  for (int puff = 8; puff >= 0; --puff) {
    const float age = toFloat(puff);
    billow(layer, vent + Vec2{age * age * .7F + chance(vent.x, age) * 5, -2 - age * 7.5F}, 4 + age * 1.6F,
           .25F, -.7F);
  }
}

/// A shed with a saw-toothed roof, and fire behind some of its windows.
void shed(Layer& layer, Vec2 top, float half) {
  layer.paint(top, {-half, -9, half, kGround}, [=](float x, float y) -> Shade {
    if (y < -cycle(x + half, 16) * .55F) return kBare;
    const bool pane = y > 4 && y < 30 && cycle(y, 13) > 7 && cycle(x, 5) < 2 && abs(x) < half - 3;
    return pane && chance((x + top.x) / 10, y / 13) > .5F ? lit(6.8F - y / 30) : Shade(0.F);
  });
}

/// The mouth of the furnace, and the tower of brick that it is cut in.
Shade furnace(float x, float y) {
  const float out = lengthOf(x, y);
  if (out < 70) return kBare;
  if (y < 8 + chance(abs(x) / 8) * 14 + when(x > 0, 14) || abs(x) > 76 + floored(y / 22) * 4) return kBare;
  if (out < 80) return cycle(std::atan2(y, x) * 62, 8) < 1 ? -.5F : 1.5F - (out - 70) / 7;
  const float door = archDistance(fromNearest(x, 44), y - 112, 11, 1);
  if (door < 0) return cycle(x, 4) < 1 ? Shade(0.F) : lit(5.2F + (y - 100) / 22);
  return door < 4 ? .5F : Brick(x, y, 8, 4).shade();
}

void slagFall(Layer& layer, Vec2 lip) {
  layer.paint(lip, {-16, 0, 16, 250}, [=](float x, float y) -> Shade {
    const float out = abs(x - noise(y / 16, lip.x) * 4) - 1 - y * .014F;
    return out < 0 ? lit(5.6F + noise(x, y / 9) * .9F - out * .2F) : kBare;
  });
}

Image far(Landmark landmark) {
  Layer layer(kFar, kAir);
  sky(layer, 1.5F, 66);
  layer.settle({1, 150, 1, 0});
  cavern(layer, 26, 150, 1);
  for (int i = 0; i < 20; ++i) fang(layer, {-70 + toFloat(i) * 33, 236}, 26, -60 - hashed(i) * 60);
  layer.settle({.84F, 130, 1, .08F});
  for (const Vec2 lip : {Vec2{84, -40}, {430, -40}, {-30, -40}}) slagFall(layer, lip);
  layer.settle({1, 150, 1, 0});
  constexpr std::array<Vec2, 8> kStacks{
      {{96, 100}, {62, 126}, {356, 104}, {384, 126}, {20, 112}, {466, 112}, {-52, 124}, {528, 98}}};
  for (const Vec2 top : kStacks) smoke(layer, top);
  layer.settle({.8F, 1000, 1, 0});
  for (const Vec2 top : kStacks) chimney(layer, top, 3 + floored(chance(top.x) * 3));
  for (const Vec2 top : kStacks) shed(layer, {top.x + 8, 154 + chance(top.y) * 20}, 32);
  layer.settle({.66F, 160, 1, .15F});
  cavern(layer, 19, 125, 2);
  layer.settle({.55F, 1000, 1, .15F});
  if (landmark == Landmark::Present) {
    layer.paint(kHub, {-112, -70, 112, kGround}, furnace);
    strut(layer, kHub, kHub + Vec2{0, 74}, 5);
    strut(layer, kHub + Vec2{80, -36}, kHub + Vec2{80, 60}, 3, -.3F);
  }
  layer.settle({.48F, 175, .8F});
  layer.flood(222, 1.3F);
  return layer.finish(kPaints);
}

/// Its spokes come in fours, so one quarter is worked out and the rest are copies.
Image turningCog(int radius, float spokes, float turned) {
  Image image(radius * 2 + 1, radius * 2 + 1);
  for (int y = 0; y <= radius; ++y) {
    for (int x = 0; x <= radius; ++x) {
      const Shade tone = cog(toFloat(x), toFloat(y), toFloat(radius), spokes, turned);
      if (tone.kind == Shade::Kind::Bare) continue;
      const Colour colour = kHaze.smooth(2.8F + tone.value * 1.5F);
      for (const Pixel at : {Pixel{x, y}, {-y, x}, {-x, -y}, {y, -x}})
        image.set(radius + at.x, radius + at.y, colour);
    }
  }
  return image;
}

Image wheel(int frame) { return turningCog(kWheelRadius, 8, toFloat(frame) / kTurnFrames); }
Image pinion(int frame) { return turningCog(kPinionRadius, 4, .1F - toFloat(frame) / kTurnFrames); }

void crucible(Layer& layer, Vec2 hook, float drop) {
  hangingChain(layer, hook, drop);
  layer.paint(hook + Vec2{0, drop + 12}, {-13, -12, 13, 18}, [](float x, float y) -> Shade {
    if (y < 0) return abs(abs(x) - 12 - y) < 1 ? Shade(0.F) : kBare;
    if (squared(x / 12) + squared(squared(y / 18)) > 1) return kBare;
    return abs(x + 3 - noise(y / 3) * 3) < 1.4F - y * .1F ? accent(1.4F - y * .12F)
                                                          : Shade(roundShade(x, 12) * .7F);
  });
}

void crane(Layer& layer, Vec2 pivot, Vec2 tip) {
  truss(layer, pivot - Vec2{0, 34}, {pivot.x, kGround}, 8);
  truss(layer, pivot, tip, 5);
  strut(layer, pivot - Vec2{0, 34}, tip, .6F);
  crucible(layer, tip, 30);
}

void kiln(Layer& layer, Vec2 top) {
  layer.paint(top, {-40, 0, 40, kGround}, [](float x, float y) -> Shade {
    const float half = 8 + 28 * smoothstep((y - 12) / 84) + when(y < 4, 2);
    if (abs(x) > half) return kBare;
    if (archDistance(x, y - 92, 7, 1) < 0 && y < 104)
      return cycle(x, 3) < 1 ? Shade(-.5F) : accent((y - 86) / 12);
    return roundShade(x, half) * .8F +
           (cycle(y + x * x * .004F, 20) < 2 ? -.5F : Brick(x, y, 7, 4).shade() * .7F);
  });
}

Image middle() {
  Layer layer(kMiddle, {{240, 60}, 5.4F, .4F, 300, 4.2F});
  for (const Vec2 hub : {Vec2{-74, 226}, {366, 246}, {630, 214}}) {
    for (const float side : {-1.F, 1.F}) strut(layer, hub, hub + Vec2{side * 30, 80}, 3, -.2F);
    layer.paint(hub, {-46, -46, 46, 46}, [](float x, float y) { return cog(x, y, 46, 8, .3F); });
  }
  layer.settle({.5F, 190, .8F, .1F});
  crane(layer, {-4, 176}, {76, 138});
  crane(layer, {566, 150}, {480, 108});
  kiln(layer, {-150, 116});
  kiln(layer, {426, 140});
  chimney(layer, {-44, 104}, 8);
  layer.settle({.42F, 200, .7F, .16F});
  return melted(layer.finish(kPaints));
}

Image storey(int variant) {
  Layer layer(kStorey, kNearAir);
  if (variant % 2 == 1) {
    const float side = variant == 1 ? 1 : -1;
    const Vec2 tip{side * (88 - toFloat(variant) * 6), 30 + toFloat(variant) * 12};
    truss(layer, {0, tip.y + 76}, tip, 7);
    strut(layer, {0, tip.y - 22}, tip, 1);
    crucible(layer, tip, 34 + toFloat(variant) * 14);
  }
  if (variant == 2) {
    layer.paint({20, 150}, {-34, -34, 34, 34}, [](float x, float y) { return cog(x, y, 34, 6, .2F); });
  }
  layer.settle({.4F});
  layer.paint({}, {-18, 0, 18, 256}, [](float x, float y) -> Shade {
    const float panel = abs(fromNearest(y, 32));
    const bool plate = abs(fromNearest(y, 128)) < 9;
    if (abs(x) > 16 + when(plate, 2)) return kBare;
    if (abs(x) == 13 && cycle(y, 8) == 4) return 1.1F;
    if (plate || abs(x) > 9) return when(abs(x) == 10, -.4F) + when(x < 0, .25F);
    return abs(abs(x) * 1.5F - panel) < 3 ? Shade(-.1F) : kBare;
  });
  layer.settle({.42F});
  return layer.finish(kPaints);
}

constexpr std::array<Pixel, 1> kWheelCorner{{kHub.rounded() - Pixel{kWheelRadius, kWheelRadius}}};
constexpr std::array<Pixel, 1> kPinionCorner{
    {kHub.rounded() + Pixel{80 - kPinionRadius, -36 - kPinionRadius}}};
constexpr std::array kMovers{
    MovingPart{"wheel", "the great wheel, turning by one spoke", kWheelRadius * 2 + 1, kWheelRadius * 2 + 1,
               kTurnFrames, wheel, 8, kWheelCorner},
    MovingPart{"pinion", "the small wheel, turning by one spoke", kPinionRadius * 2 + 1,
               kPinionRadius * 2 + 1, kTurnFrames, pinion, 8, kPinionCorner}};

constexpr BackdropDesign kDesign{
    far,
    kAir,
    kPaints,
    &kCinderDeepVistas,
    middle,
    storey,
    kMovers,
    {kHub, 0, 40, 80, .1F},
    faded(rgb(0x701814), .34F),
    {plants::chain, "..111.. ..121.. ..111.. ...1... ...11.. ....11. 1....11 11...11 .11111. ..111.."},
    {{"0", "1", "1 0", "2", "2 1 0", ".2 1. 0."}, {0xd8482a, 0xf8862c, 0xffc868}, 64, {.18F, -.6F}, 8}};

}  // namespace
}  // namespace foundry

const BackdropDesign& cinderDeep() { return foundry::kDesign; }

}  // namespace echoes::gfx::design
