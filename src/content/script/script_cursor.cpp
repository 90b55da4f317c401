#include "content/script/script_cursor.hpp"

#include <algorithm>

#include "world/ice.hpp"
#include "world/step.hpp"

namespace echoes::content {
namespace {

bool hasReached(world::Units target, world::Units from, world::Units now) {
  return (from <= target && now >= target) || (from >= target && now <= target);
}

bool hasIceChanged(const world::Level& level, const world::World& world, bool melted) {
  return std::ranges::count(changesOfIce(level, world), melted, &world::IceChange::melted) > 0;
}

}  // namespace

bool isMet(Condition condition, const world::Level& level, const world::World& world, world::Point from) {
  const world::Player& player = world.player;
  switch (condition.kind) {
    case ConditionKind::X: return hasReached(condition.position, from.x, player.feet.x);
    case ConditionKind::Y: return hasReached(condition.position, from.y, player.feet.y);
    case ConditionKind::Peak: return player.velocity.y >= 0;
    case ConditionKind::Grounded: return player.state == world::State::Ground;
    case ConditionKind::Airborne: return player.state == world::State::Air;
    case ConditionKind::Riding: return player.riding();
    case ConditionKind::EchoHolds: return std::ranges::none_of(world.echoes, &world::Echo::replaying);
    case ConditionKind::DoorOpens: return world.openDoors.has(condition.letter);
    case ConditionKind::DoorCloses: return !world.openDoors.has(condition.letter);
    case ConditionKind::Cleared: return player.state == world::State::Cleared;
    case ConditionKind::ShadowAppears:
      return !std::ranges::all_of(world.echoes, &world::Stretch::empty, &world::Echo::shadow);
    case ConditionKind::InMist: return player.inMist;
    case ConditionKind::OutOfMist: return !player.inMist;
    case ConditionKind::EchoBlinks: return std::ranges::any_of(world.echoes, &world::Echo::blinked);
    case ConditionKind::Lit: return player.flame > 0;
    case ConditionKind::Dark: return player.flame == 0;
    case ConditionKind::IceMelts: return hasIceChanged(level, world, true);
    case ConditionKind::IceFreezes: return hasIceChanged(level, world, false);
    case ConditionKind::Woken: return player.woken;
  }
  return false;
}

bool ScriptCursor::lineIsDone(const world::Level& level, const world::World& world) {
  if (line_ < 0 || world.over()) return true;
  const ScriptLine& line = lines_[line_];
  switch (line.kind) {
    case LineKind::For: return stepsInLine_ >= line.steps;
    case LineKind::Press: return stepsInLine_ >= 1;
    case LineKind::Respawn: return true;
    case LineKind::Until: break;
  }
  if (metAt_ == kNotMet && stepsInLine_ > 0 && isMet(line.until, level, world, lineStart_))
    metAt_ = stepsInLine_;
  return metAt_ != kNotMet && stepsInLine_ - metAt_ >= line.late;
}

ScriptStep ScriptCursor::end(Ending why) {
  ending_ = why;
  return {};
}

ScriptStep ScriptCursor::next(const world::Level& level, const world::World& world) {
  if (ending_ != Ending::NotYet) return {};
  if (world.player.state == world::State::Cleared) return end(Ending::Cleared);
  while (lineIsDone(level, world)) {
    const bool more = line_ + 1 < std::ssize(lines_);
    const bool respawns = more && lines_[line_ + 1].kind == LineKind::Respawn;
    if (world.over() && !respawns) return end(Ending::Died);
    if (!more) return end(Ending::OutOfLines);
    ++line_;
    stepsInLine_ = 0;
    metAt_ = kNotMet;
    lineStart_ = world.player.feet;
    if (respawns) return {ScriptStep::Kind::Respawn};
  }
  const ScriptLine& line = lines_[line_];
  if (line.kind == LineKind::Until && metAt_ == kNotMet && stepsInLine_ >= kConditionPatience) {
    return end(Ending::ConditionNotMet);
  }
  if (steps_ >= mostSteps_) return end(Ending::OutOfTime);
  ++stepsInLine_;
  ++steps_;
  return {ScriptStep::Kind::Step, line.keys};
}

bool ScriptCursor::advance(const world::Level& level, world::World& world, world::Events& events) {
  ScriptStep move = next(level, world);
  for (; move.kind == ScriptStep::Kind::Respawn; move = next(level, world)) world = respawned(world);
  if (move.kind == ScriptStep::Kind::End) return false;
  step(level, world, move.keys, events);
  return true;
}

}  // namespace echoes::content
