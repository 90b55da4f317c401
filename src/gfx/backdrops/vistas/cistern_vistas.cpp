// Further halls of the Cistern: a hand with a bowl, a hanging boat, and toadstools.
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace drains {
namespace {

void hand(Layer& layer) {
  for (const Vec2 finger : {Vec2{206, 58}, {232, 52}, {258, 52}, {282, 58}})
    limb(layer, {240 + (finger.x - 240) * .4F, 104}, finger - Vec2{0, 22}, {8, 4.5F},
         (finger.x - 240) * -.25F);
  layer.settle({.6F});
  layer.paint({240, 52}, {-56, -9, 56, 40}, [](float x, float y) -> Shade {
    const float rim = lengthOf(x / 54, y / 8);
    if (rim < 1) return rim > .86F ? Shade(1.3F) : lit(7.4F + noise(x / 9, y) * 1.2F);
    if (y < 0 || lengthOf(x / 54, y / 38) > 1) return kBare;
    const float band = y - std::sqrt(1 - squared(x / 55)) * 8;
    return roundShade(x, 54) * 1.4F + .5F - when(band > 5 && band < 12 && cycle(x + band, 7) < 3, .8F);
  });
  layer.settle({.54F});
  limb(layer, {250, 250}, {242, 136}, {27, 18}, -4, .2F);
  limb(layer, {242, 136}, {240, 116}, {19, 27}, 0, .2F);
  limb(layer, {226, 124}, {192, 92}, {13, 8}, 7, .4F);
  limb(layer, {192, 92}, {188, 68}, {8, 6}, 2, .6F);
  for (const Vec2 knuckle : {Vec2{288, 96}, {268, 96}, {246, 94}}) {
    limb(layer, {between({240, 0}, knuckle, .45F).x, 120}, knuckle, {10, 7.5F}, -2, .4F);
    limb(layer, knuckle, knuckle + Vec2{(knuckle.x - 250) * .15F, -24}, {7.5F, 5.5F}, -2, .7F);
  }
  for (const Vec2 top : {Vec2{228, 140}, {262, 132}, {196, 100}}) creeper(layer, top, 11, 70);
  layer.settle({.5F, 155, .8F});
  cascade(layer, {216, 59}, 3, 170, 7.4F);
  cascade(layer, {296, 54}, 1.5F, 170, 7);
  layer.settle({1, 170, .8F});
}

void boat(Layer& layer) {
  const Placing keel{{240, 124}, 1, 1, -.16F};
  for (const float x : {-72.F, 66.F}) hangingChain(layer, {keel({x, 0}).x, -40}, keel({x, -8}).y + 40);
  cutOut(layer, keel,
         {{-40, -92},
          {44, -100},
          {50, -60},
          {42, -30},
          {32, -52},
          {24, -34},
          {12, -62},
          {2, -38},
          {-14, -44},
          {-20, -66},
          {-28, -40},
          {-38, -56}},
         1.9F);
  for (const float x : {-24.F, -8.F, 18.F, 34.F}) strut(layer, keel({x, -94}), keel({x + 2, -62}), .6F, 1.3F);
  limb(layer, keel({2, 0}), keel({2, -122}), {3.5F, 2});
  limb(layer, keel({-48, -90}), keel({52, -102}), {2, 2}, 3);
  for (const float x : {-92.F, 88.F}) slackRope(layer, keel({2, -114}), keel({x, -22}), 7);
  layer.settle({.56F});
  for (int strake = 0; strake < 5; ++strake) {
    const float down = toFloat(strake);
    limb(layer, keel({-96 + down * 3, -26 + down * 5}), keel({94 - down * 3, -26 + down * 5}), {4, 4},
         -24 - down * 2, .2F - down * .12F);
  }
  for (const float side : {-1.F, 1.F}) {
    limb(layer, keel({side * 86, -6}), keel({side * 98, -56}), {7, 2.5F}, side * -9);
    hoop(layer, keel({side * 92, -58}), {6, 6}, 0, 1.6F, .1F);
  }
  for (const float x : {-52.F, -26.F, 0.F, 26.F, 52.F})
    disc(layer, keel({x, 4 - x * x * .0026F}), 2.4F, accent(2));
  for (const float x : {-60.F, -14.F, 38.F, 70.F}) creeper(layer, keel({x, 22 - x * x * .003F}), 12, 62);
  layer.settle({.48F, 160, .8F});
  cascade(layer, keel({-36, 26}), 2, 80, 6.6F);
  layer.settle({1, 170, .8F});
}

void toadstool(Layer& layer, Vec2 cap, float radius, float lean) {
  layer.paint(cap, {-radius, 0, radius, radius * .3F}, [=](float x, float y) -> Shade {
    if (lengthOf(x / radius, y / (radius * .26F)) > 1) return kBare;
    return lit(8 - y / radius * 4 -
               when(cycle(std::atan2(x, radius * .34F - y) * radius * .14F, 1) < .4F, 1.3F));
  });
  limb(layer, {cap.x - lean, 250}, cap + Vec2{0, radius * .3F}, {radius * .24F, radius * .12F}, lean * .4F,
       .6F);
  layer.paint(cap, {-radius - 2, -radius * .66F, radius + 2, 2}, [=](float x, float y) -> Shade {
    if (lengthOf(x / (radius + 2), y / (radius * .64F)) > 1 || y > squared(x / radius) * 5 - 2) return kBare;
    const Brick spot(x + cap.x, y, 13, 9);
    if (lengthOf(x + cap.x - spot.centre.x, (y - spot.centre.y) * 1.4F) < spot.luck() * 4) return accent(2);
    return foliage(roundShade(x, radius) - y / radius);
  });
}

void toadstools(Layer& layer) {
  toadstool(layer, {144, 104}, 27, -22);
  toadstool(layer, {338, 72}, 31, 26);
  layer.settle({.68F, 140, .9F});
  toadstool(layer, {230, 60}, 66, -16);
  toadstool(layer, {300, 128}, 30, 24);
  toadstool(layer, {182, 146}, 20, -18);
  for (const Vec2 top : {Vec2{176, 64}, {270, 70}}) creeper(layer, top, 8, 56);
  layer.settle({.52F, 155, .8F});
}

}  // namespace
}  // namespace drains

constexpr Vistas kCisternVistas{{
    {"hand", "a landmark: a stone hand with a brimming bowl", drains::hand},
    {"boat", "a landmark: a boat that hangs in chains", drains::boat},
    {"toadstools", "a landmark: great toadstools", drains::toadstools},
}};

}  // namespace echoes::gfx::design
