// A drowned hall under the ground: round arches, pipes, and a great stone face that weeps.
#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace waterworks {
namespace {

constexpr Ramp kHaze = kThemeColours[Theme::Cistern].haze;
constexpr Vec2 kFace{240, 88};
constexpr Ramp kFungus{0x1e5c50, 0x348468, 0x62b088};
constexpr Paints kPaints{kHaze, kFungus, rgb(0x2c7030)};
constexpr Air kAir{{240, 30}, 3.2F, 4.6F, 160, 4.5F};
constexpr Ramp kWater{0x1c6460, 0x2c8074, 0x48a08c, 0x7cc4a8, 0xc0e8cc};
constexpr Rect kFall{0, 0, 37, 142};
constexpr int kFallFrames = 8;

/// Round arches on columns from side to side, under a vault that runs up out of sight.
void colonnade(Layer& layer, float spring, float bay, float top) {
  layer.paint({}, layer.band(top, 226), [=](float x, float y) -> Shade {
    const float fromColumn = abs(fromNearest(x - kFace.x + bay / 2, bay));
    const float half = bay * .42F;
    const float opening = archDistance(bay / 2 - fromColumn, y - spring, half, 1);
    if (y >= spring && y < spring + bay / 12 && opening > (y - spring) * .6F - bay / 20) return .3F;
    if (opening < 0) return kBare;
    const Brick brick(x, y, 6, 3);
    if (opening > bay / 12 && brick.centre.y < top + noise(brick.centre.x / 21, top) * (spring - top) * .9F)
      return kBare;
    return y < spring && opening < bay / 12 ? .35F : brick.shade() * std::min(bay / 170, .55F);
  });
}

float bump(float x, float y) { return 1 / squared(1 + (x * x + y * y) * .7F); }

/// How far the face stands out from its wall.
float faceHeight(float x, float y) {
  const float out = abs(x);
  const float half = 43 - squared(std::max(y, 0.F)) * .0028F;
  const float skull = std::sqrt(std::max(0.F, 1 - squared(x / half) - squared(y / 60))) * 26;
  const float down = std::clamp((y + 16) / 32, 0.F, 1.F);
  const float nose = (1.5F + down * 8) *
                     bump(x / (3.6F + down * 3), std::max(y - 16, 0.F) / 2.2F + std::min(y + 14, 0.F) / 6);
  const float eyes = 5.5F * bump((out - 18) / 9, (y + 1) / 4.6F) - 7.5F * bump((out - 17) / 14, (y + 5) / 8);
  const float lips = 3.4F * bump(x / 11, (y - 29) / 3) + 4 * bump(x / 8.5F, (y - 36) / 3.2F);
  return skull + nose + eyes + lips + 3 * bump((out - 23) / 11, (y - 14) / 10) +
         4 * bump(x / 11, (y - 50) / 7) + 2.5F * bump((out - 7) / 3, (y - 17) / 3);
}

Shade face(float x, float y) {
  const float out = abs(x);
  if (squared(x / (43 - squared(std::max(y, 0.F)) * .0028F)) + squared(y / 60) > .985F) return kBare;
  const float brow = y + 35 - out * out * .006F;
  if (brow < 0) {
    const bool stud = lengthOf(fromNearest(x, 10), brow + 6) < 2.6F;
    return brow > -1.5F || abs(brow + 12) < .8F
               ? -.6F
               : 2.1F - out / 30 + when(stud, .9F) - when(brow < -12 && cycle(x, 5) < 1, 1);
  }
  const bool lashes = abs(out - 18) < 10 && abs(y - 3 + squared(out - 18) * .04F) < .9F;
  const bool mouth = out < 13 && abs(y - 32.4F - std::cos(x * .4F) * .5F - out * .06F) < .7F;
  const bool crack = x > 10 && y < -4 && abs(x - 27 - y * .3F - noise(y / 3) * 6) < .6F;
  if (lashes || mouth || crack) return -1.3F;
  const float here = faceHeight(x, y);
  const float slope = (faceHeight(x, y + 1) - here) * 1.35F + (faceHeight(x + 1, y) - here) * .6F;
  const float stain = when(y > 4 && abs(out - 20) < 2 + noise(x / 2, y / 9) * 6, -.4F);
  return 1.5F + std::clamp(slope * 1.25F, -2.6F, 1.7F) + stain + when(noise(x / 3, y / 4) > .76F, -.35F) -
         when(brow < 4, .8F);
}

/// The pier that the face is cut into, with a halo of arch stones.
Shade apse(float x, float y) {
  const float out = archDistance(x, y + 4, 56, 1);
  if (out > 26) return kBare;
  if (out < 0)
    return y > 40 && abs(x) < 19 + squared(y - 56) * .03F ? roundShade(x, 30) - when(y < 72, .6F) : -1.1F;
  const float round = y < -4 ? std::atan2(x, -4 - y) * 70 : y + 4;
  if (out > 21) return abs(out - 22) < 1 ? -.6F : .3F;
  if (out < 3) return .7F;
  return cycle(round + 5, 10) < 1.2F ? -.6F : chance((round + 5) / 10, when(x < 0, 1)) * .7F;
}

Image far(Landmark landmark) {
  Layer layer(kFar, kAir);
  sky(layer, .7F, 60);
  layer.settle({1.02F, 150, 1, 0});
  colonnade(layer, 172, 22, 146);
  layer.settle({.91F, 160, 1, 0});
  colonnade(layer, 124, 42, 76);
  layer.settle({.83F, 160, 1, 0});
  colonnade(layer, 78, 72, -10);
  layer.settle({.74F, 160, .8F, .1F});
  colonnade(layer, 44, 290, -400);
  layer.settle({.66F, 130, .85F, .14F});
  if (landmark == Landmark::Present) {
    layer.paint(kFace, {-83, -88, 83, 140}, apse);
    layer.paint(kFace, {-44, -60, 44, 60}, face);
    for (const Vec2 top : {Vec2{-58, -52}, {66, -30}, {30, -78}, {-72, 30}})
      creeper(layer, kFace + top, 11, 70);
  }
  layer.settle({.55F, 150, .8F});
  layer.flood(226, 1.5F);

  return layer.finish(kPaints);
}

/// Two tiers of arches that end in a breach on either side.
void aqueduct(Layer& layer, Vec2 spring, float bays) {
  constexpr float kBay = 72;
  const float length = bays * kBay;
  layer.paint(spring, {-28, -98, length + 28, kGround}, [=](float x, float y) -> Shade {
    const bool upper = y < -40;
    const float bay = upper ? kBay / 3 : kBay;
    const Vec2 fromCentre{bay / 2 - abs(fromNearest(x, bay)), upper ? y + 60 : y};
    const float opening = archDistance(fromCentre.x, fromCentre.y, upper ? 7.5F : 27, 1);
    if (opening < when(abs(y - 2) < 3, -2)) return kBare;
    const Brick brick(x + spring.x, y, 8, 4);
    const float inside = std::min(brick.centre.x - spring.x, length + spring.x - brick.centre.x) + 26;
    const float standing = std::min(inside * 1.7F + 14, 70 + noise(brick.centre.x / 19) * 26);
    if (-brick.centre.y > standing - brick.luck() * 10 || inside < brick.luck() * 9) return kBare;
    if (fromCentre.y < 0 && opening < (upper ? 3.F : 8.F)) {
      return cycle(std::atan2(fromCentre.x, -fromCentre.y) * 30, 6) < 1 ? -.5F : .4F;
    }
    return brick.shade() - when(noise(x / 3, y / 40) > .7F, .35F);
  });
  for (int pier = 0; pier <= roundToInt(bays); ++pier)
    creeper(layer, spring + Vec2{toFloat(pier) * kBay + 14, -36}, 12, 56);
}

Image middle() {
  Layer layer(kMiddle, {{240, 60}, 5.8F, .4F, 300, 3.7F});
  aqueduct(layer, {-150, 196}, 3);
  aqueduct(layer, {398, 208}, 2);
  aqueduct(layer, {640, 186}, 0);
  layer.settle({.46F, 185, .65F, .14F});
  return melted(layer.finish(kPaints));
}

/// A pipe that leaves the column sideways, and bends down to an open mouth.
void spout(Layer& layer, float side, float level, float reach) {
  layer.paint({0, level}, {-reach - 9, -9, reach + 9, 52}, [=](float x, float y) -> Shade {
    const Vec2 past{x * side - reach + 16, y - 16};
    if (x * side < 0) return kBare;
    const float across = lengthOf(std::max(past.x, 0.F), std::min(past.y, 0.F)) - 16;
    if (past.x < 0 && past.y > 0) return kBare;
    const bool flange = past.y > 31 || (past.x < 0 && cycle(past.x, 22) > 18);
    if (abs(across) > (flange ? 7.5F : 5.5F)) return kBare;
    return roundShade(past.y > 0 ? across * side : abs(across) * .7F, 6) + when(flange, .3F);
  });
  creeper(layer, {side * reach * .55F, level + 3}, 12, 60);
}

void valve(Layer& layer, Vec2 hub) {
  layer.paint(hub, {-13, -13, 13, 13}, [](float x, float y) -> Shade {
    const float out = lengthOf(x, y);
    const bool spoke = abs(abs(x) - abs(y)) < 1.5F;
    return out < 12.5F && (out > 9.5F || out < 3.5F || spoke) ? Shade(.7F - (x + y) * .03F) : kBare;
  });
}

Image storey(int variant) {
  Layer layer(kStorey, kNearAir);
  if (variant != 2)
    spout(layer, variant == 1 ? 1.F : -1.F, 58 + toFloat(variant) * 22, 72 - toFloat(variant) * 6);
  if (variant == 0) spout(layer, 1, 150, 48);
  layer.paint({}, {-24, 0, 24, 256}, [](float x, float y) -> Shade {
    const float collar = abs(cycle(y, 128) - 36);
    if (abs(x) > 19 + when(collar < 7, 2) + when(collar < 3, 2)) return kBare;
    if (collar < 8) return roundShade(x, 23) + (collar == 7 || collar == 3 ? -.5F : .25F);
    const Brick brick(std::asin(x / 20) * 20, y, 12, 8);
    return roundShade(x, 19) + brick.shade() * .8F;
  });
  if (variant >= 2) valve(layer, {toFloat(variant * 30 - 76), 110 + toFloat(variant) * 26});
  creeper(layer, {toFloat(variant * 6 - 9), 44}, 15, 80);
  for (int cap = 0; cap < 6; ++cap) {
    const Vec2 at{(hashed(cap, variant) - .5F) * 12 + toFloat(variant % 2 * 30 - 15), 184 + toFloat(cap) * 7};
    layer.paint(at, {-2, 0, 2, 1},
                [](float x, float y) { return y == 0 && abs(x) == 2 ? kBare : accent(1 - y); });
  }
  layer.settle({.4F});
  return layer.finish(kPaints);
}

Image tears(int frame) {
  constexpr float kLoop = 32;
  return Image::painted(kFall.width, kFall.height, [=](int column, int row) {
    const float x = toFloat(column - kFall.width / 2);
    const float y = toFloat(row);
    const float half = 1.4F + std::sqrt(y) * .62F;
    const float spray = chance(x, y + floored(toFloat(frame) * 1.5F), frame / 4);
    if (lengthOf(x / 18, (y - 134) / (y < 134 ? 13.F : 5.F)) < spray * spray + .3F)
      return faded(kWater.nearest(.6F + spray * 1.6F), .45F);
    if (abs(x) > half || y > 134) return Colour{};
    const float streak = cycle(y - toFloat(frame) * kLoop / kFallFrames + chance(x) * kLoop, kLoop) / kLoop;
    return faded(kWater.nearest(2.6F - y / 55 + streak * streak * 1.7F - abs(x) / half * .8F), .8F - y / 380);
  });
}

constexpr std::array<Pixel, 2> kEyes{{{202, 92}, {242, 92}}};
constexpr std::array kMovers{
    MovingPart{"falls", "a waterfall from one eye", kFall.width, kFall.height, kFallFrames, tears, 5, kEyes}};

constexpr BackdropDesign kDesign{
    far,
    kAir,
    kPaints,
    &kCisternVistas,
    middle,
    storey,
    kMovers,
    {{232, -30}, .1F, 38, 170, .22F},
    faded(rgb(0x186050), .2F),
    {plants::weed,
     "...111... ..1...1.. .1.....1. .1.....1. 122111111 .1211111. .1211111. .2221111. .1211111. ..11111.."},
    {{"0 0 0 1", "0 0 1 1", "0 0 0 1 1 1 2", "0 0 0 1 1 1 2", ".0 .0 .0 .0 .1 1 1 1 1 2",
      ".0 .0 .0 .0 .1 1 1 1 1 2"},
     {0x2b6850, 0x48865f, 0x7cac7a},
     90,
     {-.35F, 3.4F},
     0}};

}  // namespace
}  // namespace waterworks

const BackdropDesign& cistern() { return waterworks::kDesign; }

}  // namespace echoes::gfx::design
