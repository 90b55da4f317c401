// A cathedral that the forest has taken: pointed arches, spires, and the moon behind a rose window.
#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace abbey {
namespace {

constexpr Ramp kHaze = kThemeColours[Theme::Mossgate].haze;
constexpr Vec2 kRose{240, 88};
/// Stained glass: three blues, two mauves, and then green to moonlight.
constexpr Ramp kGlass{0x2c5488, 0x3f78ac, 0x68a4c8, 0x6c6ca8, 0xa090c0,
                      0x4c9c98, 0x7cc4ac, 0xb4e4c4, 0xe0f4d0, 0xfcfce4};
constexpr Paints kPaints{kHaze, kGlass, rgb(0x1c6a58)};
constexpr Air kAir{kRose + Vec2{14, -12}, 2.3F, 5.9F, 125, 4.4F};

/// A belfry that is broken off `lost` pixels below its top.
void belfry(Layer& layer, Vec2 top, float lost) {
  layer.paint(top, {-22, 0, 22, kGround}, [=](float x, float y) -> Shade {
    const Brick brick(x, y, 7, 4);
    const float out = abs(x);
    const float storey = cycle(y, 48);
    if (out > 16 + floored(y / 48) * 1.5F + when(storey < 2, 1)) return kBare;
    if (lost > 0 && brick.centre.y < lost + brick.centre.x * 1.1F + brick.luck() * 6) return kBare;
    if (storey < 4) return storey < 2 ? .3F : -.5F;
    if (out > 12) return out == 13 ? -.5F : .3F;
    const float light = archDistance(out - 5.5F, storey - 18, 3, 2.2F);
    if (storey > 40 || light > 1.5F) return brick.shade();
    if (light > 0) return .5F;
    return y < 96 ? kCut : Shade(-.7F);
  });
}

void flyingButtress(Layer& layer, Vec2 foot, float side) {
  layer.paint(foot, {-46, -44, 46, 10}, [=](float x, float y) -> Shade {
    const float in = -x * side;
    const float under = lengthOf((in - 46) / 42, (y - 10) / 38);
    return in > 0 && under > 1 && y > -8 - in * .72F ? Shade(when(under < 1.07F, .4F)) : kBare;
  });
  spire(layer, foot - Vec2{0, 38}, 4, kGround);
}

Shade westFront(float x, float y) {
  const Brick brick(x, y, 9, 5);
  const float gable = y + 74 - abs(x) * 1.05F;
  if (gable < 0) return gable > -3 && cycle(abs(x), 7) < 2 ? Shade(0.F) : kBare;
  if (gable < 5) return gable < 3 ? .4F : -.5F;
  if (y > 50 && y < 72) {
    const float entry = archDistance(fromNearest(x, 11), y - 60, 3, 2);
    return entry < 0 ? 1.5F - (y - 54) * .06F : when(entry < 1.2F, -.5F);
  }
  const float portal = archDistance(x, y - 134, 27, 1.7F);
  if (portal < 0) {
    const float door = archDistance(abs(x) - 13, y - 140, 9, 1.8F);
    return door < 0 || lengthOf(x, y - 113) < 5.4F + std::cos(std::atan2(x, y - 113) * 4) * 1.4F
               ? lit(5.2F)
               : Shade(-.4F);
  }
  return portal < 16 ? .4F - when(cycle(portal, 4) < 1.2F, .9F) : brick.shade();
}

Shade roseGlass(float radius, float turn, Vec2 at) {
  const float sparkle = chance(at.x / 2, at.y / 2) - .5F;
  const float offPetal = abs(fromNearest(turn, 1)) * kTau / 12 * radius;
  const float offGap = abs(fromNearest(turn + .5F, 1)) * kTau / 12 * radius;
  if (radius < .2F) return accent(9.4F - radius * 6);
  if (lengthOf(offGap, radius - .85F) < .1F) return accent((cycle(turn, 2) < 1 ? 3.6F : 1.6F) + sparkle);
  if (lengthOf(offPetal, radius - .91F) < .045F) return accent(6);
  const bool petal =
      offPetal < radius * .26F - .035F && (radius < .62F || lengthOf(offPetal, radius - .62F) < .135F);
  if (radius < .28F || !petal) return -.6F;
  return accent(std::max(5.F, 9.8F - radius * 4.2F - offPetal * 9 + sparkle * .9F));
}

Shade roseWindow(float x, float y) {
  const float out = lengthOf(x, y);
  if (out > 46) return kBare;
  const float turn = std::atan2(y, x) / kTau * 12;
  if (out > 38.5F)
    return abs(out - 42) < 1.3F && cycle(turn * 4, 1) < .5F ? -.5F : moulding(out - 38, 7.5F) * .8F;
  const Shade glass = roseGlass(out / 38, turn, {x, y});
  // Where the glass has fallen out, most of the tracery still stands.
  const float breach = lengthOf(x - 27, y - 19) - 16 * noise(x / 4, y / 4, 3);
  return breach < -1 || (breach < 12 && glass.kind == Shade::Kind::Accent) ? kCut : glass;
}

void cathedral(Layer& layer) {
  for (const float side : {-1.F, 1.F}) {
    flyingButtress(layer, kRose + Vec2{side * 134, 62}, side);
    flyingButtress(layer, kRose + Vec2{side * 178, 98}, side);
  }
  layer.paint(kRose, {-58, -80, 58, kGround}, westFront);
  layer.paint(kRose, {-46, -46, 46, 46}, roseWindow);
  spire(layer, kRose + Vec2{0, -88}, 2, 16);
  spire(layer, kRose + Vec2{-74, -104}, 12, 60);
  for (const float corner : {-89.F, -59.F}) spire(layer, kRose + Vec2{corner, -68}, 2, 24);
  belfry(layer, kRose + Vec2{-74, -46}, 0);
  belfry(layer, kRose + Vec2{74, -46}, 30);
  creeper(layer, kRose + Vec2{78, -6}, 15, 70);
  creeper(layer, kRose + Vec2{-52, 44}, 14, 50);
  creeper(layer, kRose + Vec2{-80, -44}, 10, 56);
  creeper(layer, kRose + Vec2{44, 72}, 13, 44);
}

Image far(Landmark landmark) {
  Layer layer(kFar, kAir);
  sky(layer, 1.3F, 62);
  stars(layer, 170, 110);
  layer.settle({1, 130, 1, 0});
  for (int cloud = 0; cloud < 17; ++cloud) {
    streakCloud(layer, {-70 + toFloat(cloud * 151 % 620), -20 + toFloat(cloud) * 8}, 40 + hashed(cloud) * 50,
                4 + hashed(cloud, 1) * 5);
  }
  layer.settle({.9F, 130, 1, 0});
  hills(layer, 138, 26, 90);
  for (int i = 0; i < 15; ++i) {
    spire(layer, {-70 + toFloat(i) * 43 + hashed(i) * 26, 72 + hashed(i, 1) * 44},
          3 + floored(hashed(i, 2) * 5), 90);
  }
  layer.settle({.76F, 128, 1, .12F});
  hills(layer, 196, 8, 60);
  for (int i = 0; i < 90; ++i) {
    const float x = -80 + toFloat(i) * 7 + hashed(i) * 6;
    conifer(layer, {x, 142 + noise(x / 50) * 26 + hashed(i, 3) * 16}, 50);
  }
  layer.settle({.7F, 160, 1, 0});
  if (landmark == Landmark::Present) cathedral(layer);
  layer.settle({.46F, 135, .85F, .28F});
  for (int i = 0; i < 46; ++i) {
    const float x = -80 + toFloat(i) * 14 + hashed(i, 5) * 10;
    conifer(layer, {x, 226 - std::min(abs(x - kRose.x) * .26F, 40.F) + hashed(i, 6) * 22}, 80);
  }
  layer.settle({.56F, 200, .8F, 0});
  return layer.finish(kPaints);
}

/// Bays of the nave, whose wall has fallen brick by brick towards both ends.
void arcade(Layer& layer, Vec2 spring, float bays) {
  constexpr float kBay = 62;
  const float length = bays * kBay;
  layer.paint(spring, {-9, -90, length + 9, kGround}, [=](float x, float y) -> Shade {
    const float fromPier = fromNearest(x, kBay);
    const float opening = archDistance(kBay / 2 - abs(fromPier), y, 24, 1.7F);
    if (abs(y - 2) < 3 && opening > y * .4F - 2.5F) return y == 4 ? -.5F : .35F;
    if (opening < 0) return kBare;
    if (y > 0) return std::cos(fromPier * 1.3F) * .35F;
    const Brick brick(x + spring.x, y, 9, 5);
    const float along = brick.centre.x - spring.x;
    const float standing =
        std::min(std::min(along, length - along) * 1.3F + 24, 34 + noise(brick.centre.x / 38) * 58);
    if (opening < 6) return moulding(opening, 6);
    if (-brick.centre.y > standing - brick.luck() * 9) return kBare;
    const float trefoil = lengthOf(fromPier, y + 38) - 5 - std::cos(std::atan2(fromPier, y + 38) * 4);
    if (trefoil < 0) return kBare;
    return trefoil < 2 ? .4F : brick.shade();
  });
  for (int bay = 0; bay < roundToInt(bays); ++bay) {
    creeper(layer, spring + Vec2{(toFloat(bay) + .3F + chance(spring.x, toFloat(bay)) * .4F) * kBay, -43}, 13,
            46);
  }
}

Image middle() {
  Layer layer(kMiddle, {{240, 60}, 5.7F, .4F, 300, 3.7F});
  for (const Vec2 crown : {Vec2{-150, 150}, {122, 178}, {366, 186}, {636, 132}}) {
    broadTree(layer, crown, 30 + chance(crown.x) * 12, 0);
  }
  layer.settle({.47F, 190, .75F, .05F});
  arcade(layer, {-92, 186}, 3);
  arcade(layer, {420, 176}, 3);

  layer.settle({.4F, 195, .6F, .12F});
  return melted(layer.finish(kPaints));
}

/// A rib of the lost vault, which breaks off `reach` pixels from its pier.
void rib(Layer& layer, float side, float reach) {
  layer.paint(
      {0, 122}, {std::min(0.F, side * 111), -122, std::max(0.F, side * 111), 0},
      [=](float x, float y) -> Shade {
        const float out = lengthOf(abs(x) - 138, y) - 124;
        if (out < 0) return kBare;
        const Brick brick(x, y, 13, 7);
        if (abs(brick.centre.x) + brick.luck() * 12 > reach || brick.centre.y < brick.luck() * 10 - 117)
          return kBare;
        if (out < 12) return when(cycle(out, 5.5F) < 1, -.6F) + .25F;
        const bool standing =
            brick.centre.y > -112 + std::sin(abs(brick.centre.x) / 21) * 34 + brick.luck() * 12;
        return standing && abs(x) < 62 ? Shade(brick.shade() - .1F) : kBare;
      });
  creeper(layer, {side * reach * .62F, 122 - std::sqrt(reach) * 9.6F}, 10, 64);
}

Image storey(int variant) {
  Layer layer(kStorey, kNearAir);
  constexpr std::array<Vec2, kStoreys> kReaches{{{104, 66}, {48, 100}, {0, 0}, {84, 0}}};
  const Vec2 reach = kReaches[variant];
  if (reach.x > 0) rib(layer, -1, reach.x);
  if (reach.y > 0) rib(layer, 1, reach.y);
  layer.paint({}, {-20, 0, 20, 256}, [=](float x, float y) -> Shade {
    if (abs(y - 126) < 8 && abs(x) < 21 - floored((y - 118) / 3))
      return roundShade(x, 20) - when(cycle(y, 4) < 1, .7F) + .2F;
    if (abs(x) > 14) return kBare;
    const float entry = archDistance(x, y - 52, 6, 2);
    if (variant == 2 && y < 84 && entry < 2) return entry < 0 ? kCut : Shade(.5F);
    return std::cos(x * .66F + .6F) * .35F + roundShade(x, 14) * .6F - when(cycle(y, 32) < 1, .5F);
  });
  creeper(layer, {toFloat(variant * 5 - 8), 134}, 14, 50 + toFloat(variant) * 20);
  layer.settle({.42F});
  return layer.finish(kPaints);
}

Image rook(int frame) { return paintBird(kHaze[3], frame); }

constexpr std::array<Pixel, 4> kRooks{{{330, 44}, {347, 52}, {312, 55}, {20, 70}}};
constexpr std::array kMovers{MovingPart{"birds", "a far rook's wingbeat", kBird.width, kBird.height,
                                        kBirdFrames, rook, 9, kRooks, .16F}};

constexpr BackdropDesign kDesign{
    far,
    kAir,
    kPaints,
    &kMossgateVistas,
    middle,
    storey,
    kMovers,
    {kRose, .42F, 36, 330, .36F},
    faded(rgb(0x1c6488), .3F),
    {plants::ivy,
     "....1.... ...111... ..12111.. ..12111.. ..12111.. .1211111. 121111111 111111111 ....1...."},
    {{"0", "1", "1", "0", "2", ".0. 020 .0."}, {0x5595a6, 0x9cd0c4, 0xe0f4b0}, 80, {.06F, -.03F}, 9}};

}  // namespace
}  // namespace abbey

const BackdropDesign& mossgate() { return abbey::kDesign; }

}  // namespace echoes::gfx::design
