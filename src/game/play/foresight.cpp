#include "game/play/foresight.hpp"

#include <algorithm>
#include <utility>

#include "world/plates.hpp"
#include "world/step.hpp"

namespace echoes::game {
namespace {

/// Slow at first, so that a tap finds one moment, and then quick enough to cross the reach in three seconds.
world::Steps scrubPace(int held) { return std::min(1 + held / 24, 3); }

}  // namespace

Foresight::Foresight(const world::Level& level, const world::World& present)
    : level_(&level), present_(present), first_(present), seen_(present) {}

bool Foresight::step(const platform::StepInput& input) {
  using platform::Action;
  events_.clear();
  const int way = (input.held.has(Action::FastForward) ? 1 : 0) - (input.held.has(Action::Rewind) ? 1 : 0);
  scrubbedFor_ = way == 0 ? 0 : scrubbedFor_ + 1;
  const world::Steps target = std::clamp(ahead() + way * scrubPace(scrubbedFor_), 0, kReach);
  const bool switches = input.pressed.has(Action::Cast) && !present_.over();
  if (!switches && target >= ahead()) {
    runOnTo(target);
    return true;
  }
  withCast_ = withCast_ != switches;
  startAgainTo(target);
  return false;
}

void Foresight::runOnTo(world::Steps target) {
  for (world::Events happened; ahead() < target && !seen_.over();) {
    world::step(*level_, seen_, {}, happened);
    for (const world::Event& event : happened) events_.add(event);
  }
}

void Foresight::startAgainTo(world::Steps target) {
  first_ = present_;
  if (withCast_) {
    // The key may still have been down from the last cast.
    first_.previousKeys.remove(world::Key::Cast);
    world::step(*level_, first_, {world::Key::Cast}, events_);
  }
  seen_ = first_;
  runOnTo(target);
  events_.clear();
}

bool isHardToFollow(const world::Level& level, const world::World& world) {
  int changes = 0;
  for (const world::Echo& echo : world.echoes) {
    if (!echo.replaying()) continue;
    world::Letters held = echo.plates;
    for (const world::Pose pose : echo.path.all().subspan(echo.age)) {
      const world::Letters next = world::platesUnder(level, pose.feet());
      if (std::exchange(held, next) != next) ++changes;
    }
  }
  return changes > 1;
}

}  // namespace echoes::game
