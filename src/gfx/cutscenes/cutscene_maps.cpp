#include "gfx/cutscenes/cutscene_maps.hpp"

#include <algorithm>
#include <string_view>

#include "gfx/cutscenes/cutscene_parts.hpp"

namespace echoes::gfx {
namespace {

/// The rows at the top of the screen and those at its bottom, in a level's glyphs. Between them is air.
struct ForegroundRows {
  std::string_view roof;
  std::string_view ground;
};

// clang-format off
constexpr ForegroundRows kTitleRows{
    "#####.....................####"
    "###.........................##"
    "##...........................#"
    "#............................#",
    ".t..........................t."
    "###........................###"
    "###........................###"
    "#####....................#####"
    "##########..........##########"
    "#########............#########"
    "########...............#######"};
constexpr auto kTitleWalk = std::to_array<WalkKeyframe>({
    {0, {148, 224}}, {110, {148, 224}}, {140, {148, 224}, 22}, {165, {148, 224}}, {200, {98, 224}},
    {228, {66, 208}, 18}, {260, {66, 208}}, {292, {42, 176}, 24}, {296, {38, 176}}, {420, {38, 176}},
    {426, {45, 176}}, {466, {116, 224}, 38}, {560, {116, 224}}, {590, {148, 224}}});

constexpr ForegroundRows kMossgateRows{
    "#######....................###"
    "####.........................#"
    "##............................"
    "#.............................",
    "..t..........................."
    "#####........................."
    "##########..................t."
    "########...................###"
    "######....................####"
    "#####.....................####"
    "#####....................#####"};
constexpr auto kMossgateWalk = std::to_array<WalkKeyframe>({
    {0, {-8, 176}}, {54, {70, 176}}, {84, {108, 192}, 20}, {116, {148, 192}}});

constexpr ForegroundRows kCisternRows{
    "####..................########"
    "##.......................#####"
    "#..........................###"
    "#...........................##"
    ".............................#",
    "...........................t.."
    "..........................####"
    ".t..................##########"
    "###....................#######"
    "###......................#####"
    "####......................####"
    "####......................####"};
constexpr auto kCisternWalk = std::to_array<WalkKeyframe>({
    {0, {488, 176}}, {46, {424, 176}}, {76, {384, 192}, 20}, {116, {332, 192}}});

constexpr ForegroundRows kMirrorCourtRows{
    "####......................####"
    "##..........................##"
    "#............................#",
    "..t........................t.."
    "#########............#########"
    "######..................######"
    "####......................####"
    "###........................###"
    "###........................###"};
constexpr auto kMirrorCourtWalk = std::to_array<WalkKeyframe>({
    {0, {-8, 192}}, {104, {132, 192}}});

constexpr ForegroundRows kCinderDeepRows{
    "######...................#####"
    "#####......................###"
    "###........................###"
    "##...........................#"
    "#............................#",
    ".t............................"
    "###..........................."
    "###..........................."
    "####..###...................t."
    "####^^###..................###"
    "########..................####"
    "######....................####"
    "#####...................######"};
constexpr auto kCinderDeepWalk = std::to_array<WalkKeyframe>({
    {0, {-8, 160}}, {36, {40, 160}}, {62, {58, 192}, 20}, {70, {58, 192}}, {102, {106, 192}, 24},
    {124, {134, 192}}});

constexpr ForegroundRows kFirstLightRows{
    "",
    ".......###...................."
    "..t..#####...................."
    "#########....................."
    "########....................##"
    "#######....................###"
    "#######..................#####"};
constexpr auto kFirstLightWalk = std::to_array<WalkKeyframe>({
    {0, {-8, 208}}, {52, {62, 208}}, {78, {92, 192}, 18}, {84, {96, 192}}, {110, {124, 176}, 18},
    {130, {148, 176}}});

constexpr world::Keys kRunRight{world::Key::Right};
constexpr world::Keys kCastEcho{world::Key::Cast};

/// A fall, reversed.
constexpr std::string_view kSandfallRows =
    "##............................"
    "#............................."
    ".............................."
    ".............................."
    ".............................."
    ".P............................"
    "######........................"
    "#####........................."
    "###..........................."
    "##............................"
    "##..........................t."
    "###......H.................###"
    "############..............####"
    "#########................#####"
    "######...................#####"
    "#####...................######"
    "#####...................######";
constexpr auto kSandfallKeys = std::to_array<HeldKeys>({
    {60, {}}, {84, kRunRight}, {20, {}}, {1, kCastEcho}});

/// A shadow for a bridge.
constexpr std::string_view kPlayhouseRows =
    "########..............########"
    "#####....................#####"
    "###........................###"
    "##..........................##"
    "#............................#"
    "#............................#"
    "#............................#"
    "#............................#"
    "#............................#"
    "#............................."
    "##..........................t."
    "#>.P........................##"
    "########..............########"
    "######..................######"
    "#####....................#####"
    "####......................####"
    "####......................####";
constexpr auto kPlayhouseKeys = std::to_array<HeldKeys>({
    {30, {}}, {28, kRunRight}, {70, {}}, {1, kCastEcho}, {20, {}}, {8, {world::Key::Jump}}, {40, {}}, {165, kRunRight}});

/// A walk through mist, which the echo skips.
constexpr std::string_view kCloudGardenRows =
    "......:::....................."
    ".....:::::...................."
    ".P...:::::..................t."
    "#############..............###"
    ".###########..............####"
    "..########.................###"
    "...#####...................###"
    "...#####...................###";
constexpr auto kCloudGardenKeys = std::to_array<HeldKeys>({
    {50, {}}, {96, kRunRight}, {30, {}}, {1, kCastEcho}});

/// A flame carried through ice.
constexpr std::string_view kRimeholdRows =
    "##########...................."
    "########......................"
    "###..##......................."
    "#....##......................."
    "#....##......................."
    "#....###......................"
    "#.....##......................"
    "#.....###....................."
    "#.......I....................."
    "........I....................."
    "........I....................."
    "P..f....I...................t."
    "#############..............###"
    "###########...............####"
    "########..................####"
    "######...................#####"
    "######...................#####";
constexpr auto kRimeholdKeys = std::to_array<HeldKeys>({
    {60, {}}, {26, kRunRight}, {20, {}}, {84, kRunRight}, {50, {}}, {1, kCastEcho}});

/// Into a rift, and out of the echo.
constexpr std::string_view kFarSideRows =
    "..P..........................."
    ".####........................."
    "..##.......O..............t..."
    "..#........O.............###.."
    "......#######............##..."
    ".......#####..............#..."
    "........##...................."
    ".............................."
    "..............................";
constexpr auto kFarSideKeys = std::to_array<HeldKeys>({
    {110, {}}, {62, kRunRight}, {14, {}}, {1, kCastEcho}, {60, {}}, {20, kRunRight}});

// clang-format on

CutsceneMap mapOf(ForegroundRows rows, std::span<const WalkKeyframe> walk) {
  return {cutsceneGrid(rows.roof, rows.ground), walk, {}};
}

CutsceneMap playedMapOf(std::string_view ground, std::span<const HeldKeys> keys) {
  return {cutsceneGrid("", ground), {}, keys};
}

}  // namespace

CutsceneMap titleMap() { return mapOf(kTitleRows, kTitleWalk); }

CutsceneMap actCardMap(Theme theme) {
  switch (theme) {
    case Theme::Mossgate: return mapOf(kMossgateRows, kMossgateWalk);
    case Theme::Cistern: return mapOf(kCisternRows, kCisternWalk);
    case Theme::MirrorCourt: return mapOf(kMirrorCourtRows, kMirrorCourtWalk);
    case Theme::CinderDeep: return mapOf(kCinderDeepRows, kCinderDeepWalk);
    case Theme::FirstLight: break;
    case Theme::Sandfall: return playedMapOf(kSandfallRows, kSandfallKeys);
    case Theme::Playhouse: return playedMapOf(kPlayhouseRows, kPlayhouseKeys);
    case Theme::CloudGarden: return playedMapOf(kCloudGardenRows, kCloudGardenKeys);
    case Theme::Rimehold: return playedMapOf(kRimeholdRows, kRimeholdKeys);
    case Theme::FarSide: return playedMapOf(kFarSideRows, kFarSideKeys);
  }
  return mapOf(kFirstLightRows, kFirstLightWalk);
}

Figure figureOnWalk(std::span<const WalkKeyframe> walk, int time) {
  Figure figure{.feet = walk.front().feet, .stance = floorMod(time, 230) < 7 ? Stance::Blink : Stance::Stand};
  for (std::size_t leg = 1; leg < walk.size() && walk[leg - 1].time <= time; ++leg) {
    const WalkKeyframe& from = walk[leg - 1];
    const WalkKeyframe& to = walk[leg];
    const int run = to.feet.x - from.feet.x;
    if (run != 0) figure.facing = run < 0 ? world::Facing::Left : world::Facing::Right;
    figure.feet = to.feet;
    if (to.hop > 0 && time >= to.time && time < to.time + 5) figure.stance = Stance::Squash;
    if (time >= to.time || (to.feet == from.feet && to.hop == 0)) continue;

    const float along = toFloat(time - from.time) / toFloat(to.time - from.time);
    const float height = toFloat(to.hop) * 4 * along * (1 - along);
    figure.feet = (between(vecOf(from.feet), vecOf(to.feet), along) - Vec2{0, height}).rounded();
    figure.lean = std::clamp(toFloat(-run) / toFloat(to.time - from.time) * 2.5F, -4.F, 4.F);
    figure.stance = runStance(floorDiv(time, 3));
    if (to.hop > 0) figure.stance = along < .5F ? Stance::Rise : Stance::Fall;
  }
  return figure;
}

Figure mirroredOnScreen(Figure figure) {
  figure.feet.x = kScreen.width - figure.feet.x;
  figure.facing = figure.facing == world::Facing::Left ? world::Facing::Right : world::Facing::Left;
  figure.lean = -figure.lean;
  return figure;
}

}  // namespace echoes::gfx
