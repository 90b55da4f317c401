// A shadow theatre in a cave: galleries, velvet and ropes, and a lit screen on which a keeper meets a
// serpent.
#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace theatre {
namespace {

constexpr Ramp kHaze = kThemeColours[Theme::Playhouse].haze;
constexpr Vec2 kStage{240, 96};
constexpr Ramp kGilt{0x4c3430, 0x74523c, 0xa07c50, 0xd0ac74};
constexpr Paints kPaints{kHaze, kGilt, rgb(0x98203c), .8F};
constexpr Air kAir{kStage, 3.1F, 4.2F, 130, 3.9F};
constexpr Rect kPuppet{0, 0, 33, 26};
constexpr int kPuppetFrames = 6;

/// A curtain that hangs from `corner` towards `side`, and is tied back `tie` pixels down.
void drape(Layer& layer, Vec2 corner, float side, float width, float tie) {
  layer.paint(corner, {std::min(0.F, side * width), 0, std::max(0.F, side * width), tie * 1.6F},
              [=](float x, float y) -> Shade {
                const float edge =
                    width * (y < tie ? 1 - .72F * squared(y / tie) : .28F + std::sqrt(y / tie - 1) * .2F);
                if (abs(x) > edge) return kBare;
                if (abs(y - tie) < 1.5F) return accent(1);
                return foliage(std::sin(abs(x) / edge * width * .55F) * .6F + .2F);
              });
}

void swag(Layer& layer, Vec2 top, float half, float drop) {
  layer.paint(top, {-half, 0, half, drop}, [=](float x, float y) -> Shade {
    const float out = lengthOf(x / half, y / drop);
    if (out > 1) return kBare;
    return out > 1 - 1.6F / drop ? accent(when(cycle(x, 2) < 1, 1))
                                 : foliage(std::sin(out * drop * 1.1F) * .5F + .1F);
  });
}

/// Tiers of boxes, which grow and part as they curve round towards the eye.
Shade galleries(float x, float y) {
  const float out = abs(x);
  if (out < 84) return kBare;
  const float size = 1 + squared((out - 60) / 230);
  const float down = cycle(y / size, 38);
  const float along = 230 * std::atan((out - 60) / 230);
  const float fromPost = fromNearest(along, 26);
  if (down > 27) return down < 29 || down > 36 ? .7F : when(cycle(along, 3.25F) < 1.2F, -.5F) + .2F;
  if (lengthOf(abs(fromPost) - 13, down - 12) < 1.3F) return accent(2);
  const float opening = archDistance(fromPost, down - 12, 10, 1);
  if (opening > 0) return when(opening < 1.5F, .5F);
  return abs(fromPost) > down * .5F - 1 ? foliage(when(cycle(fromPost, 3) < 1, -.4F) - .2F) : Shade(-1.1F);
}

void serpent(Layer& layer) {
  const auto spine = [](float along) {
    return Vec2{262 + along * 42 + std::sin(along * 9) * 13, 84 + along * 62};
  };
  for (int bone = 40; bone >= 0; --bone) {
    const float along = toFloat(bone) / 40;
    disc(layer, spine(along), 5.5F - along * 2, 0.F);
    if (bone % 3 == 0) cutOut(layer, {spine(along)}, {{0, -4}, {10, -7}, {4, 2}}, 0.F);
    if (bone % 3 == 1) disc(layer, spine(along + .08F), 1, lit(7.5F));
  }
  cutOut(layer, {spine(0)},
         {{6, 2},
          {5, -8},
          {15, -20},
          {1, -12},
          {1, -21},
          {-5, -11},
          {-19, -10},
          {-22, -13},
          {-23, -5},
          {-7, -2},
          {-19, 5},
          {-4, 6}},
         0.F);
  disc(layer, spine(0) + Vec2{-5, -7}, 1.2F, lit(9));
  strut(layer, spine(0), {250, 156}, .5F, 1.4F);
}

void stage(Layer& layer) {
  layer.paint(kStage, {-78, -66, 78, 60}, [](float x, float y) -> Shade {
    return lit(8.9F - squared(lengthOf(x, y * 1.2F) / 62) - when(cycle(x + 13, 26) < 1, .4F));
  });
  layer.settle({1});
  for (int wave = 0; wave < 9; ++wave) disc(layer, {168 + toFloat(wave) * 18, 158}, 13, 0.F);
  conifer(layer, {188, 98}, 52);
  layer.settle({.86F, 1000, 1, 0});
  keeperStatue(layer, {{210, 150}, .8F});
  serpent(layer);
  layer.settle({.42F, 1000, 1, 0});
  for (const float side : {-1.F, 1.F}) drape(layer, kStage + Vec2{side * 79, -66}, -side, 40, 80);
  for (const float x : {-52.F, 52.F, 0.F}) swag(layer, kStage + Vec2{x, -66}, 30, 21);
  layer.paint(kStage, {-98, -104, 98, 130}, [](float x, float y) -> Shade {
    const float crest = -78 - 20 / (1 + squared(x / 26)) - abs(std::sin(x / 6)) * 3;
    const float frame = std::max({abs(x) - 78, -66 - y, y - 58});
    if (frame < 0 || y < crest) return kBare;
    if (frame < 2 || y < crest + 1.5F) return accent(when(cycle(x + y, 4) < 2, 1));
    if (const float boss = lengthOf(x, y + 83); boss < 9)
      return accent(boss < 4 ? 3 : when(cycle(std::atan2(x, y + 83) * 2, 1) < .5F, 2));
    if (y > 58)
      return lengthOf(fromNearest(x, 16), y - 62) < 2.5F ? accent(3) : Shade(when(cycle(x, 8) < 1, -.5F));
    return abs(x) > 80 && y > -62 ? std::cos(abs(x) * 1.3F) * .4F
                                  : when(cycle(x, 6) < 3 && abs(y + 71) < 2, .6F);
  });
  layer.settle({.62F, 165, .8F, .1F});
}

Image far(Landmark landmark) {
  Layer layer(kFar, kAir);
  sky(layer, .5F, 70);
  layer.settle({.96F, 150, 1, 0});
  for (int rope = 0; rope < 6; ++rope)
    slackRope(layer, {150, toFloat(rope * 23 % 70) - 10}, {330, toFloat(rope * 41 % 80) - 20},
              14 + toFloat(rope) * 4);
  layer.settle({.84F, 1000, 1, 0});
  layer.paint(kStage + Vec2{0, 30}, {-320, -170, 320, 110}, galleries);
  layer.settle({.8F, 160, 1, .1F});
  cavern(layer, 22, 80, 5);
  layer.settle({.58F, 1000, 1, .14F});
  if (landmark == Landmark::Present) stage(layer);
  for (int row = 0; row < 3; ++row) {
    const float pitch = 13 + toFloat(row) * 4;
    layer.paint({kStage.x, 190 + toFloat(row) * 20}, {-320, -34, 320, 50}, [=](float x, float y) -> Shade {
      const float down = y + squared(x / 320) * 24;
      const float seat = archDistance(fromNearest(x, pitch), down, pitch * .42F, 1);
      return seat < 0 ? foliage(when(seat > -1.5F && down < 0, .6F) - down / 30) : kBare;
    });
    layer.settle({.7F - toFloat(row) * .04F, 215, .8F, 0});
  }
  return layer.finish(kPaints);
}

/// A painted flat on its stick: a star of so many points.
void cardStar(Layer& layer, Vec2 centre, float radius, float points) {
  strut(layer, centre, {centre.x + 4, 290}, 1);
  layer.paint(centre, {-radius, -radius, radius, radius}, [=](float x, float y) -> Shade {
    const float ray = fromNearest(std::atan2(x, -y) / kTau * points, 1);
    if (lengthOf(x, y) > radius / (1 + abs(ray) * 11 / points)) return kBare;
    return lengthOf(x, y) < radius * .16F ? kCut : Shade(when(ray < 0, .6F));
  });
}

/// A folding screen, whose leaves zigzag.
void foldingScreen(Layer& layer, Vec2 top, float leaves) {
  constexpr float kLeaf = 24;
  layer.paint(top, {0, -12, leaves * kLeaf - 1, kGround}, [](float x, float y) -> Shade {
    const float edge =
        archDistance(cycle(x, kLeaf) - 11.5F, y - 8 - abs(fromNearest(x, 2 * kLeaf)) * .3F, 12, 1.3F);
    if (edge > 0) return kBare;
    if (edge > -2 || cycle(y, 30) < 1.5F) return -.2F;
    return (cycle(x, 2 * kLeaf) < kLeaf ? 1.5F : .8F) - when(cycle(x + y, 8) < 1 || cycle(x - y, 8) < 1, .6F);
  });
}

Image middle() {
  Layer layer(kMiddle, {{240, 60}, 5.6F, .4F, 300, 3.3F});
  for (const Vec2 centre : {Vec2{-170, 140}, {70, 168}, {420, 150}, {650, 128}})
    cardStar(layer, centre, 24, centre.x < 0 || centre.x > 600 ? 12 : 5);
  layer.settle({.52F, 200, .8F, .1F});
  foldingScreen(layer, {-120, 168}, 5);
  foldingScreen(layer, {470, 178}, 4);
  for (const float x : {18.F, 590.F}) {
    for (const float side : {-1.F, 1.F}) strut(layer, {x + side * 7, 140}, {x + side * 9 + 22, 290}, 1.2F);
    for (int rung = 1; rung < 14; ++rung) {
      const Vec2 at = between({x, 140}, {x + 22, 290}, toFloat(rung) / 14);
      strut(layer, at - Vec2{7, -1}, at + Vec2{7, -1}, .6F);
    }
  }
  layer.settle({.42F, 205, .7F, .14F});
  return melted(layer.finish(kPaints));
}

Image storey(int variant) {
  Layer layer(kStorey, kNearAir);
  const float side = variant % 2 == 0 ? -1.F : 1.F;
  strut(layer, {-62, 14}, {62, 14}, 1.5F);
  for (const float end : {-64.F, 64.F}) disc(layer, {end, 14}, 3, accent(0));
  drape(layer, {0, 16}, side, 58, 104 + toFloat(variant) * 8);
  if (variant < 2) {
    drape(layer, {0, 16}, -side, 40, 84);
  } else {
    slackRope(layer, {-side * 56, 14}, {0, 170}, 14);
    strut(layer, {-side * 56, 14}, {-side * 56, 92}, .6F);
    limb(layer, {-side * 56, 96}, {-side * 56, 110}, {3, 7}, 0, .3F);
  }
  layer.settle({.5F});
  layer.paint({}, {-14, 0, 14, 256}, [](float x, float y) -> Shade {
    const float collar = abs(cycle(y, 128) - 14);
    if (abs(x) > 9 + when(collar < 6, 2) + when(collar < 3, 2)) return kBare;
    if (collar == 3 && x < 6) return accent(0);
    return roundShade(x, 12) + when(collar > 6, std::cos(x * 1.5F) * .3F);
  });
  layer.settle({.44F});
  return layer.finish(kPaints);
}

Image puppet(int frame) {
  Layer layer(kPuppet, kNearAir);
  const float beat = std::sin(toFloat(frame) * kTau / kPuppetFrames);
  const Placing bird{{16, 14 + beat}};
  cutOut(layer, bird,
         {{-15, 5}, {-11, 1}, {-15, -1}, {-4, -1}, {5, -2}, {9, -5}, {15, -3}, {10, -1}, {4, 3}, {-5, 3}},
         lit(4));
  cutOut(layer, bird, {{-4, 0}, {-9, -beat * 11 - 1}, {0, -beat * 8 - 1}, {4, 0}}, lit(4));
  layer.settle({1});
  return layer.finish(kPaints);
}

constexpr std::array<Pixel, 1> kPuppetCorner{{{198, 58}}};
constexpr std::array kMovers{MovingPart{"puppet", "a bird's shadow on the screen", kPuppet.width,
                                        kPuppet.height, kPuppetFrames, puppet, 11, kPuppetCorner}};

constexpr BackdropDesign kDesign{
    far,
    kAir,
    kPaints,
    &kPlayhouseVistas,
    middle,
    storey,
    kMovers,
    {{240, -40}, 0, 14, 44, .1F},
    faded(rgb(0x403040), .42F),
    {plants::tassel, "....2.... ....2.... ...222... 222232222 .2233322. ..22222.. ..22.22.. .22...22."},
    {{"0", "1", "00", "0 1", "21 .0", ".2 10"}, {0x74523c, 0xa88c6c, 0xdcd0b8}, 54, {.03F, .14F}, 11}};

}  // namespace
}  // namespace theatre

const BackdropDesign& playhouse() { return theatre::kDesign; }

}  // namespace echoes::gfx::design
