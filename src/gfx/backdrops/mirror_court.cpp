// A palace of domes, the same left and right, doubled in a lake under a huge moon.
#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace palace {
namespace {

constexpr Ramp kHaze = kThemeColours[Theme::MirrorCourt].haze;
constexpr Vec2 kMoon{240, 76};
constexpr float kMoonRadius = 52;
constexpr Ramp kLamps{0x8c4462, 0xc06c70, 0xe8a088};
constexpr Paints kPaints{kHaze, kLamps, rgb(0xa84890)};
constexpr Air kAir{kMoon + Vec2{0, 20}, 2.1F, 5.6F, 135, 4.2F};
constexpr Rect kGlints{0, 0, 110, 76};
constexpr int kGlintFrames = 8;

Shade moon(float x, float y) {
  const float out = lengthOf(x, y) / kMoonRadius;
  if (out > 1) return kBare;
  const float bulge = 1 + out * out * .35F;
  const float sea = fbm(x * bulge / 30 + 3, y * bulge / 26, 12);
  float value = 9 - when(sea > .5F, .5F) - when(lengthOf(x + 7, y + 8) > kMoonRadius + 4, .5F);
  for (const Vec2 crater : {Vec2{-24, -22}, {27, -9}, {8, -36}, {-35, 8}, {33, 20}}) {
    const float radius = 3 + chance(crater.x) * 3.5F;
    if (lengthOf(x - crater.x, y - crater.y) < radius)
      value = lengthOf(x - crater.x - 1, y - crater.y - 1) < radius ? 8.5F : 8;
  }
  return lit(value);
}

/// Signed distance to a keel-shaped opening that springs at y = 0.
float keelArch(float x, float y, float half) {
  const float round = archDistance(x, y, half, 1.1F);
  return y > -half * .7F ? round : std::min(round, abs(x) * .9F - y * .6F - half * .86F);
}

/// A block of the palace, with rows of windows of which some are lit.
void hall(Layer& layer, Vec2 top, float half) {
  layer.paint(top, {-half - 1, -2, half + 1, kLakeShore - top.y}, [=](float x, float y) -> Shade {
    if (y < 0) return cycle(abs(x), 4) < 2 + y + 1 ? Shade(0.F) : kBare;
    if (y < 3) return y < 2 ? .3F : -.4F;
    if (abs(x) > half) return kBare;
    if (abs(x) > half - 3 || cycle(y, 15) > 13 ||
        archDistance(fromNearest(x, 8), cycle(y, 15) - 8, 2, 1.5F) > 0)
      return 0.F;
    const float luck = chance(abs(x + top.x - kMoon.x) / 8 + .5F, (y + top.y - cycle(y, 15)), 2);
    return luck > .78F && cycle(y, 15) < 12 ? accent(luck * 4 - 3) : Shade(-.5F);
  });
}

void minaret(Layer& layer, Vec2 top, float half) {
  dome(layer, top, half + 1);
  layer.paint(top, {-half - 3, 0, half + 3, kGround}, [=](float x, float y) -> Shade {
    const float storey = cycle(y + 22, 32);
    const float balcony = when(storey < 5, 3 - storey * .6F);
    if (abs(x) > half + balcony + y / 70 - 1) return kBare;
    return y > 2 && y < 8 && abs(x) == 1 ? kCut
                                         : Shade(roundShade(x, half + 2) * .6F + when(storey == 5, -.5F));
  });
}

void wing(Layer& layer, float side) {
  const auto at = [side](float out, float y) { return Vec2{kMoon.x + side * out, y}; };
  hall(layer, at(84, 152), 44);
  hall(layer, at(48, 136), 15);
  dome(layer, at(48, 134), 12);
  hall(layer, at(116, 140), 11);
  dome(layer, at(116, 138), 9);
  dome(layer, at(97, 150), 5);
  minaret(layer, at(76, 84), 4);
  minaret(layer, at(146, 108), 3);
  for (int tree = 0; tree < 16; ++tree) {
    const float height = 20 + hashed(tree) * 20;
    cypress(layer, at(134 + toFloat(tree) * 12 + hashed(tree, 1) * 8, kLakeShore + 2 - height), height);
  }
}

Image far(Landmark landmark) {
  Layer layer(kFar, kAir);
  sky(layer, 1.2F, 70);
  stars(layer, 300, 130);
  if (landmark == Landmark::Present)
    layer.paint(kMoon, {-kMoonRadius, -kMoonRadius, kMoonRadius, kMoonRadius}, moon);
  layer.settle({1, 140, 1, 0});
  for (const Vec2 centre :
       {Vec2{150, 62}, {338, 92}, {400, 40}, {60, 98}, {30, 24}, {490, 104}, {-30, 66}, {310, 18}}) {
    streakCloud(layer, centre, 46 + chance(centre.x) * 26, 6);
  }
  layer.settle({.92F, 1000, 1, 0});
  hills(layer, 146, 24, 70);
  layer.settle({.84F, 125, 1, 0});
  if (landmark == Landmark::Present) {
    for (const float side : {-1.F, 1.F}) wing(layer, side);
    hall(layer, {kMoon.x, 130}, 28);
    dome(layer, {kMoon.x, 128}, 22);
    layer.paint({kMoon.x, 152}, {-14, -20, 14, 20}, [](float x, float y) -> Shade {
      const float gate = keelArch(x, y, 9);
      return gate < 0 ? lit(6.6F + y / 30) : Shade(moulding(gate, 4) * when(gate < 4.6F, 1));
    });
  }
  layer.settle({.56F, 140, .8F});
  layer.flood(roundToInt(kLakeShore), 1.45F);
  return layer.finish(kPaints);
}

/// An open kiosk under a dome.
void pavilion(Layer& layer, Vec2 eaves, float bays) {
  constexpr float kBay = 34;
  const float half = bays * kBay / 2 + 3;
  const float pitch = half * .45F;
  dome(layer, eaves - Vec2{0, pitch - 3}, half * .4F + 3);
  layer.paint(eaves, {-half - 10, -pitch, half + 10, kGround}, [=](float x, float y) -> Shade {
    const float roof = half + 10 - std::sqrt(std::max(2 - y, 0.F) / pitch) * (half * .7F + 7);
    if (y < 2) return abs(x) < roof ? Shade(when(cycle(x / roof * 9, 1) < .3F, -.4F) + .2F) : kBare;
    if (abs(x) > half) return kBare;
    const float opening = keelArch(fromNearest(x + (bays - 1) * kBay / 2, kBay), y - 30, 14);
    if (opening < when(abs(y - 33) < 2, -1.5F)) return kBare;
    if (y < 5) return -.5F;
    return opening < 2.5F ? .4F : when(cycle(x + y, 4) < 1 || cycle(x - y, 4) < 1, -.45F);
  });
}

Image middle() {
  Layer layer(kMiddle, {{240, 60}, 5.7F, .4F, 300, 3.5F});
  for (const Vec2 crown : {Vec2{-60, 160}, {96, 192}, {396, 186}, {560, 150}})
    broadTree(layer, crown, 34 + chance(crown.x) * 10, 2.1F);
  layer.settle({.4F, 215, .7F, .05F});
  pavilion(layer, {-146, 150}, 1);
  pavilion(layer, {16, 176}, 3);
  pavilion(layer, {470, 166}, 2);
  for (const float x : {-190.F, -104.F, 618.F, 640.F, 664.F}) cypress(layer, {x, 130 + chance(x) * 50}, 130);
  layer.settle({.42F, 195, .7F, .14F});
  return melted(layer.finish(kPaints));
}

/// Half of a scalloped arch under a pierced screen.
void screen(Layer& layer, float side, float reach) {
  layer.paint({0, 104}, {std::min(0.F, side * 110), -100, std::max(0.F, side * 110), 0},
              [=](float x, float y) -> Shade {
                const float ring = lengthOf(abs(x) - 104, y) - 88;
                if (ring < -8) return kBare;
                const float lobe = abs(std::sin(std::atan2(-y, 104 - abs(x)) * 11)) * 7;
                const float worn = noise(x / 6, y / 6) * 14;
                if (ring < lobe - 7 || abs(x) + worn > reach) return kBare;
                if (ring < 7) return moulding(ring + 2, 8);
                if (ring + worn * 1.5F > 44 || y - worn < -99) return kBare;
                return abs(fromNearest(x + y, 8)) < 1 || abs(fromNearest(x - y, 8)) < 1 ? Shade(.1F) : kBare;
              });
  if (reach > 70) hangingChain(layer, {side * 56, 30}, 30);
  if (reach > 70) {
    layer.paint({side * 56, 66}, {-4, -7, 4, 8}, [](float x, float y) -> Shade {
      const float out = abs(x) * 1.6F + abs(y);
      if (out > 8) return kBare;
      return out < 5.5F && x != 0 ? accent(when(out < 3, 1)) : Shade(0.F);
    });
  }
}

Image storey(int variant) {
  Layer layer(kStorey, kNearAir);
  constexpr std::array<float, kStoreys> kReaches{104, 84, 46, 76};
  // Whatever has fallen here fell on both sides alike.
  for (const float side : {-1.F, 1.F}) screen(layer, side, kReaches[variant]);
  layer.paint({}, {-18, 0, 18, 256}, [](float x, float y) -> Shade {
    const float capital = y - 102;
    if (capital >= 0 && capital < 18) {
      if (abs(x) > 17 - squared(capital) * .025F) return kBare;
      return roundShade(x, 17) +
             when(cycle(capital, 6) < 1 || abs(fromNearest(x, 6)) > cycle(capital, 6) * .5F + .5F, -.45F) +
             .3F;
    }
    const float twist = std::sin((y + x * 1.2F) * kTau / 16);
    return abs(x) < 9.2F + twist * .8F ? Shade(roundShade(x, 10) * .8F + twist * .35F) : kBare;
  });
  if (variant >= 2) creeper(layer, {toFloat(variant * 8 - 20), 118}, 12, 90);
  layer.settle({.42F});
  return layer.finish(kPaints);
}

Image glints(int frame) {
  Image image(kGlints.width, kGlints.height);
  for (int glint = 0; glint < 70; ++glint) {
    const int age = (frame + glint) % kGlintFrames;
    const int length = (3 - std::abs(age - 3)) * (1 + glint % 2);
    const int x = roundToInt(55 + (hashed(glint) + hashed(glint, 1) - 1) * 48) + age / 2;
    image.fill({x - length, hashedBelow(kGlints.height, glint, 2), length * 2, 1}, faded(kHaze[8], .3F));
  }
  return image;
}

constexpr std::array<Pixel, 1> kMoonPath{{{185, 190}}};
constexpr std::array kMovers{MovingPart{"glints", "moonlight on the lake", kGlints.width, kGlints.height,
                                        kGlintFrames, glints, 11, kMoonPath}};

constexpr BackdropDesign kDesign{
    far,
    kAir,
    kPaints,
    &kMirrorCourtVistas,
    middle,
    storey,
    kMovers,
    {{240, 96}, 0, 44, 130, .12F},
    faded(rgb(0x98386c), .28F),
    {plants::wisteria,
     "...1... ..111.. .11111. 1141411 1441441 1441441 1141411 .11111. ..111.. ...1... ...1..."},
    {{"0", "00", "10", ".1 0.", "21. .10", ".2 11 0."}, {0xc46488, 0xf094ac, 0xffd0d4}, 64, {-.4F, .3F}, 13}};

}  // namespace
}  // namespace palace

const BackdropDesign& mirrorCourt() { return palace::kDesign; }

}  // namespace echoes::gfx::design
