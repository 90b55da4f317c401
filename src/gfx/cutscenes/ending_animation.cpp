#include "gfx/cutscenes/ending_animation.hpp"

#include "gfx/cutscenes/cutscene_maps.hpp"
#include "gfx/paint/fade_timing.hpp"

namespace echoes::gfx::ending {
namespace {

constexpr int kBearerHeight = world::kBodyHeight / world::kUnitsPerPixel;
constexpr Pixel kSummit{240, 176};
constexpr Pixel kTowerTop{kSummit.x, kSummit.y - kBearers* kBearerHeight};
constexpr Pixel kWick{kLantern.x, kLantern.y + 15};
constexpr int kOnlookerPairs = 4;

// clang-format off
constexpr auto kVainJumps = std::to_array<WalkKeyframe>({
    {kArrival, kSummit}, {300, kSummit}, {332, kSummit, 24}, {366, kSummit}, {406, kSummit, 38}});
constexpr auto kLeap = std::to_array<WalkKeyframe>({
    {kKindling - 70, kTowerTop}, {kKindling - 60, kTowerTop}, {kKindling - 28, kWick, 16}});
constexpr auto kHomecoming = std::to_array<WalkKeyframe>({
    {kFarewell, kWick}, {kFarewell + 40, kWick}, {kFarewell + 90, kSummit, 22}});
// clang-format on

/// How high the bearers from this one on have lifted whoever is over them.
int liftBy(int first, int time) {
  float lift = 0;
  for (int bearer = first; bearer < kBearers; ++bearer) {
    lift += fadeIn(time, kFirstLift + bearer * kStepsBetweenLifts - 12, 12) * kBearerHeight;
  }
  return roundToInt(lift);
}

/// With every ember the tower comes down, top first, to stand on either side of the summit.
Figure steppingDown(int bearer, int time) {
  const int start = kParting - 90 + bearer * 18;
  const Pixel from{kSummit.x, kSummit.y - (kBearers - 1 - bearer) * kBearerHeight};
  const Pixel to{kSummit.x - (bearer < 2 ? 29 : 15), kSummit.y};
  const std::array<WalkKeyframe, 3> way{
      {{start, from}, {start + 26, to - Pixel{1, 0}, 12}, {start + 30, to}}};
  return figureOnWalk(way, time);
}

int stageOf(float gone) { return roundToInt(gone * Art::kDissolveStages); }

Figure spiritAt(std::span<const WalkKeyframe> climb, int time, bool everyEmber) {
  if (time < kArrival) return figureOnWalk(climb, time);
  if (time < kLeap.front().time) {
    Figure spirit = figureOnWalk(kVainJumps, time);
    spirit.feet.y -= liftBy(0, time);
    // It has all but given up, until the first echo comes.
    spirit.flame = 1 - .5F * (fadeIn(time, kVainJumps.back().time, 40) - fadeIn(time, kFirstLift, 30));
    return spirit;
  }
  const bool returns = everyEmber && time >= kFarewell;
  Figure spirit = returns ? figureOnWalk(kHomecoming, time) : figureOnWalk(kLeap, time);
  spirit.dissolve = stageOf(returns ? 1 - fadeIn(time, kFarewell, 30) : fadeIn(time, kKindling, 40));
  spirit.crowned = returns;
  return spirit;
}

}  // namespace

Figures figuresAt(int time, bool everyEmber) {
  const std::span<const WalkKeyframe> climb = endingWalk();
  Figures figures{spiritAt(climb, time, everyEmber)};
  const auto add = [&](Figure figure, world::EchoKind kind) {
    const int order = static_cast<int>(figures.echoes.size());
    if (!everyEmber) {
      const float gone = fadeIn(time, kParting + 20 + order * 22, 50);
      figure.dissolve = stageOf(gone);
      figure.feet.y -= roundToInt(gone * 10);
    }
    figures.echoes.push_back({.body = figure, .kind = kind});
  };
  // Each stops a little short of the last, and hops for joy once the spirit is free.
  for (int pair = kOnlookerPairs; pair > 0; --pair) {
    Figure figure = figureOnWalk(climb.first(climb.size() - 1 - pair), time - 400 - pair * 36);
    const int beat = floorMod(time + pair * 9, 100);
    if (everyEmber && time >= kHomecoming.back().time && beat < 24) figure.feet.y -= beat * (24 - beat) / 14;
    add(figure, {});
    add(mirroredOnScreen(figure), kReflected);
  }
  for (int bearer = 0; bearer < kBearers; ++bearer) {
    Figure figure = figureOnWalk(climb, time - (kFirstLift + bearer * kStepsBetweenLifts - kArrival));
    figure.feet.y -= liftBy(bearer + 1, time);
    if (everyEmber && time > kKindling) figure = steppingDown(bearer, time);
    // One that carries another has no room for its flame.
    if (figure.feet.x == kSummit.x) figure.flame = 0;
    add(bearer % 2 == 1 ? mirroredOnScreen(figure) : figure, {});
  }
  std::erase_if(figures.echoes, [](const EchoFigure& echo) {
    return echo.body.dissolve == Art::kDissolveStages || !kScreen.grownBy(7).contains(echo.body.feet);
  });
  return figures;
}

float blaze(int time) { return fadeIn(time, kKindling, 70); }

}  // namespace echoes::gfx::ending
