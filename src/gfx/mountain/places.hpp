#pragma once

#include <array>

#include "gfx/theme_colours.hpp"
#include "gfx/view/coordinates.hpp"

/// Where things are on the map of the mountain, in the pixels of its picture.
namespace echoes::gfx::mountain {

inline constexpr Rect kPicture{0, 0, 720, 960};
/// The part that has roads, which is as wide as the screen. The rest is seen only on larger ones.
inline constexpr Rect kCountry{120, 60, 480, 812};
/// No two stops are nearer than this both across and down, so that each can be a finger's target.
inline constexpr int kStopSpacing = 38;

/// A place for each level, in the order of play.
inline constexpr auto kMainRoad = std::to_array<Pixel>({
    {162, 826}, {206, 816}, {250, 828}, {294, 812}, {334, 786},  // Mossgate
    {378, 806}, {418, 832}, {462, 838}, {504, 818}, {500, 772},  // the Cistern
    {458, 724}, {412, 706}, {362, 708}, {316, 690},              // Mirror Court
    {304, 604}, {350, 590}, {384, 550}, {328, 514},              // Cinder Deep
    {352, 444}, {398, 396}, {350, 338}, {382, 266},              // First Light
});
/// Where the spirit stands under the great lantern.
inline constexpr Pixel kSummit{360, 184};
inline constexpr Pixel kLantern{360, 128};

/// Each has as many levels as it has places, or fewer.
inline constexpr auto kSideRoads = std::to_array<std::array<Pixel, 5>>({
    {{{544, 744}, {578, 706}, {540, 676}, {578, 640}, {548, 600}}},
    {{{268, 698}, {226, 684}, {182, 688}, {160, 648}, {198, 610}}},
    {{{268, 498}, {224, 516}, {178, 492}, {150, 450}, {196, 424}}},
    {{{446, 418}, {486, 446}, {530, 452}, {570, 420}, {556, 376}}},
    {{{318, 250}, {268, 268}, {222, 246}, {178, 218}, {220, 180}}},
});
inline constexpr Pixel kLastStop{168, 140};

struct TrialPlace {
  Pixel at;
  /// The place on the main road that its path leaves from, as an index.
  std::size_t from;
};
inline constexpr auto kTrials = std::to_array<TrialPlace>({{{292, 762}, 3},
                                                           {{552, 844}, 8},
                                                           {{376, 752}, 4},
                                                           {{472, 664}, 10},
                                                           {{262, 572}, 14},
                                                           {{474, 586}, 16},
                                                           {{304, 412}, 18},
                                                           {{440, 492}, 16},
                                                           {{306, 330}, 20},
                                                           {{428, 306}, 21}});

/// The fires that embers light, from the foot up.
inline constexpr auto kBeacons = std::to_array<Pixel>({{134, 790},
                                                       {590, 790},
                                                       {236, 578},
                                                       {506, 548},
                                                       {272, 452},
                                                       {520, 336},
                                                       {322, 288},
                                                       {396, 226},
                                                       {270, 196}});

/// The ground that an act colours: an ellipse.
struct Region {
  Pixel middle;
  Pixel reach;
  /// It is inside the mountain, which is cut away to show it.
  bool hollow = false;

  /// 0 at its middle and 1 at its edge, which is ragged.
  [[nodiscard]] float distanceTo(int x, int y) const;
};

inline constexpr base::PerTheme<Region> kRegions{
    {{215, 820}, {190, 120}},     {{446, 804}, {88, 52}, true}, {{390, 690}, {115, 75}},
    {{366, 560}, {88, 60}, true}, {{365, 300}, {110, 200}},     {{575, 680}, {100, 125}},
    {{212, 658}, {76, 54}, true}, {{205, 480}, {95, 80}},       {{520, 410}, {95, 100}},
    {{225, 205}, {105, 100}},
};

}  // namespace echoes::gfx::mountain
