// The foundry's other works: a ladle, a hammer, and the frame of a great lantern.
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace forge {
namespace {

void gantry(Layer& layer, float half, float top) {
  for (const float side : {-1.F, 1.F}) {
    truss(layer, {240 + side * half, top}, {240 + side * (half + 18), 250}, 7);
    truss(layer, {240 + side * (half - 40), top}, {240 + side * (half + 2), top + 44}, 4);
  }
  truss(layer, {226 - half, top}, {254 + half, top}, 7);
}

void sparks(Layer& layer, Vec2 from, float reach) {
  for (int spark = 0; spark < 30; ++spark) {
    const float angle = (hashed(spark, 1) - .5F) * 3.2F;
    const float out = reach * (.25F + hashed(spark, 2) * .75F);
    strut(layer, around(from, out, angle), around(from, out * 1.1F, angle * 1.03F), .6F,
          lit(9 - out / reach * 1.5F));
  }
}

void ladle(Layer& layer) {
  gantry(layer, 98, 8);
  const Placing pot{{214, 74}, 1, 1, .72F};
  for (const float x : {-40.F, 0.F}) hangingChain(layer, {pot.origin.x + x, 12}, 60);
  cutOut(layer, pot,
         {{-42, -34},
          {50, -36},
          {38, -22},
          {36, 14},
          {26, 36},
          {10, 44},
          {-10, 44},
          {-26, 36},
          {-36, 14},
          {-38, -26}},
         -.1F);
  cutOut(layer, pot, {{18, -26}, {36, -26}, {35, 14}, {25, 35}, {10, 42}, {18, 14}}, .6F);
  for (const float y : {-20.F, 12.F}) {
    strut(layer, pot({-37, y}), pot({37, y}), 2.5F, -.6F);
    for (int rivet = -4; rivet <= 4; ++rivet) disc(layer, pot({toFloat(rivet) * 8, y}), 1, 1.3F);
  }
  layer.paint(pot.origin, {-13, -13, 13, 13}, [](float x, float y) { return cog(x, y, 13, 4, 0); });
  strut(layer, pot({-36, -35}), pot({48, -37}), 1.5F, lit(8.5F));
  cutOut(layer, {{280, 168}}, {{-40, 0}, {40, 0}, {30, 20}, {36, 80}, {-36, 80}, {-30, 20}}, 0.F);
  layer.settle({.46F, 175, .8F});
  cascade(layer, pot({50, -38}), 4, 92, 8.8F);
  sparks(layer, {278, 168}, 44);
  layer.settle({1});
}

void hammer(Layer& layer) {
  layer.paint({138, 120}, {-44, -44, 44, 44}, [](float x, float y) { return cog(x, y, 44, 6, .2F); });
  truss(layer, {138, 120}, {128, 250}, 6);
  layer.settle({.6F, 150, .9F});
  const Placing haft{{150, 84}, 1, 1, -.3F};
  truss(layer, haft({10, -6}), {176, 250}, 8);
  limb(layer, haft({-40, 0}), haft({112, 0}), {6, 7});
  disc(layer, haft({10, 0}), 11, 0.F);
  disc(layer, haft({10, 0}), 4, 1.4F);
  cutOut(layer, haft,
         {{92, -34},
          {126, -34},
          {132, -22},
          {128, -14},
          {128, 16},
          {134, 26},
          {130, 40},
          {88, 40},
          {84, 26},
          {90, 16},
          {90, -14},
          {86, -22}},
         0.F);
  for (const float y : {-18.F, 20.F}) strut(layer, haft({88, y}), haft({130, y}), 1, .9F);
  strut(layer, haft({89, 39}), haft({129, 39}), 1.4F, lit(7.5F));
  const Placing anvil{{262, 132}};
  cutOut(layer, anvil,
         {{-76, -2},
          {-36, 0},
          {48, 0},
          {48, 14},
          {26, 22},
          {18, 38},
          {40, 58},
          {46, 118},
          {-46, 118},
          {-40, 58},
          {-18, 38},
          {-26, 22},
          {-54, 14}},
         0.F);
  layer.settle({.46F, 170, .8F});
  billow(layer, anvil({4, -3}), 8, 1.5F, .8F);
  sparks(layer, anvil({4, -4}), 50);
  layer.settle({1});
}

void casting(Layer& layer) {
  gantry(layer, 104, 0);
  for (const float y : {70.F, 130.F}) {
    for (const float side : {-1.F, 1.F}) truss(layer, {240 + side * 108, y + 30}, {240 + side * 56, y}, 3);
  }
  layer.settle({.6F, 150, .9F});
  hangingChain(layer, {240, 0}, 18);
  hoop(layer, {240, 22}, {7, 7}, 0, 1.6F, 0.F);
  layer.paint({240, 66}, {-58, -38, 58, 106}, [](float x, float y) -> Shade {
    if (y < 0)
      return abs(x) < 6 + squared(1 + y / 38) * 52
                 ? Shade(roundShade(x, 58) - when(cycle(x / (44 + y) * 4, 1) < .2F, .5F))
                 : kBare;
    if (y > 78)
      return abs(x) < 44 - squared(y - 82) * .06F ? Shade(roundShade(x, 44) - when(cycle(y, 8) < 1, .6F))
                                                  : kBare;
    const float across = abs(x) / (48 - y * .13F);
    if (across > 1) return kBare;
    const float pane = across < .42F ? archDistance(x, y - 24, 15, 1.4F)
                                     : archDistance(abs(x) - 33 + y * .09F, y - 18, 7, 1.8F);
    if (pane > 0 || y > 74) return when(pane < 1.5F, 1);
    return x > 18 ? kBare : lit(7.6F + y / 60 + when(cycle(x + y, 10) < 1 || cycle(x - y, 10) < 1, -1.4F));
  });
  sparks(layer, {276, 104}, 26);
  layer.settle({.46F, 175, .8F});
}

}  // namespace
}  // namespace forge

constexpr Vistas kCinderDeepVistas{{
    {"ladle", "a landmark: a ladle that pours", forge::ladle},
    {"hammer", "a landmark: a hammer and anvil", forge::hammer},
    {"casting", "a landmark: a great lantern, half made", forge::casting},
}};

}  // namespace echoes::gfx::design
