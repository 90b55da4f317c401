#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "gfx/actors/stances.hpp"
#include "gfx/decor/decor_painters.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/view/coordinates.hpp"

namespace echoes::gfx::decor {
namespace {

/// What a found secret flowers in, whatever the theme.
constexpr Ramp kPetals{0x70405c, 0xc08898, 0xecc4c0, 0xfceadc, 0xfffdf0};
constexpr Ramp kLeaves{0x143828, 0x2c6040, 0x58945c};

/// Leaves and blossom along the upper half of an oval.
void addGarland(Image& image, Pixel centre, Pixel radius) {
  const Image leaf = spriteFromText(".21. 2110 .10.", kLeaves);
  const Image blossom = spriteFromText(".3. 3g2 .2.", kPetals, {{'g', palette::kAmber[3]}});
  const int count = (radius.x + radius.y) * 3 / 4;
  for (const Image* sprig : {&leaf, &blossom}) {
    for (int index = 0; index <= count; index += sprig == &leaf ? 1 : 2) {
      const float angle = toFloat(index) / toFloat(count) * kPi;
      const int seed = sprig->width();
      image.blit(
          *sprig,
          centre.x - 3 + roundToInt(std::cos(angle) * toFloat(radius.x)) + hashedBelow(3, index, seed),
          centre.y - 3 - roundToInt(std::sin(angle) * toFloat(radius.y)) + hashedBelow(4, seed, index));
    }
  }
}

}  // namespace

/// Two round backs under a bare trellis. Its seat is low and dark, so that it is no step.
Image bench(Theme theme, int look) {
  const Ramp worn = wornStoneOf(theme);
  const Ramp stone{worn[1], worn[2], worn[3], worn[4], worn[5]};
  Image image = Image::painted(48, 40, [&](int x, int y) {
    const float across = toFloat(x) - 23.5F;
    const float trellis = lengthOf(across / 20, std::min(toFloat(y) - 30, 0.F) / 25);
    if (std::abs(trellis - 1) < .035F) return stone[across < 0 ? 4 : 3];
    if (std::abs(trellis - .91F) < .025F) return stone[2];
    return palette::kClear;
  });
  const Image seat = spriteFromText(
      ".....44433...... ...443...332.... ..43..3.2..32... .43..3.3.2..32.. .4..3..3..2..2.. "
      ".4..3..3..2..22. .4..3..3..2..2.3 44..3..3..2..2.2 43..3..3..2..2.2 .3..2..2..2..2.2 "
      ".322233333222222 .211111111111111 ..32............ ..32............ .321............",
      stone);
  image.blit(seat, 8, 25);
  image.blit(seat.flipped(), 24, 25);
  if (look == 1) addGarland(image, {24, 32}, {20, 26});
  return image;
}

Image bell(Theme theme, int look) {
  const Ramp stone = wornStoneOf(theme);
  const Ramp& gold = palette::kGold;
  const Ramp dull{stone[0], mix(stone[1], gold[1], .35F), mix(stone[3], gold[1], .55F),
                  mix(stone[4], gold[2], .45F), mix(stone[5], gold[3], .45F)};
  return spriteFromText(
      ".......32....... ......3..1...... ......3221...... .....343221..... ....34432211.... "
      "....34322211.... ....34322211.... ....23211100.... ...3443222111... ...3432222111... "
      "..344322222111.. .34432222221111. 2332221111110000 ..000002100000.. .......32....... "
      ".......21.......",
      look == 0 ? dull : gold);
}

/// Once it is found, it keeps a likeness of the spirit in old gold.
Image niche(Theme theme, int look) {
  const Ramp stone = wornStoneOf(theme);
  Image image = Image::painted(32, 40, [&](int x, int y) {
    const float across = toFloat(x) - 15.5F;
    const float up = 24 - toFloat(y);
    const float out = archDistance(across, -up, 8, 1);
    const bool gable = std::abs(across) < 12.5F && up < 20 - std::abs(across) * 1.15F;
    if (!gable) return palette::kClear;
    if (out > 2) return stone[(across < 0 ? 4 : 3) - (y % 6 == 3 ? 1 : 0)];
    if (out > 0) return stone[across < 0 ? 5 : 4];
    const bool rib = up > 0 && std::cos(std::atan2(up, across) * 12) > .2F;
    return stone[rib || (up < -1 && across > -4) ? 2 : 1];
  });
  if (look == 0) return image;
  const Ramp& gold = palette::kGold;
  const Ramp gilt{gold[0], gold[1], gold[1], mix(gold[1], gold[2], .6F), gold[2]};
  image.blit(
      spriteFromText(
          shapeOf(Stance::Stand).text, gilt,
          {{'e', gold[0]}, {'b', gold[0]}, {'c', gold[1]}, {'d', gold[3]}, {'m', gilt[3]}, {'p', gilt[3]}}),
      11, 28);
  image.blit(spriteFromText("..3. .33. 3443 .44.", palette::kGold), 14, 24);
  addGarland(image, {16, 25}, {10, 11});
  return image;
}

/// Clear beyond its petals.
Colour bloomAt(Vec2 at) {
  const float far = lengthOf(at.x, at.y);
  const float angle = std::atan2(at.y, at.x);
  const float inner = 4.5F + 4 * std::abs(std::sin(angle * 4));
  const float outer = 7 + 7 * std::abs(std::cos(angle * 4));
  if (far < 2.6F) return palette::kAmber[at.x + at.y < 0 ? 4 : 3];
  if (far < inner) return kPetals.nearest(2 + far / inner * 2.4F);
  if (far < outer) return kPetals.nearest(far < inner + 1 ? 0 : far / outer * 3.2F);
  return palette::kClear;
}

/// In a hollow of its own.
Image bud(Theme theme, int look) {
  const Ramp& stone = kThemeColours[theme].stone;
  Image image = Image::painted(32, 32, [&](int x, int y) {
    const Vec2 at{toFloat(x) - 15.5F, toFloat(y) - 15.5F};
    if (const Colour petal = bloomAt(at); look == 1 && petal.a > 0) return petal;
    const float out = lengthOf(at.x, at.y) - 7.5F - noise(std::atan2(at.y, at.x) * 2 + 9) * 1.5F;
    if (out > 1) return palette::kClear;
    return out > 0 ? stone[at.y > 0 ? 4 : 2] : stone[0];
  });
  if (look == 1) return image;
  image.blit(spriteFromText("...2... ..232.. .23321. .23221. .12211. .l121d. ..lld.. ...l..l l..l.l. .lld... "
                            "...d...",
                            kPetals, {{'l', kLeaves[2]}, {'d', kLeaves[1]}}),
             12, 11);
  return image;
}

Image perch(Theme theme, int /*look*/) {
  const Ramp stone = wornStoneOf(theme);
  const Ramp bark{stone[0], mix(stone[1], palette::kWood[1], .6F), mix(stone[3], palette::kWood[2], .6F)};
  return spriteFromText(
      "...................2.. ..................2... ...............2221... ..2..........221...... "
      "...22.......21........ .....222...21......... ........2221.......... ..........21.......... "
      "..........21.......... ...........21......... ...........21......... ...........21...2..... "
      "...........21..2...... ...........2121....... ..........221......... ..........21.......... "
      "..........21.......... .........221.......... .........211.......... .........211.......... "
      ".........211.......... ..........211......... ..........211......... ..........211......... "
      ".........2211......... .........22111........ ........221.111....... .......21....1.1......",
      bark);
}

Image bird(int frame) {
  constexpr std::array<std::string_view, 4> kPoses{
      ".....44.. ....44k4b ....3444. 2.223rr4. .22223r.. ...333... ....b....",
      "......... ......... 2...344.. .222344k. .2223r44b ...333... ....b....",
      "..3...... ..33..... ..23344.. 2.22344kb .222rr4.. ......... .........",
      "......... ......... .....44.. 2.22344kb .2233r4.. ..33..... ..3......"};
  const Ramp feathers{0x303048, 0x585870, 0x8c8ca4, 0xc4c4d0, 0xf0ece8};
  return spriteFromText(kPoses.at(frame), feathers, {{'r', rgb(0xd87860)}, {'b', palette::kGold[2]}});
}

}  // namespace echoes::gfx::decor
