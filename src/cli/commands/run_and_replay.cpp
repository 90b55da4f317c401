#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/input_files.hpp"
#include "content/replay/replay.hpp"
#include "content/script/script_player.hpp"
#include "editor/editor_scene.hpp"
#include "game/main_loop.hpp"

namespace echoes::cli {
namespace {

/// Plays a script, and writes the file of `traceOption` if one was named.
content::RunResult runTraced(const Arguments& arguments, const world::Level& level,
                             const content::Script& script, const world::World& from,
                             std::optional<world::Cell> endWaystone = {}) {
  const std::optional<std::string> path = arguments.text("--trace");
  if (!path) return runScript(level, script, from, {endWaystone});
  OutputStream trace(*path);
  const auto record = [&](const world::World& world, const world::Events& events) {
    trace.write(content::traceLine(world, events));
  };
  return runScript(level, script, from, {endWaystone, record});
}

Json jsonOfRun(const content::RunResult& result) {
  return {{"outcome", nameOf(result.outcome)},
          {"steps", result.steps},
          {"casts", result.world.casts},
          {"ember", result.world.ember},
          {"hash", content::printHash(hashOf(result.world))}};
}

/// "cleared in 298 steps (4.97 s), 1 cast", and a newline.
std::string textOfRun(const content::RunResult& result) {
  return fmt::format("{} {} {} ({:.2f} s), {}{}\n", nameOf(result.outcome), result.cleared() ? "in" : "after",
                     counted(result.steps, "step"),
                     static_cast<double>(result.steps) / world::kStepsPerSecond,
                     counted(result.world.casts, "cast"), result.world.ember ? ", with the ember" : "");
}

/// The first `steps` of a run, as the keys that it pressed.
content::Replay replayOfRun(const content::LevelFile& file, const content::Room& room,
                            const content::Script& script, world::Steps steps) {
  world::Attempt attempt(std::make_shared<const world::Level>(file.grid), world::Checkpoint{room.start});
  content::ScriptCursor cursor(script);
  while (attempt.steps() < steps) {
    const content::ScriptStep move = cursor.next(attempt.world());
    if (move.kind == content::ScriptStep::Kind::Respawn) {
      attempt.respawn();
    } else {
      attempt.step(move.keys);
    }
  }
  return content::replayOfAttempt(file, attempt);
}

ExitStatus runLevel(const Arguments& arguments) {
  const content::LevelFile file = resolveLevel(*arguments.text("LEVEL"));
  const content::Room room = chosenRoom(arguments, file);
  const content::Script script = chosenScript(arguments, room.solution);
  const content::RunResult result =
      runTraced(arguments, world::Level(file.grid), script, room.freshWorld(), room.endWaystone);
  if (const std::optional<std::string> path = arguments.text("--record")) {
    writeOutput(*path, printReplay(replayOfRun(file, room, script, result.steps)));
  }
  if (!result.cleared()) tell(explain(result, script));
  if (arguments.has("--json")) {
    printJson(jsonOfRun(result));
  } else {
    fmt::print("{}", textOfRun(result));
  }
  return answer(result.cleared());
}

ExitStatus verifyReplay(const Arguments& arguments, const content::Replay& replay) {
  const content::RunResult result =
      runTraced(arguments, world::Level(replay.grid), replay.script, replay.firstWorld());
  const std::optional<std::string> mismatch = mismatchOf(replay, result);
  tell(mismatch.value_or(""));
  if (arguments.has("--json")) {
    Json report = jsonOfRun(result);
    report["verified"] = !mismatch;
    printJson(report);
  } else {
    fmt::print("{}: {}", mismatch ? "not verified" : "verified", textOfRun(result));
  }
  return answer(!mismatch);
}

ExitStatus openReplay(const Arguments& arguments) {
  const content::SourceFile source = readInput(*arguments.text("FILE"), content::kMaxReplayBytes);
  const content::Replay replay = valueOrRefuse(content::parseReplay(source.text), source.path);
  if (arguments.has("--verify") || arguments.has("--json") || arguments.text("--trace")) {
    return verifyReplay(arguments, replay);
  }
  game::run({.first = game::ToReplay{storage::pathFromUtf8(source.path), source.text},
             .listeners = {.warning = tell}},
            editor::makeEditorScene);
  return ExitStatus::Yes;
}

}  // namespace

Command runCommand() {
  return {
      .name = "run",
      .summary = "Play a level's solution, or a script, with no window",
      .options = {levelOption(),
                  scriptOption(),
                  roomOption(),
                  traceOption(),
                  {"--record", ValueKind::OutputFile, "Save the run as a replay"},
                  jsonOption()},
      .examples = {{"echoes run first-echo", "Play a campaign level's solution"},
                   {"echo 'hold right until cleared' | echoes run mine.toml --script -",
                    "Try a script of your own"},
                   {"echoes run mine.toml --room 2 --trace steps.jsonl",
                    "Record each step of the second room"}},
      .run = runLevel,
  };
}

Command replayCommand() {
  return {
      .name = "replay",
      .summary = "Watch a replay, or check it with no window",
      .options = {{"FILE", ValueKind::InputFile, "A replay", Occurs::Required},
                  {"--verify", ValueKind::Nothing, "Check that it ends on the step and hash that it records"},
                  traceOption(),
                  jsonOption()},
      .examples = {{"echoes replay best.toml --verify", "Check a record"},
                   {"echoes replay best.toml", "Watch it"}},
      .run = openReplay,
  };
}

}  // namespace echoes::cli
