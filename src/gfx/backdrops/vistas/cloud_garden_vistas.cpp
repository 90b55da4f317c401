// The garden's other pinnacles: a glasshouse, dandelion clocks, and a windmill.
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace terraces {
namespace {

void standInCloud(Layer& layer) {
  layer.settle({.5F, 160, .9F, .16F});
  cloudSea(layer, 216, 17, .8F);
  layer.settle({.76F, 1000, 1, 0});
}

void glassVault(Layer& layer, Vec2 spring, float radius) {
  layer.paint(spring, {-radius, -radius * 1.1F, radius, 142 - spring.y}, [=](float x, float y) -> Shade {
    const float half = radius * std::sqrt(std::max(0.F, 1 - squared(std::min(y, 0.F) / (radius * 1.1F))));
    if (abs(x) >= half) return kBare;
    const float rib = std::asin(x / half) * radius * .085F;
    if (abs(x) > half - 2 || abs(fromNearest(rib, 1)) * half < radius * .075F || cycle(y, 13) < 1 ||
        abs(y) < 2)
      return 0.F;
    const float luck = chance(rib + 9.5F, y / 13, 2);
    return luck < .3F ? kBare : lit(7.2F + luck * 1.3F - abs(x) / radius * .8F);
  });
}

void glasshouse(Layer& layer) {
  for (const float x : {172.F, 308.F}) glassVault(layer, {x, 118}, 30);
  glassVault(layer, {240, 88}, 52);
  dome(layer, {240, 32}, 7);
  layer.settle({.56F});
  broadTree(layer, {286, 48}, 24, .6F);
  pinnacle(layer, {186, 136}, 46, .7F);
  pinnacle(layer, {290, 134}, 50, .7F);
  for (int bush = 0; bush < 13; ++bush) {
    const Vec2 at{146 + toFloat(bush) * 15.5F, 136 + hashed(bush) * 8};
    creeper(layer, at, 8, 50);
    leafClump(layer, at, 8 + hashed(bush, 1) * 4, .8F);
  }
  standInCloud(layer);
}

void seed(Layer& layer, Vec2 root, float length, float angle) {
  const Vec2 tuft = around(root, length, angle);
  strut(layer, root, tuft, .5F, .9F);
  for (int hair = -2; hair <= 2; ++hair)
    strut(layer, tuft, around(tuft, 6, angle + toFloat(hair) * .55F), .5F, lit(8.8F));
}

void seedHead(Layer& layer, Vec2 head, float radius, float lean) {
  limb(layer, {head.x - lean, 200}, head, {3.5F, 2}, lean * .5F);
  for (const float share : {1.F, .66F}) {
    const int seeds = roundToInt(radius * share * .62F);
    for (int i = 0; i < seeds; ++i) {
      const float angle = toFloat(i) / toFloat(seeds) * kTau + share;
      if (abs(angle - 1.5F) > .4F) seed(layer, head, radius * share, angle);
    }
  }
  limb(layer, head, head, {radius * .16F, radius * .16F});
}

void dandelions(Layer& layer) {
  seedHead(layer, {152, 98}, 24, -44);
  seedHead(layer, {312, 116}, 19, 40);
  layer.settle({.62F, 150, 1, 0});
  seedHead(layer, {222, 66}, 44, -14);
  for (int i = 0; i < 9; ++i)
    seed(layer, {276 + toFloat(i) * 13, 74 - toFloat(i) * 5 + hashed(i) * 34 - 17}, 10,
         .2F + hashed(i, 1) * .6F);
  for (const Vec2 tip : {Vec2{176, 134}, {200, 122}, {278, 126}, {300, 146}})
    limb(layer, {236, 176}, tip, {7, 1}, (tip.x - 236) * .2F);
  pinnacle(layer, {236, 160}, 54, .7F);
  standInCloud(layer);
}

void windmill(Layer& layer) {
  constexpr Vec2 kHub{232, 70};
  slackRope(layer, {250, 134}, {352, 124}, 12);
  slackRope(layer, {250, 142}, {352, 132}, 12);
  pinnacle(layer, {354, 116}, 17, .6F);
  layer.settle({.64F, 150, 1});
  roundTower(layer, kHub + Vec2{0, 8}, 17);
  dome(layer, kHub + Vec2{0, 8}, 18);
  pinnacle(layer, {232, 140}, 42, .7F);
  creeper(layer, kHub + Vec2{8, 26}, 12, 60);
  layer.settle({.54F, 160, .9F, .16F});
  for (int arm = 0; arm < 6; ++arm) {
    const Placing sail{kHub, 1, 1, toFloat(arm) * kTau / 6 + .3F};
    if (arm % 3 != 1)
      cutOut(layer, sail, {{1, -18}, {13, -22}, {21, -68}, {1, -70}}, lit(8.4F - when(arm > 2, .6F)));
    for (int bar = 0; bar < 6; ++bar) {
      const float out = 20 + toFloat(bar) * 10;
      strut(layer, sail({0, -out}), sail({9 + out * .17F, -out}), .5F, .6F);
    }
    strut(layer, sail({12, -20}), sail({21, -70}), .6F);
    strut(layer, kHub, sail({0, -76}), 1.5F, -.2F);
  }
  disc(layer, kHub, 4, .8F);
  standInCloud(layer);
}

}  // namespace
}  // namespace terraces

constexpr Vistas kCloudGardenVistas{{
    {"glasshouse", "a landmark: a glasshouse", terraces::glasshouse},
    {"dandelions", "a landmark: dandelion clocks", terraces::dandelions},
    {"windmill", "a landmark: a windmill", terraces::windmill},
}};

}  // namespace echoes::gfx::design
