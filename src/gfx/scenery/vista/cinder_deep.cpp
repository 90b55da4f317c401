// A foundry in a cavern: chimneys, girders, falls of slag, and a wheel that still turns before the furnace.
#include "gfx/scenery/vista/atmosphere.hpp"
#include "gfx/scenery/vista/forms.hpp"

namespace echoes::gfx::vista {
namespace foundry {
namespace {

constexpr Theme kTheme = Theme::CinderDeep;
constexpr Vec kHub{232, 86};
constexpr Ramp kCoals{0x7a241e, 0xa63a20, 0xd8622c, 0xf09040};
constexpr int kTurnFrames = 12;
constexpr int kWheelRadius = 62;
constexpr int kPinionRadius = 33;

/// A fang of rock: it hangs if `length` is positive, and stands if not.
void fang(Easel& easel, Vec root, float half, float length) {
  easel.paint(root, {-half - 4, std::min(length, 0.F), half + 4, std::max(length, 0.F)},
              [=](float x, float y) -> Tone {
                const float left = 1 - y / length;
                const float width =
                    half * left * (.35F + .65F * left) + noise(y / 6, root.x) * 3 * std::min(1.F, left * 4);
                return abs(x) <= width ? Tone(when(x / (width + 1) + noise(x / 2, y / 14) < .1F, .3F))
                                       : kBare;
              });
}

void cavern(Easel& easel, int count, float length, int seed) {
  for (int i = 0; i < count; ++i) {
    const float x = -80 + (toFloat(i) + hashed(i, 0, seed)) * 640 / toFloat(count);
    const float aside = std::min(1.F, .35F + abs(x - kHub.x) / 230);
    fang(easel, {x, -42}, 16 + hashed(i, 1, seed) * 14,
         40 + length * aside * (.35F + hashed(i, 2, seed) * .65F));
  }
}

void chimney(Easel& easel, Vec top, float half) {
  easel.paint(top, {-half * 2 - 3, 0, half * 2 + 3, kGround}, [=](float x, float y) -> Tone {
    const float hoop = cycle(y, 14 + half * 2);
    const float width = half + y * .03F + when(y < 4, 2) + when(hoop < 2, .9F);
    return abs(x) <= width ? Tone(roundShade(x, width) * .7F + when(hoop == 2 || y == 4, -.5F)) : kBare;
  });
}

void smoke(Easel& easel, Vec vent) {
  for (int puff = 8; puff >= 0; --puff) {
    const float age = toFloat(puff);
    billow(easel, vent + Vec{age * age * .7F + chance(vent.x, age) * 5, -2 - age * 7.5F}, 4 + age * 1.6F,
           .25F, -.7F);
  }
}

/// A shed with a saw-toothed roof, and fire behind some of its windows.
void shed(Easel& easel, Vec top, float half) {
  easel.paint(top, {-half, -9, half, kGround}, [=](float x, float y) -> Tone {
    if (y < -cycle(x + half, 16) * .55F) return kBare;
    const bool pane = y > 4 && y < 30 && cycle(y, 13) > 7 && cycle(x, 5) < 2 && abs(x) < half - 3;
    return pane && chance((x + top.x) / 10, y / 13) > .5F ? lit(6.8F - y / 30) : Tone(0.F);
  });
}

/// The mouth of the furnace, and the tower of brick that it is cut in.
Tone furnace(float x, float y) {
  const float out = lengthOf(x, y);
  if (out < 54) return lit(9.3F - out / 21 + (noise(x / 9, y / 14) - .5F) * .9F + y / 90);
  if (out < 70) return cycle(std::atan2(y, x) * 62, 9.74F) < 1.2F ? -.5F : 1.7F - (out - 54) / 9;
  if (y < 0 || abs(x) > 62 + floored(y / 22) * 6) return kBare;
  const float door = archDistance(fromNearest(x, 44), y - 112, 11, 1);
  if (door < 0) return cycle(x, 4) < 1 ? Tone(0.F) : lit(5.4F + (y - 100) / 22);
  return door < 4 ? .5F : Brick(x, y, 8, 4).shade();
}

void slagFall(Easel& easel, Vec lip) {
  easel.paint(lip, {-16, 0, 16, 150}, [=](float x, float y) -> Tone {
    const float out = abs(x - noise(y / 16, lip.x) * 4) - 1 - y * .025F;
    return out < 0 ? lit(7.4F - y / 150 + noise(x, y / 9) * .8F + out * -.15F) : kBare;
  });
}

Image far() {
  Easel easel(kFar, kTheme, {kHub + Vec{0, 30}, 2.7F, 5.2F, 135, 4.7F});
  sky(easel, .8F, 90);
  easel.settle({1, 130, 1, 0});
  cavern(easel, 26, 150, 1);
  for (int i = 0; i < 20; ++i) fang(easel, {-70 + toFloat(i) * 33, 236}, 26, -70 - hashed(i) * 90);
  easel.settle({.84F, 130, 1, .08F});
  for (const Vec lip : {Vec{92, 60}, {420, 48}, {-30, 70}}) slagFall(easel, lip);
  easel.settle({1, 150, 1, 0});
  constexpr std::array<Vec, 8> kStacks{
      {{128, 96}, {146, 122}, {356, 104}, {384, 126}, {40, 118}, {466, 112}, {-52, 124}, {528, 98}}};
  for (const Vec top : kStacks) smoke(easel, top);
  easel.settle({.8F, 1000, 1, 0});
  for (const Vec top : kStacks) chimney(easel, top, 3 + floored(chance(top.x) * 3));
  for (const Vec top : kStacks) shed(easel, {top.x + 8, 154 + chance(top.y) * 20}, 32);
  easel.settle({.66F, 160, 1, .15F});
  cavern(easel, 19, 125, 2);
  easel.settle({.55F, 1000, 1, .15F});
  easel.paint(kHub, {-112, -70, 112, kGround}, furnace);
  for (const float side : {-1.F, 1.F}) strut(easel, kHub, kHub + Vec{side * 58, 190}, 4, -.5F);
  strut(easel, kHub + Vec{80, -36}, kHub + Vec{70, 60}, 3, -.3F);
  easel.settle({.5F, 165, .95F});
  return easel.finish(kCoals);
}

/// A toothed wheel, `turned` of the way from one spoke to the next. It has two teeth to a spoke.
Tone cog(float x, float y, float radius, float spokes, float turned) {
  const float out = lengthOf(x, y);
  if (out > radius) return kBare;
  const float turn = std::atan2(y, x) / kTau * spokes - turned;
  const float offSpoke = abs(fromNearest(turn, 1)) * kTau / spokes * out;
  const float rim = radius - 7;
  if (out > rim) return abs(fromNearest(turn * 2, 1)) < .3F - (out - rim) * .02F ? Tone(0.F) : kBare;
  if (out > rim - 8) {
    if (lengthOf(offSpoke, out - rim + 4) < 1.5F) return 1.2F;
    return out < rim - 6.8F ? 1.8F : when(out > rim - 1.2F, .6F);
  }
  if (out < radius * .2F) return when(abs(out - radius * .11F) < .7F, 1.2F);
  return offSpoke < 1.9F || (radius > 40 && abs(out - radius * .47F) < 1.6F)
             ? Tone(when(offSpoke > 1.2F, .5F))
             : kBare;
}

Image turningCog(int radius, float spokes, float turned) {
  return Image::painted(radius * 2 + 1, radius * 2 + 1, [=](int x, int y) {
    const Tone tone = cog(toFloat(x - radius), toFloat(y - radius), toFloat(radius), spokes, turned);
    return tone.kind == Tone::Kind::Bare ? Colour{} : infoOf(kTheme).haze.smooth(2.8F + tone.value * 1.5F);
  });
}

Image wheel(int frame) { return turningCog(kWheelRadius, 12, toFloat(frame) / kTurnFrames); }
Image pinion(int frame) { return turningCog(kPinionRadius, 6, .1F - toFloat(frame) / kTurnFrames); }

/// An open girder with a zigzag web.
void truss(Easel& easel, Vec from, Vec to, float half) {
  const Vec run = to - from;
  const float length = lengthOf(run.x, run.y);
  const Extent extent{std::min(run.x, 0.F) - half, std::min(run.y, 0.F) - half, std::max(run.x, 0.F) + half,
                      std::max(run.y, 0.F) + half};
  easel.paint(from, extent, [=](float x, float y) -> Tone {
    const float along = (x * run.x + y * run.y) / length;
    const float across = (x * run.y - y * run.x) / length;
    if (along < 0 || along > length || abs(across) > half) return kBare;
    const bool web = abs(abs(fromNearest(along, half * 4)) - half - across) < 1.2F;
    return abs(across) > half - 2 || web || along > length - 2 ? Tone(0.F) : kBare;
  });
}

void crucible(Easel& easel, Vec hook, float drop) {
  hangingChain(easel, hook, drop);
  easel.paint(hook + Vec{0, drop + 12}, {-13, -12, 13, 18}, [](float x, float y) -> Tone {
    if (y < 0) return abs(abs(x) - 12 - y) < 1 ? Tone(0.F) : kBare;
    if (squared(x / 12) + squared(squared(y / 18)) > 1) return kBare;
    return abs(x + 3 - noise(y / 3) * 3) < 1.4F - y * .1F ? accent(1.4F - y * .12F)
                                                          : Tone(roundShade(x, 12) * .7F);
  });
}

void crane(Easel& easel, Vec pivot, Vec tip) {
  truss(easel, pivot - Vec{0, 34}, {pivot.x, kGround}, 8);
  truss(easel, pivot, tip, 5);
  strut(easel, pivot - Vec{0, 34}, tip, .6F, 0);
  crucible(easel, tip, 30);
}

void kiln(Easel& easel, Vec top) {
  easel.paint(top, {-40, 0, 40, kGround}, [](float x, float y) -> Tone {
    const float half = 8 + 28 * smoothstep((y - 12) / 84) + when(y < 4, 2);
    if (abs(x) > half) return kBare;
    if (archDistance(x, y - 92, 7, 1) < 0 && y < 104)
      return cycle(x, 3) < 1 ? Tone(-.5F) : accent((y - 86) / 12);
    return roundShade(x, half) * .8F +
           (cycle(y + x * x * .004F, 20) < 2 ? -.5F : Brick(x, y, 7, 4).shade() * .7F);
  });
}

Image middle() {
  Easel easel(kMiddle, kTheme, {{240, 60}, 5.4F, .4F, 300, 4.2F});
  for (const Vec hub : {Vec{-74, 226}, {366, 246}, {630, 214}}) {
    easel.paint(hub, {-46, -46, 46, 46}, [](float x, float y) { return cog(x, y, 46, 8, .3F); });
  }
  easel.settle({.5F, 190, .8F, .1F});
  crane(easel, {22, 166}, {112, 128});
  crane(easel, {566, 150}, {480, 108});
  kiln(easel, {-150, 116});
  kiln(easel, {426, 140});
  chimney(easel, {-24, 104}, 8);
  easel.settle({.42F, 200, .7F, .16F});
  return melted(easel.finish(kCoals));
}

Image storey(int variant) {
  Easel easel(kStorey, kTheme, {{-400, 0}, 4, 0, 1, 0});
  if (variant != 2) {
    const float side = variant == 1 ? 1 : -1;
    const Vec tip{side * (88 - toFloat(variant) * 6), 30 + toFloat(variant) * 12};
    truss(easel, {0, tip.y + 76}, tip, 7);
    strut(easel, {0, tip.y - 22}, tip, 1, 0);
    crucible(easel, tip, 34 + toFloat(variant) * 14);
  }
  if (variant % 2 == 0) {
    easel.paint({20, 70 + toFloat(variant) * 36}, {-34, -34, 34, 34},
                [](float x, float y) { return cog(x, y, 34, 6, .2F); });
  }
  easel.settle({.4F});
  easel.paint({}, {-18, 0, 18, 256}, [](float x, float y) -> Tone {
    const float panel = abs(fromNearest(y, 32));
    const bool plate = abs(fromNearest(y, 128)) < 9;
    if (abs(x) > 16 + when(plate, 2)) return kBare;
    if (abs(x) == 13 && cycle(y, 8) == 4) return 1.1F;
    if (plate || abs(x) > 9) return when(abs(x) == 10, -.4F) + when(x < 0, .25F);
    return abs(abs(x) * 1.5F - panel) < 3 ? Tone(-.1F) : kBare;
  });
  easel.settle({.42F});
  return easel.finish(kCoals);
}

constexpr std::array<Pixel, 1> kWheelCorner{{kHub.rounded() - Pixel{kWheelRadius, kWheelRadius}}};
constexpr std::array<Pixel, 1> kPinionCorner{
    {kHub.rounded() + Pixel{80 - kPinionRadius, -36 - kPinionRadius}}};
constexpr std::array kMovers{Mover{"wheel", "the great wheel, turning by one spoke", kWheelRadius * 2 + 1,
                                   kWheelRadius * 2 + 1, kTurnFrames, wheel, 8, kWheelCorner},
                             Mover{"pinion", "the small wheel, turning by one spoke", kPinionRadius * 2 + 1,
                                   kPinionRadius * 2 + 1, kTurnFrames, pinion, 8, kPinionCorner}};

constexpr Vista kVista{
    far,
    middle,
    storey,
    kMovers,
    {kHub, 0, 40, 80, .13F},
    {plants::chain, "..111.. ..121.. ..111.. ...1... ...11.. ....11. 1....11 11...11 .11111. ..111.."},
    {{"0", "1", "1 0", "2", "2 1 0", ".2 1. 0."}, {0xd8482a, 0xf8862c, 0xffc868}, 64, {.18F, -.6F}, 8}};

}  // namespace
}  // namespace foundry

const Vista& cinderDeep() { return foundry::kVista; }

}  // namespace echoes::gfx::vista
