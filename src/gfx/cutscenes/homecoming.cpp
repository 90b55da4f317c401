#include "gfx/cutscenes/homecoming.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <string_view>
#include <utility>
#include <vector>

#include "gfx/cutscenes/cutscene_maps.hpp"
#include "gfx/cutscenes/great_lantern.hpp"
#include "gfx/cutscenes/summit.hpp"
#include "gfx/decor/keepers.hpp"
#include "gfx/paint/fade_timing.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::gfx::homecoming {
namespace {

// clang-format off
constexpr std::string_view kLastShard =
    "#######################......."
    "######################...##..."
    "####################.....#...."
    "#################............."
    "#############................."
    "##########....................";
// clang-format on
constexpr int kShardFloor = 176;
constexpr int kSettingOut = kReturn - 130;
constexpr auto kMessengerWalk = std::to_array<WalkKeyframe>({{200, {-90, kShardFloor}},
                                                             {360, {136, kShardFloor}},
                                                             {kBeam + 130, {136, kShardFloor}},
                                                             {kBeam + 156, {136, kShardFloor}, 18},
                                                             {kSettingOut - 20, {136, kShardFloor}},
                                                             {kReturn, {0, kShardFloor}}});

constexpr int kHome = kFirstSpark - 50;
constexpr auto kGuideWalk = std::to_array<WalkKeyframe>({{kReturn, {30, summit::kTop.y}},
                                                         {kHome - 20, {328, summit::kTop.y}},
                                                         {kHome - 16, {326, summit::kTop.y}}});
/// From the lantern.
constexpr std::array<Pixel, kKeepers> kKeepersStars{
    {{116, -4}, {88, -50}, {-44, -72}, {-92, -46}, {-118, 2}}};

/// A keeper whose feet go by `xAt` along a floor.
template <typename Way>
KeeperFigure keeperOn(int floor, int time, world::Facing atRest, Way xAt) {
  const float x = xAt(time);
  const float stride = x - xAt(time - 1);
  if (stride == 0) return {.feet = {roundToInt(x), floor}, .facing = atRest};
  return {.feet = {roundToInt(x), floor},
          .facing = stride < 0 ? world::Facing::Left : world::Facing::Right,
          .frame = floorDiv(roundToInt(x), 5) % 2 == 0 ? KeeperFrame::StepA : KeeperFrame::StepB};
}

/// It walks to and fro until the beam comes, then stands and looks, and then sets out.
KeeperFigure keeperOnItsRound(int keeper, int time) {
  return keeperOn(kShardFloor, time, world::Facing::Left, [keeper](int when) {
    const int lap = 200 + keeper * 26;
    const int along = floorMod(std::min(when, kBeam + 60 + keeper * 16) + keeper * 83, 2 * lap);
    const float round = toFloat(std::abs(along - lap)) / toFloat(lap) * 44;
    return toFloat(164 + keeper * 36) + round - toFloat(std::max(0, when - kSettingOut - keeper * 8)) * .7F;
  });
}

KeeperFigure keeperComingHome(int keeper, int time) {
  const int place = summit::kTop.x + (kKeepers / 2 - keeper) * 28;
  const world::Facing inward = place > summit::kTop.x ? world::Facing::Left : world::Facing::Right;
  KeeperFigure figure = keeperOn(summit::kTop.y, time, inward, [&](int when) {
    return toFloat(place) - toFloat(std::max(0, kHome + keeper * 6 - when)) * .8F;
  });
  const int rests = kRest + keeper * kStepsBetweenKeepers;
  if (time >= rests - 70) figure.frame = KeeperFrame::Sit;
  figure.alpha = 1 - fadeIn(time, rests, 90);
  return figure;
}

/// Where a keeper's own light is: on its way from the lantern, in its hand, or in the sky.
Vec2 lightOfKeeper(int keeper, const KeeperFigure& figure, int time) {
  const int turn = keeper * kStepsBetweenKeepers;
  const Vec2 hand = vecOf(figure.feet + Pixel{figure.facing == world::Facing::Left ? -5 : 5, -5});
  const Vec2 held = between(vecOf(summit::kLantern), hand, fadeIn(time, kFirstSpark + turn, kSparkSteps));
  const Vec2 star = vecOf(summit::kLantern + kKeepersStars.at(keeper));
  const float risen = fadeIn(time, kRest + turn + 40, 200);
  return {std::lerp(held.x, star.x, risen * (2 - risen)), std::lerp(held.y, star.y, risen)};
}

/// From beyond the top left corner, where the summit is, down to `target`.
void drawLanternBeam(const WorldCanvas& canvas, Vec2 target, float strength) {
  constexpr Vec2 kSource{-220, -20};
  constexpr int kStrip = 2;
  for (int x = canvas.view.x; x < canvas.view.right(); x += kStrip) {
    const float along = (toFloat(x) - kSource.x) / (target.x - kSource.x);
    const float middle = std::lerp(kSource.y, target.y, along);
    for (const float halfWidth : {44.F, 34.F, 24.F, 13.F}) {
      const int top = roundToInt(middle - halfWidth * along);
      const Rect strip{x, top, kStrip, roundToInt(middle + halfWidth * along) - top};
      canvas.target.fill(strip.movedBy(Pixel{} - canvas.view.corner()),
                         faded(palette::kAmber[2], .1F * strength), Blend::Add);
    }
  }
}

/// The lantern's light lies on the air like a road, from the edge of the view to the summit.
void drawRoadOfLight(const WorldCanvas& canvas, float strength) {
  constexpr int kRoadEnd = 8 * kTile;
  constexpr int kDepth = 9;
  for (int x = canvas.view.x; x < kRoadEnd; x += 2) {
    const float shimmer = .65F + .35F * std::sin(toFloat(x) / 9 - toFloat(canvas.time) / 12);
    canvas.fill({x, summit::kTop.y, 2, 1}, faded(palette::kAmber[4], strength));
    for (int depth = 3; depth <= kDepth; depth += 3) {
      canvas.fill({x, summit::kTop.y + 1, 2, roundToInt(toFloat(depth) * shimmer)},
                  faded(palette::kAmber[3], .22F * strength));
    }
  }
}

}  // namespace

