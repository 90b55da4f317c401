#include "gfx/actors/actor_animator.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/paint/noise.hpp"

namespace echoes::gfx {
namespace {

constexpr int kFadeSteps = 3 * Art::kDissolveStages;
/// After clearing, the spirit drifts into the goal for this long before it melts into the light.
constexpr int kDriftSteps = 26;

bool isBlinking(int time) {
  constexpr int kEvery = 4 * world::kStepsPerSecond;
  const int into = floorMod(time, kEvery) - 150 - hashedBelow(60, floorDiv(time, kEvery));
  return into >= 0 && into < 7;
}

/// Times its usual height. `fall` is in pixels a step.
float flameFor(Stance stance, float fall) {
  switch (stance) {
    case Stance::Squash: return .55F;
    case Stance::Flare: return 1.7F;
    case Stance::Doze: return .8F;
    case Stance::Nod: return .6F;
    default: return std::clamp(1 + fall * .09F, .65F, 1.4F);
  }
}

}  // namespace

void ActorAnimator::BodyMotion::moveTo(world::Pose next, Stance nextStance) {
  const Vec2 speed = vecOf(next.feet()) - vecOf(pose.feet());
  stance = nextStance;
  pose = next;
  before = now;
  now = vecOf(next.feet());
  // A spring that overshoots once, and is still in about 0.15 s.
  leanSpeed = leanSpeed * .62F + (std::clamp(-speed.x * 2.3F, -4.F, 4.F) - lean) * .24F;
  lean += leanSpeed;
  flame += (flameFor(stance, speed.y) - flame) * .4F;
}

void ActorAnimator::BodyMotion::skipLeapTo(world::Pose next, world::Steps steps) {
  constexpr Vec2 kLongestMove{10, 24};
  const Vec2 way = vecOf(next.feet()) - vecOf(pose.feet());
  const float time = toFloat(std::max(std::abs(steps), 1));
  if (std::abs(way.x) <= kLongestMove.x * time && std::abs(way.y) <= kLongestMove.y * time) return;
  pose = next;
  now = vecOf(next.feet());
}

Figure ActorAnimator::BodyMotion::figure(float fraction, int time) const {
  const bool blinks = stance == Stance::Stand && isBlinking(time);
  return {between(before, now, fraction).rounded(), pose.facing(), blinks ? Stance::Blink : stance, lean,
          flame};
}

ActorAnimator::ActorAnimator(const world::World& world)
    : spirit_(world.player.pose()),
      gait_(world.player.pose()),
      stances_(world),
      clock_(world.clock),
      carrier_(world.player.carrier),
      over_(world.over() ? world::kStepsPerSecond : 0),
      goal_(spirit_.now),
      emberBefore_(spirit_.now - Vec2{12, 16}),
      ember_(emberBefore_) {
  spirit_.stance = gait_.stance();
  for (const world::EchoSlot slot : world.slotsOldestFirst()) moveEcho(world, slot);
}

void ActorAnimator::advance(const world::World& world, const world::Events& events) {
  fading_.gone = std::min(fading_.gone + 1, kFadeSteps);
  for (const world::EchoSlot slot : world.slotsOldestFirst()) moveEcho(world, slot);
  moveSpirit(world, events);
  stances_.advance(world, spirit_.stance);
  clock_ = world.clock;
  const float behind = world.player.facing == world::Facing::Left ? 13 : -13;
  emberBefore_ = ember_;
  ember_ = between(ember_, spirit_.now + Vec2{behind, -17}, .09F);
  for (const world::Event& event : events) {
    if (event.kind == world::EventKind::Ember) ember_ = emberBefore_ = vecOf(event.at);
    // The spirit has woken in it, so nothing is left to dissolve.
    if (event.kind == world::EventKind::Fade && event.on) fading_.alive = false;
  }
}

void ActorAnimator::moveEcho(const world::World& world, world::EchoSlot slot) {
  const world::Echo& echo = world.echoes[slot];
  EchoMotion& motion = echoes_[slot];
  const world::Steps born = world.clock - echo.age;
  const bool recast = born != motion.born;
  if (motion.alive && (recast || !echo.alive())) {
    fading_ = motion;
    fading_.gone = 0;
    fading_.body.before = fading_.body.now;
  }
  if (!echo.alive()) {
    motion.alive = false;
    return;
  }
  if (recast || !motion.alive) {
    motion = {.body = BodyMotion(echo.pose),
              .kind = echo.path.kind,
              .alive = true,
              .born = born,
              .stances = stances_.stancesOf(echo, world),
              .gait = Gait(echo.pose)};
  }
  motion.body.skipLeapTo(echo.pose, world.clock - clock_);
  motion.gait.follow(echo.pose);
  motion.body.moveTo(echo.pose,
                     echo.age < std::ssize(motion.stances) ? motion.stances[echo.age] : motion.gait.stance());
}

void ActorAnimator::moveSpirit(const world::World& world, const world::Events& events) {
  appearing_ = std::max(appearing_ - 1, 0);
  over_ = world.over() ? std::min(over_ + 1, world::kStepsPerSecond) : 0;
  if (world.player.state == world::State::Cleared) {
    spirit_.before = spirit_.now;
    spirit_.now = between(spirit_.now, goal_ - Vec2{0, 12}, .09F);
    spirit_.lean *= .8F;
    return;
  }
  const world::Pose pose = world.player.pose();
  spirit_.skipLeapTo(pose, world.clock - clock_);
  const bool caught =
      world.player.riding() && carrier_ == world::kNoEcho && spirit_.pose.state() == world::State::Air;
  if (caught) sag_ = std::max(spirit_.now.y - vecOf(world.player.feet).y, 0.F);
  sag_ = sag_ < .6F || world.over() ? 0 : sag_ * .62F;
  carrier_ = world.player.carrier;
  gait_.advance(pose,
                world.player.riding() ? world.player.velocity.x : pose.feet().x - spirit_.pose.feet().x);
  if (events.has(world::EventKind::Cast)) gait_.cast();
  spirit_.moveTo(pose, gait_.stance());
  spirit_.now.y += sag_;
}

Figure ActorAnimator::spiritFigure(const world::World& world, float fraction, int time) const {
  Figure figure = spirit_.figure(fraction, time);
  figure.dissolve = appearing_;
  if (carrier_ != world::kNoEcho) {
    // Rounded apart, a rider and their echo would slip a pixel against each other.
    const Vec2 under = echoFeet(carrier_, fraction);
    figure.feet = under.rounded() + (spiritFeet(fraction) - under + Vec2{.01F, .01F}).rounded();
  }
  if (world.player.state == world::State::Cleared) {
    figure.stance = Stance::Blink;
    figure.dissolve = std::max(over_ - kDriftSteps, 0) / 3;
  } else if (world.player.state == world::State::Dead) {
    figure.stance = Stance::Squash;
    figure.dissolve = over_ * 2 / 3;
  }
  return figure;
}

TileState ActorAnimator::tileState(const world::Level& level, const world::World& world,
                                   float fraction) const {
  TileState tiles{.world = &world, .level = &level, .spiritFeet = spiritFeet(fraction).rounded()};
  for (world::EchoSlot slot = 0; slot < world::kMaxEchoes; ++slot)
    tiles.echoFeet[slot] = echoFeet(slot, fraction).rounded();
  for (const world::CastTile& each : world::kCastTiles) {
    if (const auto cell = world::castTileInReach(level, each, world.player.feet))
      tiles.awake.push_back(*cell);
  }
  return tiles;
}

void ActorAnimator::addLights(float fraction, std::vector<Light>& lights) const {
  const Pixel heart = spiritFeet(fraction).rounded() - Pixel{0, 10};
  const float glow = 1 - toFloat(over_) / world::kStepsPerSecond;
  lights.push_back({heart, 62, palette::kAmber[2], glow});
  lights.push_back({heart, 20, palette::kFire[2], glow * .7F});
  const auto lightUp = [&](const EchoMotion& motion, float power) {
    if (!motion.alive || power <= 0) return;
    const Pixel feet = between(motion.body.before, motion.body.now, fraction).rounded();
    lights.push_back({feet - Pixel{0, 8}, 38, rampOfEcho(motion.kind)[2], .8F * power});
  };
  for (const EchoMotion& motion : echoes_) lightUp(motion, 1);
  lightUp(fading_, 1 - toFloat(fading_.gone) / kFadeSteps);
}

void ActorAnimator::draw(const WorldCanvas& canvas, const world::World& world, float fraction,
                         bool crowned) const {
  if (fading_.alive && fading_.gone < kFadeSteps) {
    Figure figure = fading_.body.figure(1, 0);
    figure.dissolve = 1 + fading_.gone / 3;
    figure.feet.y -= fading_.gone / 4;
    drawEcho(canvas, {figure, fading_.kind});
  }
  for (const world::EchoSlot slot : world.slotsOldestFirst()) {
    const world::Echo& echo = world.echoes[slot];
    if (!echo.alive()) continue;
    Figure figure = echoes_[slot].body.figure(fraction, canvas.time - world::kRecordingSteps);
    // Its flame burns down with its life.
    figure.flame *= std::min(.4F + toFloat(echo.life) / world::kHoldSteps * .6F, 1.F);
    const bool guttering = echo.life < world::kStepsPerSecond && echo.life / 5 % 2 == 0;
    drawEcho(canvas,
             {figure, echo.path.kind, echo.pose.bearsWeight(), echo.secondsLeft(), guttering ? .45F : 1});
  }
  Figure spirit = spiritFigure(world, fraction, canvas.time);
  spirit.crowned = crowned;
  if (world.ember) {
    const Vec2 bob{0, std::sin(toFloat(canvas.time) / 16) * 1.5F};
    canvas.draw(canvas.art.dissolved("ember", spirit.dissolve), canvas.time / 12,
                (between(emberBefore_, ember_, fraction) + bob).rounded() - Pixel{kTile / 2, kTile / 2});
  }
  drawSpirit(canvas, spirit);
}

}  // namespace echoes::gfx
