// Other shores of the lake: a round bridge, two keepers with a mirror, and a weeping tree.
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace lakeside {
namespace {

void mirrorInLake(Layer& layer) {
  layer.settle({.56F, 145, .8F});
  layer.flood(roundToInt(kLakeShore), 1.45F);
}

void lakeLamp(Layer& layer, Vec2 at) {
  cutOut(layer, {at}, {{0, -4}, {2.5F, 0}, {0, 4}, {-2.5F, 0}}, accent(2));
}

void kiosk(Layer& layer, Vec2 eaves, float half) {
  dome(layer, eaves, half * .8F);
  layer.paint(eaves, {-half - 3, 0, half + 3, half * 2}, [=](float x, float y) -> Shade {
    if (y < 3) return abs(x) < half + y ? Shade(.2F) : kBare;
    return abs(x) < half && archDistance(fromNearest(x, half * .7F), y - 10, half * .22F) > 0 ? Shade(0.F)
                                                                                              : kBare;
  });
}

void bridge(Layer& layer) {
  crescent(layer, {240, 134}, 25, 25);
  layer.settle({1});
  kiosk(layer, {240, 52}, 19);
  layer.paint({240, kLakeShore}, {-180, -100, 180, 0}, [](float x, float y) -> Shade {
    const float deck = y + 14 + 72 / (1 + squared(x / 92));
    if (deck < 0) return deck > -7 && (deck < -5.5F || cycle(x, 5) < 1.5F) ? Shade(0.F) : kBare;
    const float opening =
        std::min({lengthOf(x, y + 12) - 56, lengthOf(abs(x) - 92, y) - 23, lengthOf(abs(x) - 138, y) - 13});
    if (opening < 0) return kBare;
    return opening < 7 ? moulding(opening, 7) : Brick(x, y, 8, 4).shade() * .8F + when(deck < 3, .4F);
  });
  for (const float side : {-1.F, 1.F}) {
    for (const Vec2 post : {Vec2{52, 84}, {96, 104}, {140, 118}}) {
      strut(layer, {240 + side * post.x, post.y}, {240 + side * post.x, post.y + 16}, 1);
      lakeLamp(layer, {240 + side * post.x, post.y});
    }
  }
  mirrorInLake(layer);
}

void twins(Layer& layer) {
  layer.paint({240, 78}, {-44, -58, 44, 58}, [](float x, float y) -> Shade {
    const float out = lengthOf(x, y * .76F);
    if (out > 39 + abs(std::sin(std::atan2(x, y) * 9)) * 4) return kBare;
    if (out > 32) return moulding(out - 32, 7);
    const float gleam = abs(x + y * .6F + 8);
    return lit(8.2F - y / 60 + when(gleam < 5 || abs(gleam - 11) < 1.5F, .7F));
  });
  dome(layer, {240, 24}, 7);
  cutOut(layer, {{240, 130}}, {{-10, 0}, {10, 0}, {4, 14}, {9, 30}, {28, 42}, {-28, 42}, {-9, 30}, {-4, 14}},
         0.F);
  for (const float side : {-1.F, 1.F}) {
    keeperStatue(layer, {{240 + side * 92, kLakeShore}, 2.1F, -side});
    for (const float out : {136.F, 148.F, 163.F}) cypress(layer, {240 + side * out, out - 18}, 192 - out);
  }
  mirrorInLake(layer);
}

void willow(Layer& layer) {
  crescent(layer, {268, 96}, 44, 16);
  layer.settle({1});
  constexpr std::array<Vec2, 7> kBoughs{
      {{140, 82}, {164, 52}, {200, 30}, {240, 24}, {282, 32}, {322, 54}, {206, 66}}};
  for (const Vec2 end : kBoughs) limb(layer, {212, 116}, end, {5, 1}, (end.x - 212) * .2F, -.3F);
  limb(layer, {228, 172}, {212, 116}, {11, 6}, -9, -.3F);
  billow(layer, {228, 184}, 24, -.3F, .3F);
  for (const Vec2 end : kBoughs) {
    for (int clump = 0; clump < 6; ++clump) {
      const Vec2 at = end + Vec2{toFloat(clump) * 8 - 20, chance(end.x, toFloat(clump)) * 16 - 10};
      creeper(layer, at, 5, 50 + abs(end.x - 240) * .4F);
      leafClump(layer, at, 8, 1.1F);
    }
  }
  for (const Vec2 at : {Vec2{160, 112}, {188, 98}, {246, 74}, {316, 106}}) {
    strut(layer, at - Vec2{0, 36}, at, .5F);
    lakeLamp(layer, at);
  }
  kiosk(layer, {338, 150}, 12);
  mirrorInLake(layer);
}

}  // namespace
}  // namespace lakeside

constexpr Vistas kMirrorCourtVistas{{
    {"bridge", "a landmark: a round bridge", lakeside::bridge},
    {"twins", "a landmark: two keepers and a mirror", lakeside::twins},
    {"willow", "a landmark: a weeping tree", lakeside::willow},
}};

}  // namespace echoes::gfx::design
