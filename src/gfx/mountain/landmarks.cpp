#include <cmath>

#include "gfx/mountain/mountain_art.hpp"
#include "gfx/paint/mask.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/paint/plants.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::gfx::mountain {
namespace {

/// What a building is made of at one pixel.
enum class Stuff : std::uint8_t { Nothing, Wall, Shade, Roof, Glow };

/// `x` is from the building's middle, and `up` from its foot.
using Building = Stuff (*)(float x, float up);

Stuff gatehouse(float x, float up) {
  const float side = std::abs(x);
  const float rose = lengthOf(x, up - 35);
  if (rose < 8)
    return rose > 2 && rose < 7 && std::cos(std::atan2(x, up - 35) * 8) < .5F ? Stuff::Glow : Stuff::Shade;
  if (archDistance(x, 11 - up, 6) < 0 || archDistance(side - 22, 34 - up, 2) + std::max(0.F, 24 - up) < 0)
    return Stuff::Shade;
  const float tower = x < 0 ? 48 : 41 + noise(x / 2) * 8;
  if (std::abs(side - 22) < 7 && up < tower) return Stuff::Wall;
  if (x < 0 && std::abs(side - 22) < (68 - up) * .4F && up >= tower) return Stuff::Roof;
  return side < 16 && up < 56 - side * .8F ? Stuff::Wall : Stuff::Nothing;
}

Stuff weepingFace(float x, float up) {
  const float side = std::abs(x);
  if (std::abs(side - 6) < 1 && up < 31) return Stuff::Glow;
  if (lengthOf(x / 13, (up - 32) / 18) > 1)
    return std::abs(archDistance(x, 34 - up, 19, 1)) < 2 ? Stuff::Wall : Stuff::Nothing;
  const bool eye = std::abs(side - 6) < 4 && std::abs(up - 33) < 1;
  const bool nose = x > 0 && x < 2 && up > 26 && up < 35;
  return eye || nose || (side < 4 && std::abs(up - 22) < 1) || std::abs(up - 41) < 1 ? Stuff::Shade
                                                                                     : Stuff::Wall;
}

Stuff palace(float x, float up) {
  const auto dome = [&](float at, float base, float radius) {
    const float high = (up - base) / radius;
    const float width = high < 1.1F ? std::cos((high - .45F) * 1.5F) : .56F * (2.1F - high) * (2.1F - high);
    return high >= 0 && high < 2.1F && std::abs(std::abs(x) - at) <= width * radius;
  };
  const float side = std::abs(x);
  if (dome(0, 24, 12) || dome(25, 16, 6) || dome(41, 30, 3)) return Stuff::Roof;
  const float bay = toFloat(floorMod(roundToInt(side) + 4, 8) - 4);
  if (side < 29 && up > 2 && archDistance(bay, 8 - up, 2) < 0) return Stuff::Glow;
  const bool built = (side < 32 && up < 16) || (side < 11 && up < 24) || (std::abs(side - 41) < 2 && up < 30);
  return built ? Stuff::Wall : Stuff::Nothing;
}

Stuff furnaceWheel(float x, float up) {
  const float out = lengthOf(x, up - 24);
  const float angle = std::atan2(x, up - 24);
  const bool spoke = std::abs(std::sin(angle * 4)) * out < 5;
  if (out < 16) return spoke || out < 4 ? Stuff::Shade : Stuff::Glow;
  return out < 20 || (out < 23 && std::cos(angle * 14) > 0) ? Stuff::Shade : Stuff::Nothing;
}

Stuff clockHouse(float x, float up) {
  const float side = std::abs(x);
  const float waist = std::abs(up - 28);
  if (waist < 13 && side < 1 + std::min(waist * .8F, 7.F))
    return up > 31 || side < 1 ? Stuff::Glow : Stuff::Shade;
  if (up < 46) return side < (up < 9 ? 15.F : 11.F) ? Stuff::Wall : Stuff::Nothing;
  return side < 14 - (up - 46) * .9F ? Stuff::Roof : Stuff::Nothing;
}

Stuff shadowScreen(float x, float up) {
  const float side = std::abs(x);
  if (side > 22 || up > 36 - side * .2F) return Stuff::Nothing;
  if (up < 4) return Stuff::Wall;
  if (up > 27 + std::abs(std::sin(x / 3)) * 2 || side > 20 - up * .22F) return Stuff::Roof;
  const float puppet = std::abs(side - 6);
  return lengthOf(puppet, up - 17) < 2.6F || (up < 15 && puppet < (19 - up) * .28F) ? Stuff::Shade
                                                                                    : Stuff::Glow;
}

Stuff pavilion(float x, float up) {
  const float side = std::abs(x);
  for (const auto [eaves, width] : {Vec2{12, 16}, Vec2{24, 11}}) {
    const float high = up - eaves - (side > width - 3 ? 1.F : 0.F);
    if (high >= 0 && side < width - std::sqrt(high) * 4) return Stuff::Roof;
  }
  if (side > (up < 12 ? 9.F : 5.F) || up > 24) return Stuff::Nothing;
  return side < 3 && up > 2 && up < 10 ? Stuff::Glow : Stuff::Wall;
}

Stuff lodge(float x, float up) {
  const float ridge = 34 - std::abs(x) * 1.15F;
  if (std::abs(x - 13) < 3 && up > ridge && up < 32) return Stuff::Wall;
  if (up > ridge || std::abs(x) > 24) return Stuff::Nothing;
  if (up > ridge - 6) return Stuff::Roof;
  if (std::abs(x) > 18) return Stuff::Nothing;
  const bool window = floorMod(roundToInt(x) + 2, 9) < 4 && std::abs(up - 7) < 3 && std::abs(x) < 13;
  return window || lengthOf(x, up - 19) < 3 ? Stuff::Glow : Stuff::Wall;
}

Stuff lastGate(float x, float up) {
  const float out = lengthOf(x * 1.25F, up - 18);
  if (out < 13) return out > 11 ? Stuff::Glow : Stuff::Nothing;
  return out < 18 && noise(x / 3, up / 3) < .8F ? Stuff::Wall : Stuff::Nothing;
}

Stuff lanternPosts(float x, float up) {
  const float arch = archDistance(x, 52 - up, 23, 1.25F);
  return std::abs(arch) < 2.5F || (up < 4 && std::abs(x) < 28) ? Stuff::Wall : Stuff::Nothing;
}

struct Landmark {
  Building building;
  Pixel foot;
  Theme theme;
  Ramp glow;
};

void addBuilding(Image& picture, const Landmark& landmark) {
  constexpr int kSide = 100;
  const ThemeColours& colours = kThemeColours[landmark.theme];
  const auto stuffAt = [&](int x, int y) {
    return landmark.building(toFloat(x) - kSide / 2.F, toFloat(kSide - 1 - y));
  };
  const Mask shape(kSide, kSide, [&](int x, int y) { return stuffAt(x, y) != Stuff::Nothing; });
  const Image image = shape.painted([&](int x, int y) {
    const float lit = shape.edge(x, y, 1, 0) + shape.edge(x, y, 0, -1) - shape.edge(x, y, -2, 0);
    switch (stuffAt(x, y)) {
      case Stuff::Glow: return landmark.glow.nearest(2.6F + hashed(x, y) * .8F);
      case Stuff::Shade: return colours.stone[1];
      case Stuff::Roof: return colours.moss.nearest(2 + lit + (x > kSide / 2 ? .6F : 0));
      default: return colours.stone.nearest(4.1F + lit + hashed((x + y / 3 % 2 * 2) / 4, y / 3));
    }
  });
  picture.blit(image.outlined(palette::kInk), landmark.foot.x - kSide / 2 - 1, landmark.foot.y - kSide);
}

/// A level top with rock under it that tapers away: short for a ledge or a floating shard, long for a
/// pinnacle.
void addCrag(Image& picture, Pixel top, int half, int depth, Theme theme) {
  const ThemeColours& colours = kThemeColours[theme];
  for (int y = 0; y < depth; ++y) {
    const float down = toFloat(y) / toFloat(depth);
    const float taper = depth > 50 ? .6F + .4F / (1 + toFloat(y) / 6) : 1 - down;
    const auto edge = [&](int seed) {
      return roundToInt(toFloat(half) * taper * (.75F + .4F * noise(toFloat(y + top.x) / 4, 0, seed)));
    };
    const int left = -edge(1);
    const int right = edge(2);
    for (int x = left; x <= right; ++x) {
      const Pixel at = top + Pixel{x, y};
      // A pinnacle's foot is lost in cloud.
      if (depth > 50 && bayer(at.x, at.y) + .5F < (down - .7F) * 3.3F) continue;
      const float rib = noise(toFloat(at.x) / 2.5F, toFloat(at.y) / 14, 3);
      Colour colour =
          colours.stone.nearest(1.6F + rib * 2 + toFloat(x) / toFloat(half) + (x == right ? 1.F : 0.F));
      if (toFloat(y) < 1.5F + rib * 3) colour = colours.moss[y == 0 ? 3 : 2 - y / 3];
      picture.set(at.x, at.y, x == left ? palette::kInk : colour);
    }
  }
}

void addLake(Image& picture, Pixel middle) {
  const Ramp& water = kThemeColours[Theme::MirrorCourt].haze;
  for (int y = -8; y <= 8; ++y) {
    for (int x = -52; x <= 52; ++x) {
      const float out =
          lengthOf(toFloat(x) / 48, toFloat(y) / 7) + noise(toFloat(x) / 9, toFloat(y) / 3) * .25F;
      const float ripple = noise(toFloat(x) / 7, toFloat(y), 1) * 2.5F;
      if (out < 1.1F)
        picture.set(middle.x + x, middle.y + y,
                    out > 1 ? palette::kInk : water.nearest(6.6F - out * 3 + ripple));
    }
  }
}

bool isClearOfStops(Pixel at) {
  const auto away = [at](Pixel stop) {
    return std::abs(at.x - stop.x) > 16 || std::abs(at.y - 8 - stop.y) > 16;
  };
  return std::ranges::all_of(kMainRoad, away) && std::ranges::all_of(kTrials, away, &TrialPlace::at) &&
         std::ranges::all_of(base::kThemes, [at](Theme theme) {
           return !kRegions[theme].hollow || kRegions[theme].distanceTo(at.x, at.y - 8) > 1.15F;
         });
}

/// From the back to the front, thinning towards the top of `area`.
void addWood(Image& picture, Rect area, int trees, plants::Plant tree, const Ramp& ramp) {
  Brush brush(picture);
  for (int index = 0; index < trees; ++index) {
    const float forward = std::sqrt(toFloat(index) / toFloat(trees));
    const Pixel root{area.x + hashedBelow(area.width, index, area.y),
                     area.y + roundToInt(forward * toFloat(area.height))};
    if (isClearOfStops(root))
      tree(brush, root, 13 + hashedBelow(7, index, 1) + roundToInt(forward * 6), ramp);
  }
}

void addFootings(Image& picture) {
  for (const Pixel stop : kMainRoad) {
    const auto* theme = std::ranges::min_element(
        base::kThemes, {}, [&](Theme each) { return kRegions[each].distanceTo(stop.x, stop.y); });
    addCrag(picture, stop + Pixel{0, 3}, 13, 10, *theme);
  }
  for (std::size_t road = 0; road < kSideRoads.size(); ++road) {
    const Theme theme = base::kThemes.at(static_cast<std::size_t>(Theme::Sandfall) + road);
    const bool floats = theme == Theme::FarSide;
    // The fifth place may have no level, and so needs no ledge.
    for (const Pixel stop :
         std::span(kSideRoads.at(road)).first(floats || theme == Theme::CloudGarden ? 5 : 4)) {
      const int depth = theme == Theme::CloudGarden ? 585 - stop.y : 10;
      addCrag(picture, stop + Pixel{0, 3}, floats || depth > 10 ? 17 : 13, floats ? 26 : depth, theme);
    }
  }
  for (const Pixel beacon : kBeacons) addCrag(picture, beacon, 7, 9, Theme::FirstLight);
  addCrag(picture, kLastStop + Pixel{0, 3}, 28, 44, Theme::FarSide);
  for (int shard = 0; shard < 16; ++shard) {
    const Pixel at{130 + hashedBelow(170, shard, 4), 120 + hashedBelow(210, shard, 5)};
    addCrag(picture, at, 2 + shard % 3, 5 + shard % 5, Theme::FarSide);
  }
}

}  // namespace

