#include "gfx/cutscenes/last_climb_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gfx/paint/fade_timing.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::gfx {
namespace {

/// The opening rests on the lantern, and then sinks.
constexpr int kOpeningRest = 130;
constexpr int kOpeningSink = 200;
/// More of a climb is worth seeing above the player than below.
constexpr Pixel kClimbersLook{0, -36};
/// How far the backdrop's ring sinks on the way up. The lantern keeps to its middle.
constexpr int kRingTravel = 40;
constexpr float kFarthestLantern = .42F;
constexpr int kGatherSteps = 3 * Art::kDissolveStages;

Vec2 feetOfPastEcho(const PastEcho& echo, float fraction) {
  const Vec2 now = vecOf(echo.pose.feet());
  return echo.pose.cut() ? now : between(vecOf(echo.before.feet()), now, fraction);
}

/// Its old level, as far as its own light reaches.
void drawRememberedGround(const WorldCanvas& canvas, const PastEcho& echo, Vec2 feet) {
  constexpr float kReach = 58;
  const float presence = fadeIn(echo.age, 0, 20) - fadeIn(echo.rested, -12, 36);
  if (presence <= 0) return;
  const Ramp& haze = kThemeColours[echo.theme].haze;
  for (const Rect block : echo.ground) {
    const Vec2 way = vecOf(block.corner() + Pixel{block.width / 2, block.height / 2}) - feet;
    const float alpha = presence * smoothstep(1 - lengthOf(way.x, way.y) / kReach);
    if (alpha <= 0) continue;
    canvas.fill({block.x + 1, block.y + 1, block.width - 1, block.height - 1}, faded(haze[7], alpha * .5F));
  }
}

void drawNameOfPastEcho(const WorldCanvas& canvas, const PastEcho& echo, Vec2 feet, Vec2 spirit) {
  // Those that are far behind would crowd the picture.
  const float alpha = fadeIn(echo.rested, 0, 24) * smoothstep(1.6F - std::abs(spirit.y - feet.y) / 110);
  if (echo.name.empty() || alpha <= 0) return;
  const bool left = echo.nameSide == world::Facing::Left;
  canvas.art.font().draw(
      canvas.target, echo.name, feet.rounded() + Pixel{left ? -12 : 12, -7} - canvas.view.corner(),
      {.colour = palette::kCyan[3], .align = left ? Align::Right : Align::Left, .alpha = alpha * .9F});
}

/// A ring that spreads and fades in the `steps` after something happened.
void drawRippleAfter(const WorldCanvas& canvas, Pixel centre, int since, int steps) {
  if (since < 0 || since >= steps) return;
  const float life = toFloat(since) / toFloat(steps);
  drawRipple(canvas, centre, toFloat(steps) * (.2F + life * (2 - life)),
             faded(palette::kCyan[3], (1 - life) * .4F));
}

void drawBeckoningShaft(const WorldCanvas& canvas) {
  const int top = summit::kLantern.y + 26;
  const float breath = .8F + .2F * std::sin(toFloat(canvas.time) / 14);
  for (const int half : {3, 6, 9}) {
    canvas.fill({summit::kTop.x - half, top, 2 * half, summit::kTop.y - top},
                faded(palette::kGold[4], .09F * breath));
  }
  drawMotes(canvas, {14, {summit::kTop.x - 8, summit::kTop.y - 24, 16, 12}, 56, palette::kGold[4]});
}

}  // namespace

LastClimbView::LastClimbView(const Art& art, const world::Level& level, const world::World& world)
    : art_(&art),
      backdrop_(art, Theme::FirstLight, level.grid()),
      crags_(level.grid(), Theme::FirstLight),
      plain_(art, level.grid(), Theme::FirstLight),
      effects_(level),
      animator_(world),
      camera_(rectOf(level.grid()), kScreen, vecOf(world.player.feet)) {}

void LastClimbView::advance(const ClimbState& state, const world::Events& events, bool hurry) {
  constexpr int kHurriedPace = 4;
  ++time_;
  openedBefore_ = opened_;
  if (opening()) opened_ += hurry ? kHurriedPace : 1;
  world::Events seen = events;
  if (state.sinceCast == 0) seen.add({world::EventKind::Cast, state.world.player.feet});
  animator_.advance(state.world, seen);
  effects_.advance(state.world, events, false);
  for (std::size_t index = 0; index < gaits_.size(); ++index) {
    const PastEcho& echo = state.echoes[index];
    if (echo.age == 0) gaits_[index] = Gait(echo.pose);
    gaits_[index].follow(echo.pose);
  }
  const Vec2 feet = animator_.spiritFeet(1);
  const bool framesLantern = state.onTop && feet.y <= summit::kTop.y;
  camera_.follow(feet, state.world.player.state != world::State::Air,
                 framesLantern ? Pixel{0, -kScreen.height} : kClimbersLook);
}

