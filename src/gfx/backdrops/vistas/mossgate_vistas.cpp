// The forest round the cathedral: its gate, its bell and its oldest tree.
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace forest {
namespace {

void treeLine(Layer& layer) {
  for (int i = 0; i < 22; ++i) {
    const float x = 96 + toFloat(i) * 13.5F + hashed(i, 7) * 8;
    conifer(layer, {x, 196 - std::min(abs(x - 240) * .4F, 34.F) + hashed(i, 8) * 16}, 70);
  }
  layer.settle({.56F, 185, .9F, 0});
}

Shade gateWall(float x, float y) {
  const Brick brick(x, y, 9, 5);
  if (brick.centre.y < -84 + abs(brick.centre.x + 8) * .5F + brick.luck() * 8) return kBare;
  const float opening = archDistance(x, y, 29, 1.7F);
  if (opening < 0) {
    const float teeth = -6 + chance(x / 8 + .5F) * 9;
    return y < teeth && (abs(fromNearest(x, 8)) < 1 || (cycle(y, 9) < 2 && y < -10)) ? Shade(-.2F) : kBare;
  }
  if (opening < 11) return moulding(opening, 11);
  const float eye = lengthOf(x, y + 68) - std::cos(std::atan2(x, y + 68) * 4);
  if (eye < 8) return eye < 5.5F ? accent(8.5F - eye * .5F) : Shade(.5F);
  return brick.shade();
}

void gate(Layer& layer) {
  disc(layer, {246, 112}, 21, lit(9));
  layer.settle({1});
  for (const float x : {120.F, 362.F}) roundTower(layer, {x, 104}, 13);
  layer.settle({.62F, 135, 1});
  layer.paint({240, 106}, {-60, -90, 60, kGround}, gateWall);
  spire(layer, {174, -34}, 17, 80);
  roundTower(layer, {174, 46}, 21);
  roundTower(layer, {306, 38}, 21);
  broadTree(layer, {312, 14}, 20, .3F);
  roundTower(layer, {306, 38}, 21);
  for (const Vec2 top : {Vec2{300, 36}, {318, 76}, {166, 62}, {212, 48}, {190, 110}})
    creeper(layer, top, 13, 70);
  layer.settle({.46F, 140, .85F, .28F});
  treeLine(layer);
}

Shade bellBronze(float x, float y) {
  const float half = 15 * std::sqrt(std::min(y / 9, 1.F)) + y * .11F + squared(squared(y / 62)) * 13;
  const float crack = abs(x - 9 - noise(y / 4) * 7 + y * .08F);
  if (abs(x) > half || (y > 34 && crack < (y - 34) * .07F)) return kBare;
  const float band = y + squared(x / half) * -2.5F;
  if (abs(band - 18) < 2.5F && chance(x / 2, y / 2) > .5F) return accent(5);
  return foliage(roundShade(x, half + .1F) * 1.5F + .5F +
                 when(abs(band - 52) < 1 || abs(band - 13) < .6F || abs(band - 23) < .6F, -.9F));
}

void bell(Layer& layer) {
  disc(layer, {256, 72}, 40, lit(8.5F));
  crescent(layer, {256, 72}, 40, 22);
  layer.settle({1});
  layer.paint({240, 76}, {-96, -110, 96, kGround}, [](float x, float y) -> Shade {
    const float opening = archDistance(x, y, 54, 1.45F);
    const Brick brick(x, y, 9, 5);
    if (opening < 0 || opening > 17 + floored(std::max(y + 30, 0.F) / 34) * 7) return kBare;
    if (x > 0 && y < 10 && opening > 6 + brick.luck() * 12) return kBare;
    return opening < 10 ? moulding(opening, 10) : brick.shade();
  });
  for (const Vec2 tip : {Vec2{168, 0}, {152, 56}, {328, 60}}) spire(layer, tip, 5, 70);
  strut(layer, {196, 38}, {284, 42}, 3);
  hangingChain(layer, {240, 40}, 12);
  limb(layer, {240, 100}, {236, 121}, {2, 5});
  slackRope(layer, {236, 122}, {226, 220}, 5);
  layer.paint({240, 52}, {-36, 0, 36, 62}, bellBronze);
  for (const Vec2 top : {Vec2{206, 30}, {298, 58}, {170, 92}, {272, 40}}) creeper(layer, top, 11, 64);
  layer.settle({.46F, 140, .85F, .28F});
  treeLine(layer);
}

void oak(Layer& layer) {
  crescent(layer, {262, 84}, 24, 10);
  layer.settle({1});
  constexpr std::array<Vec2, 9> kBoughs{
      {{112, 70}, {136, 34}, {176, 14}, {222, 0}, {272, 4}, {318, 22}, {352, 52}, {372, 86}, {170, 58}}};
  for (const Vec2 end : kBoughs) {
    for (int clump = 0; clump < 5; ++clump)
      leafClump(layer, around(end - Vec2{0, 8}, 15, toFloat(clump) * 1.4F + end.x), 13, .2F);
  }
  layer.settle({.6F, 1000, 1, .05F});
  for (const Vec2 end : kBoughs) {
    limb(layer, {214, 112}, end, {9, 1.5F}, end.x > 260 && end.y < 60 ? 22 : (end.x - 214) * -.12F);
    creeper(layer, end + Vec2{4, 8}, 9, 56);
  }
  for (const float x : {150.F, 184.F, 252.F, 292.F})
    limb(layer, {214, 140}, {x, 216}, {13, 4}, (214 - x) * .2F);
  limb(layer, {220, 200}, {212, 112}, {25, 16}, 6);
  layer.paint({217, 146}, {-7, -14, 7, 16}, [](float x, float y) -> Shade {
    const float opening = archDistance(x, y, 5, 2);
    if (opening > 1.5F) return kBare;
    return opening > 0 || x == 0 || y == 3 ? Shade(-.6F) : accent(7.5F - y / 7);
  });
  for (const Vec2 end : kBoughs) {
    for (int clump = 0; clump < 4; ++clump)
      leafClump(layer, around(end, 12, toFloat(clump) * 1.9F + end.y), 7 + chance(end.x, toFloat(clump)) * 5,
                .5F);
  }
  layer.settle({.45F, 145, .85F, .25F});
  treeLine(layer);
}

}  // namespace
}  // namespace forest

constexpr Vistas kMossgateVistas{{
    {"gate", "a landmark: the gatehouse", forest::gate},
    {"bell", "a landmark: a cracked bell", forest::bell},
    {"oak", "a landmark: the oldest tree", forest::oak},
}};

}  // namespace echoes::gfx::design
