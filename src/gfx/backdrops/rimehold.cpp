// A timber lodge that the glacier has swallowed, under an aurora.
#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace lodge {
namespace {

constexpr Ramp kHaze = kThemeColours[Theme::Rimehold].haze;
constexpr Ramp kHearthlight{0x5c3c38, 0x94583c, 0xc8844c, 0xecb870};
constexpr Paints kPaints{kHaze, kHearthlight, rgb(0x145850)};
constexpr Air kAir{{240, 104}, 2.2F, 4.6F, 135, 4.3F};
constexpr Ramp kAurora{0x40307c, 0x305c94, 0x209490, 0x30c890, 0x90f0b0};
constexpr Rect kShimmer{0, 0, 120, 70};
constexpr int kShimmerFrames = 12;

/// A curtain of light whose hem winds from `left` to `right` of the picture. It is green there, and fades
/// upward into violet.
void aurora(Image& sky, float left, float right, float height, int seed) {
  for (int column = 0; column < sky.width(); ++column) {
    const float x = toFloat(column);
    const float hem = std::lerp(left, right, x / kFar.width) + std::sin(x / 47 + toFloat(seed)) * 17 +
                      noise(x / 19, 0, seed) * 13;
    const float ray = noise(x / 2.5F, 1, seed) * .45F + noise(x / 13, 2, seed) * .55F;
    const float strength = .3F + noise(x / 70, 3, seed) * .7F;
    const float reach = height * (.45F + ray * .75F);
    for (int row = std::max(0, roundToInt(hem - reach)); toFloat(row) < hem + 4; ++row) {
      const float up = (hem - toFloat(row)) / reach;
      const float glow = up < 0 ? 1 + up * reach / 4 : 1 - up;
      const int step = ditherStep(glow * strength * (.6F + ray * .5F) * 9, column, row, .5F);
      if (step > 0)
        sky.plot(column, row, faded(kAurora.nearest(squared(1 - abs(up)) * 3.9F), toFloat(step) / 10));
    }
  }
}

/// A steep gable of planks under snow, with crossed dragons' necks on its ridge.
void gable(Layer& layer, Vec2 ridge, float half, float walls) {
  const float pitch = half * 1.25F;
  for (const float side : {-1.F, 1.F})
    limb(layer, ridge + Vec2{0, 3}, ridge + Vec2{side * 9, -12}, {1.8F, 1}, side * -3);
  layer.paint(ridge, {-half - 2, 0, half + 2, pitch + walls}, [=](float x, float y) -> Shade {
    const float under = y - abs(x) * 1.25F;
    if (under < 0) return kBare;
    if (y < pitch + 4 && under < 4 + noise((x + ridge.x) / 4) * 4) return lit(x < 0 ? 8.2F : 7.2F);
    if (under < 6 + squared(squared(chance(x + ridge.x))) * 16 && y < pitch + 12) return lit(6);
    if (abs(x) > half - 5) return kBare;
    const float window = archDistance(fromNearest(x, 15), y - pitch * .82F, 3.4F, 1.4F);
    if (window < 0 && y < pitch * .82F + 7 && under > 19)
      return fromNearest(x, 15) == 0 ? Shade(0.F)
                                     : accent(1.4F + chance((x + ridge.x) / 15 + .5F, ridge.y) * 2);
    return when(cycle(y > pitch ? y : x, 4) < 1, -.5F) + when(under < 12, -.4F) + .2F;
  });
}

void lodge(Layer& layer) {
  for (int i = 0; i < 10; ++i) {
    const float x = 132 + toFloat(i * 3 % 10) * 25;
    serac(layer, {x, 52 + abs(x - 300) * .3F + hashed(i) * 18}, 21, 1.2F);
  }
  layer.settle({.92F, 130, 1, .1F});
  spire(layer, {236, -4}, 4, 40);
  gable(layer, {236, 28}, 24, 30);
  gable(layer, {236, 56}, 40, 30);
  gable(layer, {176, 106}, 30, 70);
  gable(layer, {294, 102}, 30, 70);
  gable(layer, {236, 92}, 52, 70);
  layer.settle({.42F, 165, .8F, .1F});
  for (const Vec2 tip : {Vec2{346, 96}, {322, 122}, {298, 146}, {138, 140}, {270, 172}, {168, 168}})
    serac(layer, tip, 19, 1.3F);
  layer.settle({.82F, 170, 1, .1F});
}

Image far(Landmark landmark) {
  Layer night(kFar, kAir);
  sky(night, .8F, 70);
  stars(night, 320, 140);
  night.settle({1, 150, 1, 0});
  Image picture = night.finish(kPaints);
  aurora(picture, 150, 50, 62, 4);
  aurora(picture, 66, 138, 84, 1);

  Layer layer(kFar, kAir);
  for (const Vec2 apex : {Vec2{130, 124}, {350, 128}, {40, 98}, {452, 104}, {-50, 112}, {540, 90}})
    peak(layer, apex, 1.2F, 2);
  layer.settle({.74F, 140, 1, 0});
  for (int i = 0; i < 34; ++i) serac(layer, {-80 + toFloat(i * 13 % 34) * 19, 152 + hashed(i) * 22}, 13, .9F);
  layer.settle({.86F, 165, 1, .05F});
  if (landmark == Landmark::Present) lodge(layer);
  hills(layer, 226, 12, 70);
  layer.settle({1.1F, 215, 1, 0});
  picture.blit(layer.finish(kPaints), 0, 0);
  return picture;
}

void snowyFir(Layer& layer, Vec2 top, float height) {
  layer.paint(top, {-height / 3, 0, height / 3, height}, [=](float x, float y) -> Shade {
    const float tier = cycle(y - abs(x) * .45F + noise((x + top.x) / 3) * 4, 13) / 13;
    if (abs(x) > y * (.13F + .15F * tier) + .5F) return kBare;
    return tier < .45F ? Shade(x < 0 ? 2.2F : 1.3F) : foliage(-.2F);
  });
}

Image middle() {
  Layer layer(kMiddle, {{240, 60}, 5.6F, .4F, 300, 3.7F});
  for (const Vec2 tip : {Vec2{-150, 140}, {-116, 166}, {372, 204}, {600, 132}, {636, 158}, {120, 214}})
    serac(layer, tip, 22, .9F);
  layer.settle({.62F, 200, .8F, .1F});
  for (const Vec2 top :
       {Vec2{-70, 128}, {-36, 156}, {20, 142}, {58, 180}, {424, 170}, {462, 140}, {506, 164}, {548, 186}})
    snowyFir(layer, top, 130);
  layer.settle({.42F, 215, .7F, .1F});
  return melted(layer.finish(kPaints));
}

Image storey(int variant) {
  Layer layer(kStorey, kNearAir);
  for (const float side : {-1.F, 1.F}) {
    if (variant == (side < 0 ? 1 : 2)) continue;
    const Vec2 end{side * (58 + toFloat(variant) * 5), 34 + toFloat(variant) * 9};
    const Vec2 root{0, end.y + 62};
    for (int drip = 2; drip < 10; ++drip)
      fang(layer, between(root, end, toFloat(drip) / 10), 2, 16 + hashed(drip, variant) * 24);
    layer.settle({.86F});
    limb(layer, root, end, {6, 4}, side * -4);
    hoop(layer, end + Vec2{0, -7}, {6, 6}, 0, 2.2F, .1F);
    layer.settle({.44F});
  }
  layer.paint({}, {-16, 0, 16, 256}, [](float x, float y) -> Shade {
    const float collar = abs(cycle(y, 128) - 100);
    if (abs(x) > 13 + when(collar < 6, 2)) return kBare;
    if (x < -12 + noise(y / 7, x / 3) * 4) return 2;
    const float plait = std::sin(y * kTau / 32) * 7;
    const bool carved = abs(x - plait) < 1.8F || abs(x + plait) < 1.8F;
    return roundShade(x, 15) + (collar < 7 ? when(cycle(collar, 3) < 1, -.6F) : when(carved, .7F) - .2F);
  });
  layer.settle({.44F});
  return layer.finish(kPaints);
}

Image shimmer(int frame) {
  Image image(kShimmer.width, kShimmer.height);
  for (int ray = 0; ray < 22; ++ray) {
    const float glow = squared(std::sin(toFloat(frame + ray * 5) * kPi / kShimmerFrames));
    const int length = 26 + hashedBelow(30, ray, 1);
    const Pixel top{hashedBelow(kShimmer.width - 2, ray), hashedBelow(kShimmer.height - length, ray, 2)};
    for (int down = 0; down < length; ++down) {
      image.fill({top.x, top.y + down, 1 + ray % 2, 1},
                 faded(kAurora[3], glow * std::sin(toFloat(down) / toFloat(length) * kPi) * .2F));
    }
  }
  return image;
}

constexpr std::array<Pixel, 2> kShimmerCorners{{{70, -6}, {310, 10}}};
constexpr std::array kMovers{MovingPart{"shimmer", "rays that come and go in the aurora", kShimmer.width,
                                        kShimmer.height, kShimmerFrames, shimmer, 12, kShimmerCorners}};

constexpr BackdropDesign kDesign{
    far,
    kAir,
    kPaints,
    &kRimeholdVistas,
    middle,
    storey,
    kMovers,
    {{270, -20}, -.2F, 60, 300, .08F},
    faded(rgb(0x0c3868), .3F),
    {nullptr, ""},
    {{"0", "0", "00", "10", "0012", ".1. 121 .1."}, {0x6c9cc0, 0xb4d8e8, 0xffffff}, 120, {-1.3F, .4F}, 5}};

}  // namespace
}  // namespace lodge

const BackdropDesign& rimehold() { return lodge::kDesign; }

}  // namespace echoes::gfx::design
