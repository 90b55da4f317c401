// Out on the glacier: a stone elk, a cold beacon, and a cave of ice.
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace glacier {
namespace {

void lockInIce(Layer& layer) {
  layer.settle({.42F, 165, .8F, .3F});
  for (int i = 0; i < 11; ++i) {
    const float x = 120 + toFloat(i * 4 % 11) * 24;
    serac(layer, {x, 172 - abs(x - 240) * .16F + hashed(i, 2) * 16}, 17, 1);
  }
  layer.settle({.76F, 180, 1, .1F});
}

void antler(Layer& layer, const Placing& brow) {
  limb(layer, brow({0, 0}), brow({44, -46}), {3, 1}, brow.facing * -15);
  for (const Vec2 fork : {Vec2{9, -2}, {20, -7}, {31, -16}, {39, -28}})
    limb(layer, brow(fork), brow(fork + Vec2{-7, -21}), {2, .6F}, brow.facing * -3);
}

void elk(Layer& layer) {
  disc(layer, {254, 84}, 46, lit(8));
  crescent(layer, {254, 84}, 46, 30);
  layer.settle({1});
  for (const Vec2 hip : {Vec2{188, 118}, {200, 120}, {242, 122}, {254, 118}}) {
    const Vec2 knee = hip + Vec2{hip.x < 220 ? -7.F : 2.F, 30};
    limb(layer, hip, knee, {9, 3.5F});
    limb(layer, knee, {hip.x, 196}, {3.5F, 2.5F});
  }
  limb(layer, {192, 112}, {246, 110}, {16, 20}, -2);
  limb(layer, {180, 104}, {172, 112}, {4, 2});
  limb(layer, {250, 106}, {266, 70}, {15, 8}, -3);
  limb(layer, {266, 68}, {289, 75}, {9, 4});
  limb(layer, {260, 64}, {248, 58}, {3, 1});
  disc(layer, {272, 67}, 1.2F, accent(3));
  for (const float side : {-1.F, 1.F}) antler(layer, {{265, 60}, 1, side});
  for (int drip = 0; drip < 9; ++drip) fang(layer, {204 + toFloat(drip) * 4, 126}, 1, 8 + hashed(drip) * 14);
  lockInIce(layer);
}

void beacon(Layer& layer) {
  constexpr Vec2 kLamp{240, 58};
  for (const float side : {-1.F, 1.F}) {
    cutOut(layer, {kLamp, 1, side}, {{8, -7}, {190, -28}, {190, 20}, {8, 7}}, .6F);
    cutOut(layer, {kLamp, 1, side}, {{8, -3}, {130, -9}, {130, 5}, {8, 3}}, 1.2F);
  }
  layer.settle({1.08F, 1000, 1, 0});
  roundTower(layer, kLamp + Vec2{0, 20}, 19);
  layer.paint(kLamp, {-14, -14, 14, 16}, [](float x, float y) -> Shade {
    return cycle(x + 14, 7) < 1 ? Shade(0.F) : accent(3.2F - lengthOf(x, y) / 7);
  });
  cutOut(layer, {kLamp}, {{-23, -11}, {-8, -26}, {0, -48}, {8, -26}, {23, -11}}, 0.F);
  cutOut(layer, {kLamp}, {{-23, -12}, {-8, -27}, {0, -48}, {1, -26}, {-8, -17}}, lit(8));
  // The wind has drawn its icicles out sideways.
  for (int drip = 0; drip < 12; ++drip) {
    const Vec2 root = kLamp + Vec2{18, 20 + toFloat(drip) * 8};
    limb(layer, root, root + Vec2{12 + hashed(drip) * 26, 14}, {3.5F, .5F}, 4, 3);
  }
  lockInIce(layer);
}

void iceCave(Layer& layer) {
  keeperStatue(layer, {{232, 170}, 1.05F});
  disc(layer, {255, 147}, 2.5F, accent(3));
  layer.settle({.5F, 165, .8F});
  for (int i = 0; i < 27; ++i) {
    const float x = toFloat(i - 13) * 6;
    fang(layer, {240 + x, 46 + x * x * .0085F}, 4, 18 + hashed(i, 3) * 34);
  }
  layer.settle({1.12F, 150, 1, .1F});
  layer.paint({240, 150}, {-150, -150, 150, 100}, [](float x, float y) -> Shade {
    const float block = floored(std::atan2(x, 40 - y) * 13);
    const float inner = lengthOf(x / 82, std::min(y, 0.F) / 98) + noise(x / 9, y / 9) * .06F;
    const float within = cycle(std::atan2(x, 40 - y) * 13, 1);
    const float outer =
        1.32F + chance(block) * .24F - abs(within - .4F) * .2F + std::max(y + 50, 0.F) * .003F;
    if (inner < 1 || inner > outer) return kBare;
    if (inner > outer - .04F) return 2.6F;
    return std::max(0.F, 1.3F - inner) * 7 + when(within < .4F, .7F) + chance(block, 1) * .5F;
  });
  lockInIce(layer);
}

}  // namespace
}  // namespace glacier

constexpr Vistas kRimeholdVistas{{
    {"elk", "a landmark: a stone elk", glacier::elk},
    {"beacon", "a landmark: a frozen beacon", glacier::beacon},
    {"cave", "a landmark: a keeper in a cave of ice", glacier::iceCave},
}};

}  // namespace echoes::gfx::design
