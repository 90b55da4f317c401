#include "game/play/fast_forward.hpp"

#include <algorithm>

#include "world/step.hpp"

namespace echoes::game {
namespace {

/// In sixtieths of a real second.
constexpr float kLongestTap = 14;
/// What comes sooner than this after the lead is what the last tap stopped for.
constexpr world::Steps kShortestSkip = 6;
/// Near enough to jump onto.
constexpr world::Units kBoardingReach = world::pixels(32);

/// Whether, on the step from one world to the next, this echo steps on or off a plate, sets off, leaves the
/// ground, reaches its last spot or comes up to the player.
bool echoActs(const world::World& before, const world::World& after, world::EchoSlot slot) {
  const world::Echo& was = before.echoes[slot];
  const world::Echo& echo = after.echoes[slot];
  if (!was.replaying() || !echo.alive()) return false;
  const auto near = [](const world::World& world, const world::Echo& each) {
    return world::isWithin(kBoardingReach, world.player.feet, each.pose.feet());
  };
  const bool setsOff = was.previousFeet == was.pose.feet() && echo.pose.feet() != was.pose.feet();
  const bool leavesGround =
      was.pose.state() == world::State::Ground && echo.pose.state() == world::State::Air;
  const bool settles = echo.pose.feet() == echo.path.last().feet() && was.pose.feet() != echo.pose.feet();
  return echo.plates != was.plates || setsOff || leavesGround || settles ||
         (near(after, echo) && !near(before, was));
}

}  // namespace

std::optional<world::Steps> stepsToSkip(const world::Level& level, world::World world) {
  if (world.oldestEcho() == world::kNoEcho || world.over()) return std::nullopt;
  // An echo always fades in the end. A death is looked for beyond that too, since it may be the fall after.
  std::optional<world::Steps> skip;
  world::Events events;
  for (world::Steps steps = 1; !skip || steps <= *skip + 2 * FastForward::kLead; ++steps) {
    const world::World before = world;
    world::step(level, world, {}, events);
    if (world.over()) return std::max(steps - 2 * FastForward::kLead, 0);
    const bool happens = !events.empty() || echoActs(before, world, 0) || echoActs(before, world, 1);
    if (skip || !happens) continue;
    if (steps > FastForward::kLead + kShortestSkip) {
      skip = steps - FastForward::kLead;
    } else if (world.oldestEcho() == world::kNoEcho) {
      return 0;
    }
  }
  return skip;
}

FastForward::Pace FastForward::step(const platform::StepInput& input, const world::Level& level,
                                    const world::World& world, int speed) {
  using platform::Action;
  if (input.pressed.has(Action::FastForward)) {
    heldFor_ = 0;
    const std::optional<world::Steps> steps = stepsToSkip(level, world);
    stopAt_ = steps ? std::optional(world.clock + *steps) : std::nullopt;
  }
  const bool held = input.held.has(Action::FastForward);
  if (held) heldFor_ += 100 / static_cast<float>(speed);
  const bool plays =
      input.held.hasAny({Action::Left, Action::Right, Action::Jump, Action::Down, Action::Cast});
  if (plays || heldFor_ > kLongestTap) cancel();
  if (!stopAt_) return held ? Pace::Hurry : Pace::Usual;
  if (world.clock < *stopAt_) return held ? Pace::Hurry : Pace::Skip;
  // It may yet be a tap, which must not pass its stop.
  if (!held) cancel();
  return Pace::Arrived;
}

}  // namespace echoes::game
