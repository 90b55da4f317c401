#include "content/replay/replay.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/run_report.hpp"
#include "editor/editor_scene.hpp"
#include "game/main_loop.hpp"

namespace echoes::cli {
namespace {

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
