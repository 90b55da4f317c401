#include "game/story/last_climb.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "gfx/paint/fade_timing.hpp"
#include "gfx/paint/shapes.hpp"
#include "world/step.hpp"

namespace echoes::game {
namespace {

namespace summit = gfx::summit;

/// In pixels. It is more than any step down on the way, and less than the drop to the landing before.
constexpr float kLongestFall = 46;
constexpr world::Steps kRescueSteps = 56;
/// Where the player's feet are once they are inside the lantern's glass.
constexpr gfx::Rect kInsideLantern{summit::kWick.x - 18, summit::kWick.y - 30, 37, 36};

/// An echo of the rules that makes this one's last move in the next step.
world::Echo ruleEchoOf(const gfx::PastEcho& echo) {
  return {.life = world::kHoldSteps,
          .pose = echo.before,
          .path = {.length = 2, .poses = {echo.before, echo.pose}}};
}

}  // namespace

LastClimb::LastClimb()
    : level_(summit::map()),
      state_{.world = world::makeWorld(level_)},
      lastStone_(climb::kFlights[0].landing) {}

void LastClimb::step(world::Keys keys, std::span<const FirstClear> clears) {
  events_.clear();
  cues_.clear();
  if (state_.sinceCast) ++*state_.sinceCast;
  if (state_.sinceLit) ++*state_.sinceLit;
  if (keys.without(std::exchange(held_, keys)).has(world::Key::Cast)) cast(clears);
  moveEchoes();
  if (inLantern_) {
    settleOnWick();
  } else if (rescue_) {
    carryBack();
  } else {
    movePlayer(keys.without({world::Key::Cast}));
    noteFooting();
  }
  state_.onTop = flight_ == climb::kSummitFlight;
  state_.beckons = aim() == ClimbAim::Mount;
}

void LastClimb::retry() {
  if (inLantern_ || rescue_) return;
  lastEcho_.reset();
  lastStone_ = climb::kFlights.at(flight_).landing;
  beginRescue();
}

ClimbAim LastClimb::aim() const {
  if (inLantern_) return state_.sinceLit ? ClimbAim::Done : ClimbAim::Light;
  if (!echoes_.called(flight_)) return ClimbAim::Call;
  if (!echoes_.gathered())
    return lastEcho_ && echoes_.hasFarToCarry(*lastEcho_) ? ClimbAim::Ride : ClimbAim::Climb;
  if (state_.echoes.back().rested < 0) return ClimbAim::Wait;
  if (echoes_.lift() == summit::kLiftSteps) return ClimbAim::Leap;
  const bool inMiddle = std::abs(gfx::pixelOf(state_.world.player.feet).x - summit::kTop.x) <= gfx::kTile / 2;
  const bool rises = (ridden_ && inMiddle) || echoes_.lift() % summit::kStepsPerTier != 0;
  return rises ? ClimbAim::Rise : ClimbAim::Mount;
}

void LastClimb::cast(std::span<const FirstClear> clears) {
  const world::Point feet = state_.world.player.feet;
  if (aim() == ClimbAim::Light) {
    state_.sinceLit = 0;
    cues_.push_back({Effect::LanternLit, feet});
    cues_.push_back({.effect = Effect::Clear, .at = feet});
  } else if (aim() == ClimbAim::Call) {
    echoes_.call(flight_, clears, state_.echoes);
    // Every echo leaves the stair for the summit.
    if (echoes_.gathered()) ridden_ = lastEcho_ = std::nullopt;
    state_.sinceCast = 0;
    cues_.push_back({Effect::Cast, feet});
  }
}

void LastClimb::moveEchoes() {
  const int liftBefore = echoes_.lift();
  echoes_.step(state_.echoes, ridden_, lastEcho_, aim() == ClimbAim::Rise);
  if (echoes_.lift() > liftBefore && liftBefore % summit::kStepsPerTier == 0)
    cues_.push_back({Effect::Cast, pointOf(gfx::vecOf(summit::kTop))});
  for (const gfx::PastEcho& echo : state_.echoes) {
    if (echo.rested != 0) continue;
    cues_.push_back(
        {echoes_.gathered() ? Effect::Land : Effect::Waystone, echo.pose.feet(), .8F, true, false});
  }
}

std::vector<int> LastClimb::nearestEchoes() const {
  constexpr world::Units kWithinAStep = world::pixels(18);
  const world::Point feet = state_.world.player.feet;
  std::vector<std::pair<world::Units, int>> near;
  for (int index = 0; index < std::ssize(state_.echoes); ++index) {
    const gfx::PastEcho& echo = state_.echoes.at(index);
    const world::Units across = std::abs(echo.before.feet().x - feet.x);
    const world::Units up = std::abs(echo.pose.feet().y - world::kBodyHeight - feet.y);
    // A first clear may set out from far off this map, where the rules cannot ask what it touches.
    if (echo.age < 0 || across > kWithinAStep || !level_.grid().contains(cellAt(echo.pose.feet()))) continue;
    // The one that carries must stay, and so must the one that is to lift the player out of the line.
    const bool stays = ridden_ == index || (index == 0 && aim() == ClimbAim::Rise);
    near.emplace_back(stays ? -1 : 4 * up + across, index);
  }
  std::ranges::sort(near);
  std::vector<int> nearest;
  for (const auto& [distance, index] : near) {
    if (nearest.size() < world::kMaxEchoes) nearest.push_back(index);
  }
  return nearest;
}

void LastClimb::movePlayer(world::Keys keys) {
  world::World& world = state_.world;
  const std::vector<int> nearest = nearestEchoes();
  world.player.carrier = world::kNoEcho;
  for (world::EchoSlot slot = 0; slot < std::ssize(nearest); ++slot) {
    world.echoes.at(slot) = ruleEchoOf(state_.echoes.at(nearest[slot]));
    if (ridden_ == nearest[slot]) world.player.carrier = slot;
  }
  world::step(level_, world, keys, events_);
  ridden_ = world.player.riding() ? std::optional(nearest.at(world.player.carrier)) : std::nullopt;
  for (world::Echo& echo : world.echoes) echo.life = 0;
  for (const SoundCue& cue : cuesOfStep(level_, world, events_)) cues_.push_back(cue);
}

void LastClimb::noteFooting() {
  const world::Player& player = state_.world.player;
  const gfx::Pixel feet = gfx::pixelOf(player.feet);
  if (aim() == ClimbAim::Leap && kInsideLantern.contains(feet)) {
    inLantern_ = true;
    cues_.push_back({Effect::Waystone, player.feet});
  } else if (gfx::toFloat(feet.y) > foothold().y + kLongestFall && player.state == world::State::Air) {
    beginRescue();
  } else if (ridden_) {
    if (!echoes_.gathered() && state_.echoes.at(*ridden_).rested >= 0) lastEcho_ = ridden_;
  } else if (player.state == world::State::Ground &&
             level_.traitsAt(cellAt(player.feet)).has(world::Trait::Solid)) {
    lastEcho_.reset();
    lastStone_ = gfx::pixelOf(cellOfFeet(player.feet).floor());
    while (flight_ < climb::kSummitFlight && feet.y <= climb::kFlights.at(flight_ + 1).landing.y) ++flight_;
  }
}

gfx::Vec2 LastClimb::foothold() const {
  if (!lastEcho_) return gfx::vecOf(lastStone_);
  const world::Point feet = state_.echoes.at(*lastEcho_).pose.feet();
  return gfx::vecOf(world::Point{feet.x, feet.y - world::kBodyHeight});
}

void LastClimb::beginRescue() {
  rescue_ = {gfx::vecOf(state_.world.player.feet)};
  ridden_.reset();
  cues_.push_back({Effect::Respawn, state_.world.player.feet});
}

/// The catcher gives a little, rises past the foothold, and comes down on it.
void LastClimb::carryBack() {
  constexpr float kGive = 14;
  constexpr float kClearance = 12;
  Rescue& rescue = rescue_.value();
  const float time = gfx::toFloat(++rescue.steps) / kRescueSteps;
  const float along = gfx::smoothstep(time);
  const gfx::Vec2 to = foothold();
  place({std::lerp(rescue.from.x, to.x, along * along),
         std::lerp(rescue.from.y, to.y - kClearance, along) +
             kGive * std::sin(gfx::kPi * std::min(time * 2, 1.F))},
        world::State::Ground, 1);
  const world::Player& player = state_.world.player;
  gfx::PastEcho& catcher = state_.catcher;
  const world::Pose pose({player.feet.x, player.feet.y + world::kBodyHeight}, player.facing,
                         world::State::Air, 0);
  catcher.before = rescue.steps == 1 ? pose : catcher.pose;
  catcher.pose = pose;
  // It gathers out of the air, and goes back into it.
  catcher.age = 3 * std::min(rescue.steps, kRescueSteps - rescue.steps) - 1;
  if (rescue.steps < kRescueSteps) return;
  rescue_.reset();
  place(to - gfx::Vec2{0, kClearance}, world::State::Air, 0);
}

void LastClimb::settleOnWick() {
  const gfx::Vec2 feet = gfx::between(gfx::vecOf(state_.world.player.feet), gfx::vecOf(summit::kWick), .2F);
  place(feet, world::State::Ground, 0);
}

void LastClimb::place(gfx::Vec2 feet, world::State state, int depth) {
  world::World& world = state_.world;
  world.player = {.feet = pointOf(feet), .depth = depth, .state = state, .facing = world.player.facing};
  world.previousKeys = held_;
  ++world.clock;
}

}  // namespace echoes::game