void addLandmarks(Image& picture) {
  const Ramp pines{0x0d2428, 0x1c4a44};
  addWood(picture, {0, 790, 150, 70}, 60, plants::fir, pines);
  addWood(picture, {110, 722, 170, 64}, 44, plants::fir, pines);
  addWood(picture, {580, 770, 140, 90}, 60, plants::fir, pines);
  addWood(picture, {290, 640, 220, 110}, 30, plants::blossomTree, {0x241230, 0x843563, 0xc46488, 0xffb0be});
  addWood(picture, {296, 400, 290, 96}, 34, plants::fir, {0x1c2448, 0x9cb0d6});
  addLake(picture, {394, 726});
  addCrag(picture, {222, 460}, 20, 120, Theme::CloudGarden);
  for (const Landmark& landmark :
       {Landmark{gatehouse, {228, 802}, Theme::Mossgate, palette::kCyan},
        Landmark{weepingFace, {446, 816}, Theme::Cistern, palette::kMint},
        Landmark{palace, {388, 686}, Theme::MirrorCourt, palette::kGold},
        Landmark{furnaceWheel, {420, 596}, Theme::CinderDeep, palette::kAmber},
        Landmark{lanternPosts, kSummit + Pixel{0, 6}, Theme::FirstLight, palette::kGold},
        Landmark{clockHouse, {522, 656}, Theme::Sandfall, palette::kMint},
        Landmark{shadowScreen, {228, 664}, Theme::Playhouse, palette::kGold},
        Landmark{pavilion, {224, 460}, Theme::CloudGarden, palette::kGold},
        Landmark{lodge, {508, 422}, Theme::Rimehold, palette::kAmber},
        Landmark{lastGate, kLastStop + Pixel{0, 2}, Theme::FarSide, palette::kLetters[3]}}) {
    addBuilding(picture, landmark);
  }
  addFootings(picture);
  addWood(picture, {0, 872, kPicture.width, 96}, 700, plants::fir, {0x070f18, 0x102830});
}

}  // namespace echoes::gfx::mountain
