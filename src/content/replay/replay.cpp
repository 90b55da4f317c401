#include "content/replay/replay.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/level/rooms.hpp"

namespace echoes::content {
namespace {

int numberOfRoomAt(const LevelFile& level, world::Cell start) {
  if (level.grid.at(start) != world::Tile::Waystone) return 1;
  const std::vector<Room> rooms = roomsOf(level);
  return static_cast<int>(std::ranges::find(rooms, start, &Room::start) - rooms.begin()) + 1;
}

/// The steps to leave out at the front, so that the rest is no longer than a script may play. Only a
/// respawn's fresh world can begin a replay, so with none late enough it is 0.
world::Steps stepsToLeaveOut(const world::Attempt& attempt) {
  if (attempt.steps() <= kMaxScriptSteps) return 0;
  const std::span<const world::RecordedStep> late = attempt.inputs().last(kMaxScriptSteps);
  const auto respawn = std::ranges::find(late, true, &world::RecordedStep::afterRespawn);
  return respawn == late.end() ? 0 : attempt.steps() - static_cast<world::Steps>(late.end() - respawn);
}

}  // namespace

world::World Replay::firstWorld() const {
  world::World world = makeWorldAt(start, settings);
  world.clock = startClock;
  return world;
}

Script scriptOfAttempt(const world::Attempt& attempt, world::Steps from) {
  Script script;
  for (const world::RecordedStep input : attempt.inputs().subspan(from)) {
    if (input.afterRespawn) script.lines.push_back(ScriptLine::respawn());
    appendStep(script, input.keys);
  }
  if (attempt.justRespawned()) script.lines.push_back(ScriptLine::respawn());
  return script;
}

Replay replayOfAttempt(const LevelFile& level, const world::Attempt& attempt, int speed) {
  const world::Steps from = stepsToLeaveOut(attempt);
  const world::World origin = attempt.worldAt(from);
  return {.levelId = level.id,
          .levelName = level.name,
          .theme = level.theme,
          .grid = attempt.level().grid(),
          .room = numberOfRoomAt(level, origin.checkpoint.cell),
          .start = origin.checkpoint,
          .startClock = origin.clock,
          .settings = origin.settings,
          .speed = speed,
          .script = scriptOfAttempt(attempt, from),
          .steps = attempt.steps() - from,
          .hash = hashOf(attempt.world())};
}

RunResult runReplay(const Replay& replay) {
  return runScript(world::Level(replay.grid), replay.script, replay.firstWorld());
}

std::optional<std::string> mismatchOf(const Replay& replay, const RunResult& result) {
  const std::uint64_t hash = hashOf(result.world);
  if (result.steps == replay.steps && hash == replay.hash) return std::nullopt;
  return fmt::format("the replay records step {} and hash {}, but playing it ends at step {} with hash {}",
                     replay.steps, printHash(replay.hash), result.steps, printHash(hash));
}

}  // namespace echoes::content
