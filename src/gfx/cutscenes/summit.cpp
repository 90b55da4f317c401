#include "gfx/cutscenes/summit.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "gfx/cutscenes/cutscene_parts.hpp"
#include "gfx/paint/fade_timing.hpp"
#include "world/constants.hpp"

namespace echoes::gfx::summit {
namespace {

constexpr int kSummitRows = 74;
// clang-format off
constexpr std::string_view kCrags =
    "......t.##############.t......"  // Row 15: the top.
    "......##################......"
    ".....####################....."
    ".....####################....."
    "......##################......"
    "......#################......."
    "........##############........"
    ".........####..#####.........."
    "..........##....###..........."
    ".................#............"
    ".............................."
    ".............................."
    ".............................."
    ".t............................"
    "##............................"
    "###..........................."
    "#########....................."  // Row 31.
    "########......................"
    "######........................"
    "#####........................."
    "#####........................."
    "###..........................."
    "###..........................."
    "##............................"
    "##............................"
    "##............................"
    "#...........................t."
    "#...........................##"
    "#..........................###"
    "#.....................########"  // Row 44.
    "#......................#######"
    "#........................#####"
    "#........................#####"
    "#..........................###"
    "#..........................###"
    "#...........................##"
    "#t..........................##"
    "###.........................##"
    "#######......................#"  // Row 53.
    "######.......................#"
    "####.........................#"
    "####.........................#"
    "###..........................#"
    "##...........................#"
    "##..........................t#"
    "##.........................###"
    "#......................#######"  // Row 61.
    "#.......................######"
    "#.........................####"
    "#.........................####"
    "#..........................###"
    "#...........................##"
    "#...........................##"
    "#...........................##"
    "#t.........................t##"
    "###....P..................####"
    "##############################"  // Row 71.
    "##############################"
    "##############################";
// clang-format on

/// The first bearer of each tier, from the uppermost, and then their number.
constexpr std::array kTierStarts{0, 1, 4, 9, 15, kLevelsBelow};
constexpr int kTiers = static_cast<int>(kTierStarts.size()) - 1;
static_assert(kLiftSteps == (kTiers - 1) * kStepsPerTier);

}  // namespace

world::TileGrid map() { return cutsceneGrid("", kCrags, kSummitRows); }

Vec2 placeOfBearer(int bearer, int lift) {
  constexpr float kBearerHeight = toFloat(world::kBodyHeight) / world::kUnitsPerPixel;
  constexpr int kInLine = 10;
  constexpr int kInTier = 12;
  const auto* const next = std::ranges::upper_bound(kTierStarts, bearer);
  const int tier = static_cast<int>(next - kTierStarts.begin()) - 1;
  const int place = bearer - kTierStarts.at(tier);
  const bool hasMiddle = (*next - kTierStarts.at(tier)) % 2 == 1;
  const int side = bearer % 2 == 1 ? -1 : 1;
  const int inLine = (bearer + 1) / 2 * kInLine;
  const int inTier = hasMiddle ? (place + 1) / 2 * kInTier : place / 2 * kInTier + kInTier / 2;

  Vec2 feet = vecOf(kTop);
  feet.x += std::lerp(toFloat(side * inLine), toFloat(side * inTier),
                      fadeIn(lift, (tier - 1) * kStepsPerTier, kStepsPerTier));
  for (int beneath = tier + 1; beneath < kTiers; ++beneath)
    feet.y -= kBearerHeight * fadeIn(lift, (beneath - 1) * kStepsPerTier, kStepsPerTier * 2 / 3);
  return feet;
}

}  // namespace echoes::gfx::summit