bool LastClimbView::opening() const { return opened_ < kOpeningRest + kOpeningSink; }

Rect LastClimbView::visible(float fraction) const {
  Rect view = camera_.view(fraction);
  const float opened = std::lerp(toFloat(openedBefore_), toFloat(opened_), fraction);
  view.y = roundToInt(toFloat(view.y) * smoothstep((opened - kOpeningRest) / kOpeningSink));
  return view;
}

GreatLantern LastClimbView::lanternIn(Rect view, const ClimbState& state) const {
  const float far = toFloat(view.y) / toFloat(rectOf(crags_.grid()).height - view.height);
  return {.at = summit::kLantern + Pixel{0, view.y - roundToInt(far * kRingTravel)},
          .blaze = state.sinceLit ? blazeAfter(*state.sinceLit) : 0,
          .scale = 1 / (1 + far * (1 / kFarthestLantern - 1))};
}

std::vector<EchoFigure> LastClimbView::figuresOf(const ClimbState& state, float fraction) const {
  std::vector<EchoFigure> figures;
  const auto add = [&](const PastEcho& echo, Stance stance) {
    if (echo.age < 0) return;
    const bool waits = stance >= Stance::Glance || stance == Stance::Stand;
    const bool blinks = floorMod(time_ + static_cast<int>(figures.size()) * 53, 230) < 7;
    Figure figure{
        .feet = feetOfPastEcho(echo, fraction).rounded(), .facing = echo.pose.facing(), .stance = stance};
    if (waits) figure.stance = blinks ? Stance::Blink : Stance::Stand;
    figure.dissolve = std::max(kGatherSteps - 1 - echo.age, 0) / 3;
    figures.push_back({.body = figure});
  };
  for (std::size_t index = gaits_.size(); index-- > 0;) add(state.echoes[index], gaits_[index].stance());
  add(state.catcher, Stance::Rise);
  // One that carries another has no room for its flame.
  for (EchoFigure& under : figures) {
    const bool carries = std::ranges::any_of(figures, [&](const EchoFigure& over) {
      return Rect{-9, -14, 19, 8}.contains(over.body.feet - under.body.feet);
    });
    if (carries) under.body.flame = 0;
  }
  return figures;
}

void LastClimbView::draw(Canvas& target, const ClimbState& state, float fraction, Options options) const {
  const WorldCanvas canvas{target, *art_, visible(fraction), time_};
  const GreatLantern lantern = lanternIn(canvas.view, state);
  const std::vector<EchoFigure> figures = figuresOf(state, fraction);
  const Vec2 spirit = animator_.spiritFeet(fraction);
  if (options.highContrast) {
    plain_.draw(canvas, {.highContrast = true});
    drawGreatLantern(canvas, lantern);
  } else {
    backdrop_.draw(target, canvas.view, time_);
    canvas.fill(canvas.view, faded(palette::kInk, .5F - lantern.blaze * .3F));
    drawGreatGlow(canvas, lantern.at, lantern.blaze);
    if (lantern.scale < 1) drawGreatLantern(canvas, lantern);
    std::vector<Light> lights = lightsOf({.feet = spirit.rounded()}, figures);
    if (state.sinceLit) lights.push_back({lantern.at, 130, palette::kAmber[2], lantern.blaze * 1.3F});
    crags_.draw(canvas, std::move(lights), {.world = &state.world});
    crags_.bakeAhead(canvas);
    if (lantern.scale == 1) drawGreatLantern(canvas, lantern);
  }
  if (state.beckons) drawBeckoningShaft(canvas);
  for (const PastEcho& echo : state.echoes) {
    if (echo.age < 0) continue;
    const Vec2 feet = feetOfPastEcho(echo, fraction);
    drawRememberedGround(canvas, echo, feet);
    drawNameOfPastEcho(canvas, echo, feet, spirit);
    drawRippleAfter(canvas, feet.rounded() - Pixel{1, 7}, echo.rested, 18);
  }
  effects_.particles().draw(canvas, fraction);
  for (const EchoFigure& figure : figures) drawEcho(canvas, figure);
  if (state.sinceLit) {
    drawPeals(canvas, lantern.at, *state.sinceLit);
    drawSpirit(canvas, {.feet = summit::kWick,
                        .stance = Stance::Flare,
                        .flame = 1.7F,
                        .dissolve = roundToInt(fadeIn(*state.sinceLit, 20, 50) * Art::kDissolveStages),
                        .crowned = options.crowned});
    return;
  }
  drawRippleAfter(canvas, spirit.rounded() - Pixel{1, 7}, state.sinceCast.value_or(-1), 60);
  animator_.draw(canvas, state.world, fraction, options.crowned);
}

}  // namespace echoes::gfx
