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

/// Writes each step to the file of `traceOption`. Empty if none was named.
content::StepListener tracerOf(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("--trace");
  if (!path) return {};
  return [trace = std::make_shared<OutputStream>(*path)](const world::World& world,
                                                         const world::Events& events) {
    trace->write(content::traceLine(world, events));
  };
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

/// As much of the script as was played, as the keys that it pressed.
content::Replay replayOfRun(const content::LevelFile& file, const content::Room& room, content::Script script,
                            const content::RunResult& result) {
  script.lines.resize(result.line + 1);
  const content::Run run{.start = {room.start}, .script = std::move(script)};
  return replayOfAttempt(file,
                         playRun(std::make_shared<const world::Level>(file.grid), run, {}, result.steps));
}

ExitStatus runLevel(const Arguments& arguments) {
  const content::LevelFile file = resolveLevel(*arguments.text("LEVEL"));
  const content::Room room = roomOfScript(arguments, file);
  const content::Script script = chosenScript(arguments, room.solution);
  const content::RunResult result =
      runScript(world::Level(file.grid), script, room.freshWorld(), {room.endWaystone, tracerOf(arguments)});
  if (const std::optional<std::string> path = arguments.text("--record")) {
    writeOutput(*path, printReplay(replayOfRun(file, room, script, result)));
  }
  if (!result.cleared()) tell(explain(result, script));
  if (arguments.has("--json")) {
    printJson(jsonOfRun(result));
  } else {
    printLines(textOfRun(result));
  }
  return answer(result.cleared());
}

ExitStatus verifyReplay(const Arguments& arguments, const content::Replay& replay) {
  const content::RunResult result = runReplay(replay, tracerOf(arguments));
  const std::optional<std::string> mismatch = mismatchOf(replay, result);
  tell(mismatch.value_or(""));
  if (arguments.has("--json")) {
    Json report = jsonOfRun(result);
    report["verified"] = !mismatch;
    printJson(report);
  } else {
    printLines(fmt::format("{}: {}", mismatch ? "not verified" : "verified", textOfRun(result)));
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
             .listeners = {.warning = tellLines}},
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
