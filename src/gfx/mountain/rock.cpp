#include <cmath>
#include <limits>

#include "gfx/mountain/mountain_art.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::gfx::mountain {
namespace {

/// The mountain's skyline, from left to right: the Playhouse's shoulder, the summit, and the glacier's peak.
constexpr auto kSkyline = std::to_array<Pixel>(
    {{0, 790},   {70, 730},  {112, 690}, {134, 612}, {190, 580}, {236, 574}, {258, 540},
     {270, 452}, {286, 400}, {296, 322}, {322, 284}, {336, 222}, {348, 184}, {372, 184},
     {384, 222}, {400, 228}, {414, 280}, {444, 304}, {458, 366}, {484, 372}, {520, 332},
     {552, 358}, {590, 410}, {600, 500}, {588, 560}, {618, 610}, {640, 700}, {720, 780}});

constexpr int kSnowLine = 450;

int skylineAt(int x) {
  static const std::vector<int> kRows = [] {
    std::vector<int> rows;
    for (int column = 0; column < kPicture.width; ++column) {
      const auto* const right = std::ranges::upper_bound(kSkyline, column, {}, &Pixel::x);
      const Pixel left = *std::prev(right);
      const float share = toFloat(column - left.x) / toFloat(right->x - left.x);
      const float rough =
          std::abs(column - kSummit.x) > 14 ? (noise(toFloat(column) / 4, 0, 2) - .5F) * 11 : 0;
      rows.push_back(roundToInt(toFloat(left.y) + toFloat(right->y - left.y) * share + rough));
    }
    return rows;
  }();
  return kRows[x];
}

/// The act whose ground is nearest.
Theme groundAt(Pixel at) {
  const auto distance = [at](Theme theme) {
    // The Far Side has broken away.
    const bool onTheSlope = !kRegions[theme].hollow && theme != Theme::FarSide;
    return onTheSlope ? kRegions[theme].distanceTo(at.x, at.y) : std::numeric_limits<float>::max();
  };
  return std::ranges::min(base::kThemes, {}, distance);
}

/// One of the lesser peaks that the mountain is heaped from. Its right face is lit.
struct Buttress {
  Pixel tip;
  /// Pixels across for one down.
  float spread = 1;
  int height = 0;
};

/// The snow or the growth on a peak.
struct Cap {
  /// How far down it comes: at the least, and how much further in a gully.
  float depth;
  float inGully;
  float tone;
  /// How much gullies bend the line between light and shade.
  float roughness;
};

Cap capOf(const Buttress& peak) {
  if (peak.tip.y >= kSnowLine) return {3.6F, 11.7F, .7F, .7F};
  const float snow = 14 + toFloat(kSnowLine - peak.tip.y) / 8;
  return {snow * .8F, snow * .5F, 1.2F, .35F};
}

void addButtress(Image& picture, const Buttress& peak, Hour hour) {
  const ThemeColours& colours = kThemeColours[groundAt(peak.tip + Pixel{0, 24})];
  const int seed = peak.tip.x + peak.tip.y * 7;
  const Cap cap = capOf(peak);
  const float daylight = hour == Hour::Dawn ? .45F : 0;
  const Colour haze = colours.haze[hour == Hour::Dawn ? 4 : 2];
  for (int down = 0; down < peak.height; ++down) {
    const float depth = toFloat(down);
    const int y = peak.tip.y + down;
    const auto wander = [&](int line) {
      return (noise(depth / 6, toFloat(line * 9), seed) - .5F) * std::min(depth, 11.F);
    };
    const int left = roundToInt(wander(0) - depth * peak.spread);
    const int right = roundToInt(wander(1) + depth * peak.spread);
    const float spine = wander(2) * 1.5F + depth * .15F;
    for (int across = left; across <= right; ++across) {
      const int x = peak.tip.x + across;
      if (x < 0 || x >= kPicture.width || y < skylineAt(x)) continue;
      const float gully = noise((toFloat(across) - spine) / (depth * .09F + 1.6F), depth / 16, seed);
      const float lit = (toFloat(across) + (gully - .5F) * depth * cap.roughness > spine ? 1.F : 0.F) +
                        daylight - std::max(0.F, toFloat(y - 830) / 70);
      Colour colour = colours.stone.nearest(1.9F + lit * 1.7F + (across == right ? 1.F : 0.F) + gully * .6F);
      if (depth < cap.depth + gully * cap.inGully) colour = colours.moss.nearest(cap.tone + lit * 1.3F);
      const int fog = ditherStep(std::min(depth / 11, 4.F), x, y, .7F);
      picture.set(x, y, mix(colour, haze, .12F + toFloat(fog) * .12F));
    }
  }
}

/// From the top down, so that each stands before those above it.
std::vector<Buttress> buttresses() {
  constexpr Pixel kPlot{58, 27};
  std::vector<Buttress> peaks{{{kSummit.x, kSummit.y - 22}, .9F, 200}};
  for (const Pixel corner : kSkyline) {
    if (corner.y > kSummit.y + 60) peaks.push_back({corner - Pixel{0, 10}, 1, 130});
  }
  for (int row = 9; row * kPlot.y < kPicture.height; ++row) {
    for (int column = 0; column * kPlot.x < kPicture.width; ++column) {
      const Pixel tip{column * kPlot.x + hashedBelow(kPlot.x, column, row),
                      row * kPlot.y + hashedBelow(kPlot.y, row, column)};
      // Snow has more contrast than rock, so its peaks are fewer.
      const bool leftOut = tip.y < kSnowLine && (row + column) % 2 == 0;
      if (!leftOut && tip.x < kPicture.width && tip.y > skylineAt(tip.x))
        peaks.push_back({tip, .5F + toFloat(tip.y) / 1100 + hashed(tip.x, tip.y) * .3F, 110});
    }
  }
  std::ranges::sort(peaks, {}, [](const Buttress& peak) { return std::pair(peak.tip.y, peak.tip.x); });
  return peaks;
}

/// What is seen inside a hollow: a glow, two tiers of arches before it, and a floor that mirrors it.
float valueInHollow(const Region& region, int x, int y) {
  const Vec2 from = vecOf(Pixel{x, y} - region.middle);
  const float glow = 7.4F - region.distanceTo(x, y) * 4.6F;
  const float floor = from.y - toFloat(region.reach.y) * .6F;
  if (floor > 0) return glow + noise(from.x / 9, from.y, 2) * 2.4F - 1;
  const float bay = toFloat(floorMod(x - region.middle.x + 11, 22) - 11);
  const float tier = toFloat(floorMod(y - region.middle.y + 4, 36) - 16);
  return archDistance(bay, tier, 8) > 0 ? glow * .7F : glow;
}

/// The mountain is cut away, and shows the act's own glow within a dark rim.
void hollowOut(Image& picture, Theme theme) {
  const Region& region = kRegions[theme];
  const ThemeColours& colours = kThemeColours[theme];
  const Rect area = Rect{region.middle.x - region.reach.x, region.middle.y - region.reach.y,
                         2 * region.reach.x, 2 * region.reach.y}
                        .grownBy(20);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const float out = region.distanceTo(x, y);
      if (out > 1.06F || y <= skylineAt(x) + 2) continue;
      const bool roof = y < region.middle.y;
      const float teeth = std::pow(noise(toFloat(x) / 2.5F, roof ? 0 : 5, 12), 3.F) * (roof ? .4F : .16F);
      Colour colour = colours.haze.dithered(valueInHollow(region, x, y), x, y);
      if (out + teeth > .97F) colour = colours.stone[1];
      if (out > 1)
        colour = colours.stone.nearest((roof ? 1.6F : 2.8F) + noise(toFloat(x) / 4, toFloat(y) / 3) * 1.6F);
      picture.set(x, y, colour);
    }
  }
}

}  // namespace

float Region::distanceTo(int x, int y) const {
  const float out =
      lengthOf(toFloat(x - middle.x) / toFloat(reach.x), toFloat(y - middle.y) / toFloat(reach.y));
  return out + (noise(toFloat(x) / 16, toFloat(y) / 16, 13) - .5F) * .2F;
}

void addRock(Image& picture, Hour hour) {
  for (int x = 0; x < kPicture.width; ++x)
    picture.fill({x, skylineAt(x), 1, kPicture.height}, kThemeColours[Theme::FirstLight].haze[1]);
  for (const Buttress& peak : buttresses()) addButtress(picture, peak, hour);
  for (const Theme theme : base::kThemes) {
    if (kRegions[theme].hollow) hollowOut(picture, theme);
  }
}

}  // namespace echoes::gfx::mountain
