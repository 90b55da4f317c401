#include "content/replay/run.hpp"

#include <algorithm>

#include "content/script/script_cursor.hpp"

namespace echoes::content {

world::RuleSettings Run::settingsAfter(world::Steps steps) const {
  const auto switches = std::ranges::upper_bound(spikeSwitches, steps) - spikeSwitches.begin();
  return {.harmlessSpikes = settings.harmlessSpikes != (switches % 2 == 1), .version = settings.version};
}

world::World Run::firstWorld() const {
  world::World world = makeWorldAt(start, settings);
  world.clock = startClock;
  return world;
}

Run runOf(const world::Attempt& attempt) {
  const world::World& origin = attempt.origin();
  Run run{origin.checkpoint, origin.clock,
          attempt.steps() > 0 ? attempt.inputs().front().settings : origin.settings};
  world::RuleSettings settings = run.settings;
  for (world::Steps steps = 0; const world::RecordedStep input : attempt.inputs()) {
    if (std::exchange(settings, input.settings) != input.settings) run.spikeSwitches.push_back(steps);
    if (input.afterRespawn) run.script.lines.push_back(ScriptLine::respawn());
    appendStep(run.script, input.keys);
    ++steps;
  }
  if (attempt.justRespawned()) run.script.lines.push_back(ScriptLine::respawn());
  return run;
}

world::Attempt playRun(std::shared_ptr<const world::Level> level, const Run& run, const StepListener& onStep,
                       world::Steps mostSteps) {
  world::Attempt attempt(std::move(level), run.start, run.settings, run.startClock);
  ScriptCursor cursor(run.script, mostSteps);
  for (ScriptStep move;
       (move = cursor.next(attempt.level(), attempt.world())).kind != ScriptStep::Kind::End;) {
    if (move.kind == ScriptStep::Kind::Respawn) {
      attempt.respawn();
      continue;
    }
    attempt.setSettings(run.settingsAfter(attempt.steps()));
    const world::Events& events = attempt.step(move.keys);
    if (onStep) onStep(attempt.world(), events);
  }
  return attempt;
}

bool playsAlike(const world::TileGrid& one, const world::TileGrid& other) {
  if (one.columns() != other.columns() || one.rows() != other.rows()) return false;
  const auto isScenery = [](world::Tile tile) { return infoOf(tile).traits.empty() && !infoOf(tile).cast; };
  for (int row = 0; row < one.rows(); ++row) {
    for (int column = 0; column < one.columns(); ++column) {
      const world::Tile here = one.at({column, row});
      const world::Tile there = other.at({column, row});
      if (here != there && !(isScenery(here) && isScenery(there))) return false;
    }
  }
  return true;
}

std::optional<world::Attempt> playToWaystone(std::shared_ptr<const world::Level> level, Run run,
                                             world::Cell waystone) {
  if (!run.isWhole()) return std::nullopt;
  run.start = {level->start()};
  std::optional<world::Steps> litAt;
  world::Attempt attempt =
      playRun(std::move(level), run, [&](const world::World& world, const world::Events& events) {
        const bool lit = events.has(world::EventKind::Waystone) && world.checkpoint.cell == waystone;
        if (lit && world.player.state != world::State::Cleared) litAt = world.clock;
      });
  if (!litAt) return std::nullopt;
  if (attempt.cleared() || attempt.world().checkpoint.cell != waystone) attempt.rewindTo(*litAt);
  return attempt;
}

}  // namespace echoes::content
