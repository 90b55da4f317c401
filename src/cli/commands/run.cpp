#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/run_report.hpp"
#include "content/replay/replay.hpp"

namespace echoes::cli {
namespace {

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

}  // namespace echoes::cli
