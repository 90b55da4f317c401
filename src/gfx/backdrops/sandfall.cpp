// A clock-house half buried in a dry gorge, round an hourglass whose sand falls upward.
#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace clockhouse {
namespace {

constexpr Ramp kHaze = kThemeColours[Theme::Sandfall].haze;
constexpr Vec2 kWaist{240, 100};
constexpr Ramp kSand{0x8a624a, 0xb08458, 0xd0a468, 0xecc888};
constexpr Paints kPaints{kHaze, kSand, rgb(0x587060)};
constexpr Air kAir{{240, 84}, 3.1F, 4.7F, 135, 4.5F};
constexpr Rect kStream{0, 0, 9, 74};
constexpr int kStreamFrames = 8;

Shade hourglass(float x, float y) {
  const float end = abs(y);
  if (end > 50) return abs(x) < 42 - abs(end - 54) ? Shade(roundShade(x, 42) - when(end == 54, .6F)) : kBare;
  const float bead = std::cos(end * .5F);
  if (abs(abs(x) - 35) < 1.6F + bead * .9F) return bead * .3F;
  const float half = 3 + 26 * smoothstep(end / 32) - 6 * squared(std::max(end - 36, 0.F) / 14);
  if (abs(x) > half) return kBare;
  if (abs(x) > half - 1.3F) return .7F;
  // The heap hangs from the top of the upper bulb.
  if (y < -22 - abs(x) * .55F || y > 45 - abs(x) * .25F) return accent(1.6F - x / 22 + chance(x, y) * .7F);
  return lit(8.5F + when(abs(x / half + .62F) < .1F && end > 10, .6F) - when(x / half > .6F, .5F));
}

Shade clockFace(float x, float y) {
  const float out = lengthOf(x, y);
  if (out > 15) return kBare;
  if (out > 12) return .5F;
  const bool hands = (x == 0 && y <= 0 && y > -9) || (x < 0 && x > -7 && abs(y + x * .6F) < .7F);
  return hands || (out > 9 && cycle(std::atan2(x, y) / kTau * 12 + .15F, 1) < .3F) ? Shade(0.F) : lit(8);
}

Shade gable(float x, float y) {
  const float opening = archDistance(x, y + 22, 47, 1);
  if (opening < 0 && y < 58) return kBare;
  if (y < -112 + floored(std::max(abs(x) - 12, 0.F) / 11) * 11) return kBare;
  if (opening < 9 && y < 58)
    return y < -22 && cycle(std::atan2(x, -22 - y) * 50, 8) < 1 ? -.5F : moulding(opening, 9);
  return Brick(x, y, 11, 5).shade() + when(chance(y / 5) > .7F, .3F);
}

void turret(Layer& layer, Vec2 eaves, float half) {
  layer.paint(eaves, {-half - 2, -half, half + 2, kGround}, [=](float x, float y) -> Shade {
    if (y < 0) return lengthOf(x, y) < half ? Shade(roundShade(x, half)) : kBare;
    if (abs(x) > half + when(cycle(y, 36) < 3, 2)) return kBare;
    if (cycle(y, 36) < 26 && abs(x) < half - 2 &&
        archDistance(fromNearest(x, 9), cycle(y, 36) - 12, 2.5F, 1) < 0)
      return y < 36 ? kCut : Shade(-.7F);
    return Brick(x, y, 8, 5).shade() + when(x > half * .5F, -.4F);
  });
  strut(layer, eaves - Vec2{0, half}, eaves - Vec2{0, half + 9}, .6F);
}

void clockHouse(Layer& layer) {
  for (const Vec2 hub : {Vec2{166, 78}, {318, 132}})
    layer.paint(hub, {-30, -30, 30, 30}, [](float x, float y) { return cog(x, y, 29, 6, .2F); });
  turret(layer, {346, 120}, 11);
  layer.settle({.64F, 140, .9F});
  turret(layer, {160, 104}, 16);
  turret(layer, {312, 62}, 12);
  layer.paint(kWaist, {-64, -112, 64, kGround}, gable);
  layer.paint(kWaist, {-42, -58, 42, 58}, hourglass);
  layer.paint(kWaist - Vec2{0, 90}, {-15, -15, 15, 15}, clockFace);
  layer.settle({.52F, 160, .8F});
}

/// A thread of sand that leaves the ground, and frays as it climbs.
void updraught(Layer& layer, Vec2 foot) {
  layer.paint(foot, {-20, -230, 20, 0}, [=](float x, float y) -> Shade {
    const float out = abs(x - std::sin(y / 37 + foot.x) * 3) / (1 - y * .035F);
    return out < 1 && chance(x + foot.x, y / 3) > out * .6F - y / 420 ? Shade(1.1F) : kBare;
  });
}

Image far(Landmark landmark) {
  Layer layer(kFar, kAir);
  sky(layer, 1.3F, 66);
  layer.settle({1, 150, 1, 0});
  for (int cloud = 0; cloud < 9; ++cloud)
    streakCloud(layer, {-40 + toFloat(cloud * 223 % 560), -14 + toFloat(cloud) * 11}, 50 + hashed(cloud) * 40,
                4);
  layer.settle({1, 1000, 1, 0});
  for (const Vec2 top : {Vec2{150, 112}, {196, 132}, {292, 128}, {338, 102}, {382, 120}, {104, 96}})
    butte(layer, top, 9 + chance(top.x) * 12);
  layer.settle({.88F, 130, 1, .06F});
  for (const float x : {118.F, 372.F, 134.F}) updraught(layer, {x, 180});
  layer.settle({1, 140, 1, 0});
  for (const Vec2 top : {Vec2{66, 34}, {420, 48}}) butte(layer, top, 34);
  layer.settle({.78F, 140, 1, .12F});
  for (const Vec2 top : {Vec2{10, -12}, {-56, -44}, {478, 0}, {540, -44}}) butte(layer, top, 48);
  layer.settle({.68F, 150, 1, .14F});
  for (const Vec2 crest : {Vec2{80, 166}, {400, 160}, {236, 172}}) dune(layer, crest, 150, .9F);
  layer.settle({.88F, 170, 1, 0});
  if (landmark == Landmark::Present) {
    clockHouse(layer);
    dune(layer, {172, 152}, 130, 1.3F);
    layer.settle({.84F, 170, 1, 0});
  }
  for (const Vec2 crest : {Vec2{330, 186}, {-10, 192}, {520, 196}, {140, 212}}) dune(layer, crest, 170, 1.1F);
  layer.settle({.84F, 215, 1, 0});
  return layer.finish(kPaints);
}

void obelisk(Layer& layer, const Placing& tip) {
  cutOut(layer, tip, {{0, 0}, {8, 12}, {15, 170}, {-15, 170}, {-8, 12}}, -.2F);
  cutOut(layer, tip, {{0, 0}, {2, 13}, {4, 170}, {-15, 170}, {-8, 12}}, .3F);
  for (const float y : {30.F, 54.F, 78.F})
    cutOut(layer, tip, {{-7, y}, {0, y}, {-7, y + 11}, {0, y + 11}}, -.5F);
}

void palm(Layer& layer, Vec2 crown, float lean) {
  limb(layer, {crown.x - lean, 290}, crown, {4, 2}, lean * .4F);
  for (int frond = -4; frond <= 4; ++frond) {
    const float angle = toFloat(frond) * .58F + .2F;
    limb(layer, crown, around(crown, 25, angle) + Vec2{0, 7}, {2, .5F}, angle < 0 ? -7 : 7);
  }
}

Image middle() {
  Layer layer(kMiddle, {{240, 60}, 5.7F, .4F, 300, 3.9F});
  for (const Vec2 hub : {Vec2{-96, 214}, {92, 238}, {520, 218}})
    layer.paint(hub, {-48, -48, 48, 48}, [=](float x, float y) { return cog(x, y, 47, 6, chance(hub.x)); });
  layer.settle({.52F, 200, .8F, .1F});
  obelisk(layer, {{-20, 122}, 1, 1, .16F});
  obelisk(layer, {{404, 150}, .9F, 1, -.24F});
  obelisk(layer, {{622, 112}, 1, 1, .05F});
  for (const Vec2 crown : {Vec2{-160, 150}, {26, 176}, {450, 164}, {580, 180}})
    palm(layer, crown, chance(crown.x) * 50 - 25);
  layer.settle({.44F, 205, .7F, .14F});
  for (const Vec2 crest : {Vec2{-60, 226}, {120, 240}, {350, 238}, {540, 228}}) dune(layer, crest, 146, .8F);
  layer.settle({.6F, 240, .6F, 0});
  return melted(layer.finish(kPaints));
}

/// A bracket with a pulley, from which a clock's weight hangs.
void weight(Layer& layer, Vec2 pulley, float drop) {
  limb(layer, {0, pulley.y + 46}, pulley, {5, 2.5F}, pulley.x * .2F);
  hoop(layer, pulley, {8, 8}, 0, 1.6F, .2F);
  const Vec2 hook = pulley + Vec2{pulley.x < 0 ? -8.F : 8.F, drop};
  hangingChain(layer, {hook.x, pulley.y}, drop);
  limb(layer, hook + Vec2{0, 6}, hook + Vec2{0, 26}, {6, 6}, 0, .2F);
  limb(layer, hook + Vec2{0, 30}, hook + Vec2{0, 38}, {3, 1});
}

Image storey(int variant) {
  Layer layer(kStorey, kNearAir);
  if (variant % 2 == 0) weight(layer, {variant == 0 ? -52.F : 58.F, 44 + toFloat(variant) * 14}, 50);
  if (variant == 3)
    layer.paint({-16, 96}, {-36, -36, 36, 36}, [](float x, float y) { return cog(x, y, 35, 6, 0); });
  layer.settle({.44F});
  layer.paint({}, {-22, 0, 22, 256}, [](float x, float y) -> Shade {
    // Turned like a stack of hourglasses, and then scoured by the wind.
    const float fromCollar = abs(fromNearest(y, 128));
    const float half =
        fromCollar < 7 ? 20 - when(fromCollar > 3, 2) : 16 - 6 * smoothstep((fromCollar - 24) / 40);
    if (abs(x) > half) return kBare;
    return roundShade(x, half) + when(chance((y + x * .2F) / 4, 0, 2) > .66F, .35F) -
           when(abs(fromCollar - 7) < 1, .7F);
  });
  layer.settle({.44F});
  return layer.finish(kPaints);
}

Image stream(int frame) {
  return Image::painted(kStream.width, kStream.height, [=](int column, int row) {
    const int out = std::abs(column - kStream.width / 2);
    const float grain = hashed(column, (row + frame * 2) % (kStreamFrames * 2));
    return toFloat(out) < .5F + grain * toFloat(std::abs(row - 26)) / 18 ? kSand.nearest(.4F + grain * 2)
                                                                         : Colour{};
  });
}

constexpr std::array<Pixel, 1> kStreamCorner{{kWaist.rounded() - Pixel{kStream.width / 2, 26}}};
constexpr std::array kMovers{MovingPart{"stream", "sand that rises in the great hourglass", kStream.width,
                                        kStream.height, kStreamFrames, stream, 5, kStreamCorner}};

constexpr BackdropDesign kDesign{
    far,
    kAir,
    kPaints,
    &kSandfallVistas,
    middle,
    storey,
    kMovers,
    {{210, -30}, .22F, 44, 200, .14F},
    faded(rgb(0x5c342c), .44F),
    {plants::roots, "...1... ..121.. .12111. 1211111 1211111 .12111. .12111. ..111.. ..111.. ...1..."},
    {{"0", "0", "1 0", "1 0", "2 1 0 0", "2 1 . 0"}, {0xac8662, 0xd0b088, 0xf4e4bc}, 130, {.04F, -.95F}, 2}};

}  // namespace
}  // namespace clockhouse

const BackdropDesign& sandfall() { return clockhouse::kDesign; }

}  // namespace echoes::gfx::design
