// Adrift on the night side: a stair to a star, a town that hangs head down, and a ringed world.
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace adrift {
namespace {

void stair(Layer& layer) {
  constexpr Vec2 kSill{262, 84};
  layer.paint(kSill + Vec2{14, -40}, {-56, -56, 56, 56}, [](float x, float y) -> Shade {
    const float straight = std::sqrt(abs(x)) + std::sqrt(abs(y));
    const float slanting = (std::sqrt(abs(x + y)) + std::sqrt(abs(x - y))) * 1.1F;
    const float out = std::min(straight, slanting);
    return out < 7.4F ? lit(9.4F - squared(out / 7.4F) * 2.6F) : kBare;
  });
  layer.settle({1});
  for (int step = 13; step >= 1; --step) {
    const float down = toFloat(step);
    const Vec2 at = kSill + Vec2{-std::sin(down * .42F) * (40 + down * 5), 12 + down * 8.5F};
    floatingRock(layer, {at, 7 + down * .7F, 1, hashed(step) * .7F - .35F}, 1.1F, 1.8F);
  }
  floatingRock(layer, {kSill + Vec2{0, 6}, 40, 1, .06F}, 1.5F, 1.6F);
  keeperStatue(layer, {kSill + Vec2{-14, 1}, .7F});
  layer.settle({.46F, 170, .9F, .3F});
}

void hangingTower(Layer& layer, Vec2 root, float half, float length) {
  layer.paint(root, {-half - 2, 0, half + 2, length + half * 3.4F}, [=](float x, float y) -> Shade {
    if (y > length)
      return abs(x) < half + 2 - (y - length) / 3 ? Shade(when(x < 0, .5F) - when(cycle(y, 5) < 1, .4F))
                                                  : kBare;
    if (abs(x) > half) return kBare;
    const bool window = cycle(y, 17) > 5 && archDistance(fromNearest(x, 8), 11 - cycle(y, 17), 1.6F, 2) < 0 &&
                        abs(x) < half - 2;
    if (!window) return roundShade(x, half) + Brick(x, y, 6, 4).shade() * .6F;
    return chance((x + root.x) / 8 + .5F, y / 17) > .4F ? accent(1 + chance(y / 17, root.x) * 2)
                                                        : Shade(-.7F);
  });
}

void town(Layer& layer) {
  crescent(layer, {244, 98}, 62, 13);
  layer.settle({1});
  for (const Vec2 tower : {Vec2{170, 34}, {214, 62}, {268, 50}, {312, 26}})
    hangingTower(layer, {tower.x, 40}, 7, tower.y);
  layer.settle({.62F});
  for (const Vec2 tower : {Vec2{192, 44}, {290, 52}}) hangingTower(layer, {tower.x, 40}, 10, tower.y);
  hangingTower(layer, {240, 40}, 14, 84);
  floatingRock(layer, {{240, 38}, 98, 1, kPi + .04F}, .66F, 1.2F);
  for (const Vec2 at : {Vec2{126, 66}, {352, 78}, {330, 128}})
    floatingRock(layer, {at, 9, 1, at.x}, 1.4F, 1.6F);
  layer.settle({.46F, 175, .9F, .3F});
}

void ringedWorld(Layer& layer) {
  const Placing level{{}, 1, 1, .3F};
  layer.paint({246, 76}, {-122, -56, 122, 56}, [=](float column, float row) -> Shade {
    const auto [x, y] = level({column, row});
    const float ring = lengthOf(x, y * 4.6F);
    const float out = lengthOf(x, y);
    if (ring > 70 && ring < 120 && abs(ring - 101) > 2.5F && (y > 0 || out > 50))
      return lit(6.8F + noise(ring / 4) * 1.6F - when(x > 20 && y < 0, 1));
    if (out > 50) return kBare;
    const float belt = noise((y + squared(x / 50) * 5) / 5, x / 60);
    return lit(8.6F - squared(lengthOf(x + 22, y + 18) / 44) * 1.5F + (belt - .5F) * 1.3F);
  });
  layer.settle({1});
  for (int rock = 0; rock < 6; ++rock) {
    const float along = toFloat(rock);
    const Vec2 at{136 + along * 39, 166 - along * 9 + hashed(rock) * 8};
    keeperStatue(layer, {at - Vec2{2, 2}, .56F - along * .04F});
    floatingRock(layer, {at, 19 - along * 1.6F, 1, hashed(rock, 1) * .5F - .35F}, 1.6F, 1.3F);
  }
  layer.settle({.42F, 175, .9F, .3F});
}

}  // namespace
}  // namespace adrift

constexpr Vistas kFarSideVistas{{
    {"stair", "a landmark: a stair of shards, and a star", adrift::stair},
    {"town", "a landmark: a town that hangs head down", adrift::town},
    {"planet", "a landmark: keepers who walk towards a ringed world", adrift::ringedWorld},
}};

}  // namespace echoes::gfx::design
