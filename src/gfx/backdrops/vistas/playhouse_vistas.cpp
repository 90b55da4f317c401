// Behind the stage: two masks, a marionette, and a drum of shadows.
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace backstage {
namespace {

/// `mood` is 1 for a smile and -1 for grief.
void mask(Layer& layer, Vec2 centre, float tilt, float mood) {
  for (const float side : {-1.F, 1.F}) {
    const Vec2 temple = Placing{centre, 1, 1, tilt}({side * 33, -22});
    strut(layer, {temple.x, -40}, temple, .6F);
    for (int down = 0; down < 90; ++down) {
      const float y = toFloat(down);
      disc(layer, temple + Vec2{side * (3 + std::sin(y / 9) * y * .09F), y}, 1 + abs(std::cos(y / 9)) * 1.8F,
           foliage(.6F));
    }
  }
  const Placing upright{{}, 1, 1, -tilt};
  layer.paint(centre, {-50, -56, 50, 56}, [=](float column, float row) -> Shade {
    const auto [x, y] = upright({column, row});
    const float half = 36 * std::sqrt(std::max(0.F, 1 - squared(std::max(y + 8, 0.F) / 58)));
    const float brow = y + 44 - squared(x / 36) * 6 - abs(std::sin(x / 8)) * -3;
    if (abs(x) >= half || brow < 0) return kBare;
    const float eye =
        y + 10 - mood * squared((abs(x) - 15) / 9) * 4 + std::min(mood, 0.F) * (abs(x) - 15) * .4F;
    const float mouth = y - 26 + mood * (squared(x / 18) * 10 - 3);
    if (lengthOf((abs(x) - 15) / 9, eye / 3.4F) < 1 || lengthOf(x / 18, mouth / 5.5F) < 1) return -1.2F;
    if (brow < 6) return accent(1 + when(cycle(x, 5) < 2, 1));
    const bool crease = (abs(eye + 10) < .9F && abs(abs(x) - 16) < 10) ||
                        (x > 0 && x < 2 + (y + 8) * .2F && abs(y - 1) < 11) ||
                        (abs(x) < 6 && abs(y - 12) < 1);
    return 2.7F + roundShade(x, half) * 1.3F - when(crease, 1.3F);
  });
  layer.settle({.62F});
}

void masks(Layer& layer) {
  mask(layer, {284, 104}, .26F, -1);
  mask(layer, {204, 76}, -.22F, 1);
}

void marionette(Layer& layer) {
  disc(layer, {240, 96}, 74, lit(7));
  disc(layer, {240, 96}, 69, lit(7.5F));
  layer.settle({1});
  const auto jointed = [&](Vec2 root, Vec2 joint, Vec2 end) {
    limb(layer, root, joint, {4.5F, 3});
    limb(layer, joint, end, {3.5F, 2});
    disc(layer, end, 4, .2F);
    disc(layer, joint, 2, accent(2));
    strut(layer, end, {240 + (end.x - 240) * .7F, 4 - (end.x - 240) * .1F}, .5F, .4F);
  };
  jointed({232, 122}, {204, 136}, {212, 170});
  jointed({246, 122}, {256, 152}, {278, 176});
  jointed({228, 76}, {202, 80}, {186, 56});
  jointed({252, 76}, {274, 92}, {298, 84});
  const Placing body{{240, 72}, 1, 1, .05F};
  cutOut(layer, body,
         {{-14, 0},
          {14, 0},
          {8, 28},
          {26, 58},
          {13, 52},
          {8, 62},
          {0, 53},
          {-8, 62},
          {-13, 52},
          {-26, 58},
          {-8, 28}},
         foliage(.3F));
  cutOut(layer, body, {{-18, -2}, {18, -2}, {12, 7}, {6, 3}, {0, 9}, {-6, 3}, {-12, 7}}, 1.4F);
  for (const float y : {15.F, 24.F, 33.F}) disc(layer, body({0, y}), 1.5F, accent(2));
  limb(layer, {243, 57}, {243, 57}, {12, 12});
  limb(layer, {241, 47}, {214, 36}, {9, 1.5F}, -9);
  disc(layer, {212, 38}, 3, accent(2));
  for (const float x : {242.F, 250.F}) disc(layer, {x, 58}, 1.5F, lit(8));
  limb(layer, {194, 9}, {286, -1}, {2.5F, 2.5F});
  limb(layer, {228, -10}, {252, 16}, {2.5F, 2.5F});
  hangingChain(layer, {240, -40}, 42);
  layer.settle({.42F, 175, .8F, .1F});
}

void drum(Layer& layer) {
  hangingChain(layer, {240, -40}, 50);
  layer.paint({240, 58}, {-84, -50, 84, 96}, [](float x, float y) -> Shade {
    const float round = std::asin(std::clamp(x / 78, -1.F, 1.F));
    const float down = y - std::cos(round) * 8;
    if (down < 0) {
      const float half = 4 + squared(std::max(1 + down / 56, 0.F)) * 80;
      if (abs(x) > half) return kBare;
      return cycle(x / half * 3.5F + .25F, 1) < .5F ? foliage(.5F) : Shade(1.2F);
    }
    if (abs(x) > 76) return kBare;
    const float scallop = abs(std::sin(round * 9)) * 6;
    if (down < 4 + scallop) return down < 2 ? accent(1) : foliage(.2F);
    if (down > 72) return down < 79 + scallop ? foliage(when(down < 75, .8F)) : kBare;
    return abs(fromNearest(round + .35F, .7F)) < .02F ? Shade(0.F) : lit(6.2F + std::cos(round) * 2);
  });
  for (const Vec2 walker : {Vec2{186, 135}, {234, 138}, {286, 136}}) keeperStatue(layer, {walker, .82F});
  for (const float x : {-72.F, -44.F, 0.F, 44.F, 72.F}) {
    const Vec2 end{240 + x, 172 - abs(x) * .16F};
    strut(layer, end - Vec2{0, 22}, end, .5F);
    limb(layer, end, end + Vec2{0, 10}, {1.5F, 3.5F}, 0, .5F);
  }
  layer.settle({.46F, 180, .8F, .1F});
}

}  // namespace
}  // namespace backstage

constexpr Vistas kPlayhouseVistas{{
    {"masks", "a landmark: two masks", backstage::masks},
    {"marionette", "a landmark: a marionette", backstage::marionette},
    {"drum", "a landmark: a lit drum with shadows on it", backstage::drum},
}};

}  // namespace echoes::gfx::design
