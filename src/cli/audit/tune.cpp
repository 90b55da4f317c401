#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "analysis/audit/limits.hpp"
#include "analysis/tuner/level_tuner.hpp"
#include "cli/audit/outputs.hpp"
#include "cli/input_files.hpp"
#include "content/level/script_splice.hpp"
#include "content/toml/toml_writer.hpp"

namespace echoes::cli {
namespace {

using analysis::TuningRequest;

/// By the keys of a level file.
Json jsonOfScripts(const content::LevelFile& before, const content::LevelFile& tuned) {
  Json scripts = Json::object();
  if (tuned.par != before.par) scripts["par"] = *tuned.par;
  if (tuned.solution) scripts["solution"] = printScript(*tuned.solution);
  if (tuned.emberSolution) scripts["ember_solution"] = printScript(*tuned.emberSolution);
  for (const content::Script& script : tuned.roomSolutions)
    scripts["room_solutions"].push_back(printScript(script));
  return scripts;
}

/// What is printed may be added to the end of the level, where a second `par` would be an error.
void printAsToml(const Json& scripts, const content::LevelFile& before) {
  for (const auto& [key, value] : scripts.items()) {
    if (value.is_number()) {
      print("{}{} = {}\n", before.par ? "# " : "", key, value.get<int>());
    } else if (value.is_string()) {
      printLines(fmt::format("{} = {}\n", key, content::printTomlBlock(value.get<std::string>())));
    } else {
      print("{} = [\n", key);
      for (const Json& script : value) printLines(content::printTomlBlock(script.get<std::string>()) + ",\n");
      print("]\n");
    }
  }
}

void checkThatItCanHoldScripts(const LevelToAudit& level) {
  if (level.path.empty() || level.path == "-") throw BadInput("--write needs a level's file");
  if (content::isBareMapPath(level.path))
    throw BadInput(fmt::format("{} holds only a map; a .toml file can hold scripts", level.path));
  checkOutput(level.path);
}

/// The file is read again, as it may have been edited while the tuner worked.
void writeIntoLevel(const LevelToAudit& level, const content::LevelFile& tuned) {
  const std::string text = readInput(level.path).text;
  const std::optional<content::LevelFile> now = content::parseLevel(text, level.path).value;
  const auto playAlike = [](const content::LevelFile& one, const content::LevelFile& other) {
    return one.grid == other.grid && one.par == other.par && one.solution == other.solution &&
           one.emberSolution == other.emberSolution && one.roomSolutions == other.roomSolutions;
  };
  if (!now || !playAlike(*now, level.file))
    throw BadInput(fmt::format("{} changed while it was tuned, so nothing was written", level.path));
  const std::string edited = withSolutionsOf(text, *now, tuned);
  const std::optional<content::LevelFile> after = content::parseLevel(edited, level.path).value;
  if (!after || !playAlike(*after, tuned))
    throw BadInput(
        fmt::format("{} cannot hold the tuned scripts as it is written, so it is unchanged", level.path));
  if (edited != text) writeOutput(level.path, edited);
  tell(fmt::format("{} {}", level.path, edited == text ? "needs no change" : "is written"));
}

/// Puts a script where it belongs in a level, to be tuned there.
void placeScript(content::Script script, const content::Room& room, content::LevelFile& file,
                 TuningRequest& request) {
  const world::Level level(file.grid);
  const content::RunResult run = runRoom(level, room, script);
  if (request.room > 0) {
    if (std::ssize(file.roomSolutions) < request.room) file.roomSolutions.resize(request.room);
    file.roomSolutions[request.room - 1] = std::move(script);
    return;
  }
  const bool forEmber = run.world.ember && file.solution;
  request.scope = forEmber ? TuningRequest::Scope::Ember : TuningRequest::Scope::Solution;
  (forEmber ? file.emberSolution : file.solution) = std::move(script);
}

ExitStatus tellNotes(const std::vector<analysis::TuningNote>& notes) {
  for (const analysis::TuningNote& note : notes) tell(fmt::format("{}: {}", note.name, note.text));
  return answer(std::ranges::all_of(notes, &analysis::TuningNote::wins));
}

void printOneScript(const Arguments& arguments, const content::Script& script) {
  if (arguments.has("--json")) {
    printJson({{"script", printScript(script)}});
  } else {
    printLines(printScript(script));
  }
}

/// A script that does not win, or is too long, is printed as it is.
ExitStatus printTunedScript(const Arguments& arguments, const content::LevelFile& file,
                            const content::Script& script, analysis::Effort effort) {
  const world::Level level(file.grid);
  std::vector<analysis::TuningNote> notes;
  const std::optional<analysis::TunedRun> run =
      analysis::tuneAndTell(level, roomOfScript(arguments, file), script, effort, "the script", notes)
          .finish();
  const ExitStatus status = tellNotes(notes);
  printOneScript(arguments, run ? run->whole.script : script);
  return status;
}

}  // namespace

ExitStatus runTuner(const Arguments& arguments, const LevelToAudit& level,
                    const analysis::AuditOptions& options) {
  const bool writes = arguments.has("--write");
  if (writes) checkThatItCanHoldScripts(level);
  content::LevelFile file = level.file;
  TuningRequest request{options.room > 0 ? TuningRequest::Scope::OneRoom : TuningRequest::Scope::Everything,
                        options.room, options.steps, options.seed};
  if (const std::optional<std::string> path = arguments.text("--script")) {
    const content::Script script = readScript(*path);
    if (!writes)
      return printTunedScript(arguments, file, script, options.steps.value_or(analysis::kTuningSteps));
    placeScript(script, roomOfScript(arguments, file), file, request);
  }
  if (const std::optional<std::string> refusal = analysis::whyTooLargeToAudit(file)) throw BadInput(*refusal);

  const analysis::TunedLevel tuned = analysis::tuneLevel(file, request).finish();
  const ExitStatus status = tellNotes(tuned.notes);
  if (writes && arguments.has("--script") && (tuned.notes.empty() || !tuned.notes.front().wins))
    return status;
  if (writes) writeIntoLevel(level, tuned.file);
  if (writes && !arguments.has("--json")) return status;
  if (options.room > 0) {
    const content::Script* script = ownSolutionOf(tuned.file, options.room);
    printOneScript(arguments, script != nullptr ? *script : content::Script{});
  } else if (arguments.has("--json")) {
    printJson(jsonOfScripts(level.file, tuned.file));
  } else {
    printAsToml(jsonOfScripts(level.file, tuned.file), level.file);
  }
  return status;
}

}  // namespace echoes::cli
