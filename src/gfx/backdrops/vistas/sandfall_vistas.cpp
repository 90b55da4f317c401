// Other clocks in the gorge: a fallen dial, a pendulum, and a sphere of rings.
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace gorge {
namespace {

void bury(Layer& layer) {
  layer.settle({.52F, 165, .8F});
  dune(layer, {318, 160}, 130, 1.3F);
  dune(layer, {168, 172}, 130, 1.3F);
  layer.settle({.84F, 175, 1, 0});
}

Shade dialFace(float x, float y) {
  const float out = lengthOf(x, y);
  if (out > 82) return kBare;
  const float hour = std::atan2(x, -y) / kTau * 12 - .7F;
  if (out > 68) return out < 77 + when(cycle(hour * 2, 1) < .5F, 5) ? Shade(moulding(out - 68, 9)) : kBare;
  const float offHour = abs(fromNearest(hour, 1)) * kTau / 12 * out;
  const float strokes = 1 + floored(chance(cycle(hour + .5F, 12)) * 3);
  const bool numeral =
      out > 47 && out < 60 && offHour < strokes * 2 - .5F && cycle(offHour + strokes * 2 + 3, 4) < 2.2F;
  const bool minute = out > 63 && cycle(hour * 5, 1) < .25F;
  if (numeral || minute || abs(out - 43) < 1 || abs(out - 62.5F) < .7F) return 0.F;
  if (lengthOf(x - 40, y + 26) < 16 + noise(x / 5, y / 5) * 20) return kBare;
  return lit(8.3F - out / 70 - when(out < 43 && cycle(hour * 2, 1) < .5F, .5F));
}

void dial(Layer& layer) {
  constexpr Vec2 kArbor{236, 108};
  layer.paint(kArbor + Vec2{34, -14}, {-36, -36, 36, 36},
              [](float x, float y) { return cog(x, y, 34, 6, 0); });
  layer.settle({.62F});
  layer.paint(kArbor, {-82, -82, 82, 82}, dialFace);
  for (const Vec2 hand : {Vec2{1, -.6F}, {.66F, 1.9F}})
    cutOut(layer, {kArbor, hand.x, 1, hand.y},
           {{-3, 16}, {-2, -34}, {-7, -42}, {0, -64}, {7, -42}, {2, -34}, {3, 16}}, -.2F);
  disc(layer, kArbor, 6, .3F);
  bury(layer);
}

void pendulum(Layer& layer) {
  const Placing rod{{240, 16}, 1, 1, .2F};
  for (const float x : {-4.F, 0.F, 4.F}) strut(layer, rod({x, 0}), rod({x, 84}), .8F);
  for (const float y : {30.F, 62.F}) strut(layer, rod({-7, y}), rod({7, y}), 1.6F);
  layer.paint(rod({0, 102}), {-30, -30, 30, 30}, [](float x, float y) -> Shade {
    const float out = lengthOf(x, y);
    if (out > 23)
      return out < 30 - abs(fromNearest(std::atan2(x, y) / kTau * 16, 1)) * 15 ? Shade(0.F) : kBare;
    return out > 19 || abs(out - 11) < .7F ? Shade(.4F) : lit(8.8F - lengthOf(x + 7, y + 7) / 13);
  });
  layer.settle({.5F});
  layer.paint({240, 130}, {-160, -150, 160, 120}, [](float x, float y) -> Shade {
    const float bed = chance((y + x * .06F) / 5, 0, 3);
    const float rough = noise(x / 16, y / 14) * .16F + bed * .04F;
    const float inner = lengthOf(x / 84, std::min(y, 0.F) / 112) + rough - .1F;
    if (inner < 1 || lengthOf(x / (132 + y * .14F), std::min(y + 30, 0.F) / 108) + rough > 1.1F) return kBare;
    return when(inner < 1.05F + rough * .4F, .7F) + when(bed > .6F, .4F) -
           when(noise(x / 4, y / 26) < .3F, .4F);
  });
  bury(layer);
}

void sphere(Layer& layer) {
  constexpr Vec2 kHeart{240, 84};
  disc(layer, kHeart, 15, lit(9));
  hoop(layer, kHeart, {30, 62}, .4F, 1.4F, .8F);
  hoop(layer, kHeart, {44, 15}, -.7F, 1.2F, .8F);
  layer.settle({.6F});
  hoop(layer, kHeart, {66, 66}, 0, 3.4F, 0.F);
  hoop(layer, kHeart, {66, 20}, .4F, 2.2F, .2F);
  hoop(layer, kHeart, {86, 24}, -.22F, 3, 0.F);
  for (int mark = 0; mark < 36; ++mark) disc(layer, around(kHeart, 66, toFloat(mark) * kTau / 36), .9F, 1.6F);
  const Placing axis{kHeart, 1, 1, .4F};
  for (const float way : {-1.F, 1.F}) strut(layer, axis({0, way * 20}), axis({0, way * 84}), 1.4F);
  cutOut(layer, axis, {{-6, -80}, {0, -98}, {6, -80}}, 0.F);
  for (const Vec2 world : {Vec2{162, 106}, {292, 118}, {206, 58}}) limb(layer, world, world, {7, 7}, 0, 1);
  for (const float side : {-1.F, 1.F}) limb(layer, {240, 172}, {240 + side * 58, 126}, {7, 3}, side * -12);
  limb(layer, {240, 230}, {240, 164}, {20, 9});
  bury(layer);
}

}  // namespace
}  // namespace gorge

constexpr Vistas kSandfallVistas{{
    {"dial", "a landmark: a fallen clock's face", gorge::dial},
    {"pendulum", "a landmark: a pendulum under an arch of rock", gorge::pendulum},
    {"sphere", "a landmark: a sphere of rings", gorge::sphere},
}};

}  // namespace echoes::gfx::design