Picture::Picture(const Art& art, bool crowned)
    : art_(&art),
      crowned_(crowned),
      farSky_(art, Theme::FarSide, 0),
      farSide_(cutsceneGrid("", kLastShard), Theme::FarSide),
      summitSky_(art, Theme::FirstLight, 0),
      summit_(summit::map(), Theme::FirstLight) {}

void Picture::draw(Canvas& target, int time) const {
  const WorldCanvas canvas{target, *art_, cutsceneView(target.bounds()), time};
  time < kReturn ? drawFarSide(canvas) : drawSummit(canvas);
  const float dark = fadeInAndOut(time, kReturn - 44, kReturn + 44, 40);
  if (dark > 0) target.fill(target.bounds(), faded(palette::kInk, dark));
}

void Picture::drawFarSide(const WorldCanvas& canvas) const {
  const float beam = fadeIn(canvas.time, kBeam - 40, 120);
  farSky_.draw(canvas.target, canvas.view, canvas.time);
  canvas.fill(canvas.view, faded(palette::kInk, .3F));
  if (beam > 0) drawLanternBeam(canvas, {260, std::lerp(20.F, kShardFloor - 14.F, beam)}, beam);
  Figure spirit = figureOnWalk(kMessengerWalk, canvas.time);
  spirit.crowned = crowned_;
  std::vector<Light> lights = lightsOf(spirit, {});
  lights.push_back({{250, kShardFloor - 6}, 130, palette::kAmber[2], beam * beam * .8F});
  farSide_.draw(canvas, std::move(lights));
  shadeForWords(canvas, palette::kInk, 178, 244, .78F);
  for (int keeper = 0; keeper < kKeepers; ++keeper) drawKeeper(canvas, keeperOnItsRound(keeper, canvas.time));
  drawSpirit(canvas, spirit);
}

void Picture::drawSummit(const WorldCanvas& sky) const {
  const int time = sky.time;
  summitSky_.draw(sky.target, sky.view, time);
  sky.fill(sky.view, faded(palette::kInk, .62F));
  drawRisingMotes(sky, roundToInt(fadeIn(time, kRest, 300) * 70));

  const WorldCanvas canvas{sky.target, *art_, sky.view.movedBy(summit::kPicture.corner()), time};
  drawGreatGlow(canvas, summit::kLantern, .7F);
  Figure spirit = figureOnWalk(kGuideWalk, time);
  spirit.crowned = crowned_;
  std::vector<Light> lights = lightsOf(spirit, {});
  lights.push_back({summit::kLantern, 130, palette::kAmber[2], 1.2F});
  std::vector<KeeperFigure> keepers;
  std::vector<Pixel> sparks;
  for (int keeper = 0; keeper < kKeepers; ++keeper) {
    keepers.push_back(keeperComingHome(keeper, time));
    if (time < kFirstSpark + keeper * kStepsBetweenKeepers) continue;
    sparks.push_back(lightOfKeeper(keeper, keepers.back(), time).rounded());
    lights.push_back({sparks.back(), 34, palette::kAmber[2], 1});
  }
  summit_.draw(canvas, std::move(lights));
  shadeForWords(sky, palette::kInk, 186, 236, .78F);
  drawRoadOfLight(canvas, 1 - fadeIn(time, kFirstSpark, 120));
  drawGreatLantern(canvas, {summit::kLantern, 1});
  for (const KeeperFigure& keeper : keepers) drawKeeper(canvas, keeper);
  for (int keeper = 0; const Pixel spark : sparks) {
    drawStar(canvas, spark, 4 + 6 * fadeIn(time, kRest + keeper * kStepsBetweenKeepers + 140, 100), keeper);
    ++keeper;
  }
  drawSpirit(canvas, spirit);
}

}  // namespace echoes::gfx::homecoming
