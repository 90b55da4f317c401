#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "analysis/audit/limits.hpp"
#include "analysis/solver/route_shortener.hpp"
#include "analysis/story/phrases.hpp"
#include "analysis/timing/unsteady_hand.hpp"
#include "analysis/tuner/tuner.hpp"
#include "cli/audit/outputs.hpp"
#include "cli/input_files.hpp"
#include "content/toml/toml_writer.hpp"

namespace echoes::cli {
namespace {

std::string printEase(const analysis::Ease& ease, bool ember) {
  std::string text = "tightest " + (ease.tightest ? printWidth(*ease.tightest) : "none");
  if (!ember) text += fmt::format(", unsteady {}%", 100 * ease.steadyWins / analysis::kUnsteadyTries);
  return text;
}

bool isTooLongToTune(const world::Level& level, const content::Room& room, const content::Script& script) {
  return std::ssize(script.lines) > analysis::kMostTimedLines ||
         !analysis::within(analysis::kMostReplayedSteps,
                           analysis::sweepAll(level, room, script, 2 * analysis::kFairWidth))
              .finish();
}

/// Tunes scripts one by one, and tells how each went.
class TuningRun {
 public:
  explicit TuningRun(std::optional<analysis::Effort> effort)
      : effort_(effort.value_or(analysis::kTuningSteps)) {}

  /// A script that does not win, or is too long, comes back as it is.
  std::string tuned(const std::string& name, const world::Level& level, const content::Room& room,
                    const content::Script& script) {
    if (isTooLongToTune(level, room, script)) {
      refuse(fmt::format("{} is too long to tune: the limits are {} lines, and {} to sweep them", name,
                         analysis::kMostTimedLines, analysis::roughSteps(analysis::kMostReplayedSteps)));
      return printScript(script);
    }
    const std::optional<analysis::Tuned> result = analysis::tune(level, room, script, effort_).finish();
    if (!result) {
      refuse(fmt::format("{} does not win: {}", name,
                         analysis::explainLoss(level, room, script, {}).finish().reason));
      return printScript(script);
    }
    tell(fmt::format("{}: {} -> {}{}", name, printEase(result->before, result->ember),
                     printEase(result->after, result->ember),
                     result->after.fair(result->ember) ? "" : "; not yet fair"));
    return printScript(result->script);
  }

  /// A room with no script of its own is solved first.
  std::string tunedRoom(const analysis::AuditInput& input, int number) {
    const std::string name = fmt::format("room {}", number);
    const content::Script* own = ownSolutionOf(input.file, number);
    if (number > std::ssize(input.rooms)) {
      refuse(name + ": no script is known to win it");
      return own != nullptr ? printScript(*own) : "";
    }
    const content::Room& room = input.rooms[number - 1];
    if (own != nullptr || room.solution)
      return tuned(name, input.level, room, own != nullptr ? *own : *room.solution);
    const content::Room atPar = analysis::atPar(room);
    const analysis::SearchResult found =
        analysis::solve(input.level, atPar, {effort_, input.options.seed, analysis::kAuditSeeds}).finish();
    if (!found.route) {
      refuse(fmt::format("{}: no win found in {}", name, analysis::roughSteps(found.simulated)));
      return "";
    }
    const analysis::Route route = analysis::shorten(input.level, atPar, *found.route, effort_).finish();
    return tuned(name, input.level, room, content::scriptOfKeys(route));
  }

  void refuse(const std::string& why) {
    tell(why);
    allWin_ = false;
  }
  [[nodiscard]] bool allWin() const { return allWin_; }

 private:
  analysis::Effort effort_;
  bool allWin_ = true;
};

/// By the keys of a level file.
Json tuneEveryScript(const analysis::AuditInput& input, TuningRun& tunings) {
  const content::LevelFile& file = input.file;
  Json scripts = Json::object();
  if (const std::optional<content::Script>& main = file.solution ? file.solution : input.whole.solution) {
    scripts["solution"] = tunings.tuned("solution", input.level, input.whole, *main);
  } else {
    tunings.refuse("there is no solution, and no win was found in " + analysis::roughSteps(input.searched));
  }
  if (file.emberSolution) {
    scripts["ember_solution"] =
        tunings.tuned("ember_solution", input.level, input.wholeWithEmber(), *file.emberSolution);
  }
  const std::size_t rooms =
      std::max(input.rooms.size() > 1 ? input.rooms.size() : 0, file.roomSolutions.size());
  for (int number = 1; number <= static_cast<int>(rooms); ++number) {
    scripts["room_solutions"].push_back(tunings.tunedRoom(input, number));
  }
  return scripts;
}

void printAsToml(const Json& scripts) {
  for (const auto& [key, value] : scripts.items()) {
    if (value.is_string()) {
      printLines(fmt::format("{} = {}\n", key, content::printTomlBlock(value.get<std::string>())));
      continue;
    }
    print("{} = [\n", key);
    for (const Json& script : value) printLines(content::printTomlBlock(script.get<std::string>()) + ",\n");
    print("]\n");
  }
}

}  // namespace

ExitStatus printTuned(const Arguments& arguments, const analysis::AuditRequest& request) {
  TuningRun tunings(request.options.steps);
  Json scripts;
  if (const std::optional<std::string> path = arguments.text("--script")) {
    const world::Level level(request.file.grid);
    scripts["script"] =
        tunings.tuned("the script", level, chosenRoom(arguments, request.file), readScript(*path));
  } else {
    const analysis::AuditInput input = analysis::auditInputOf(request.file, request.options).finish();
    if (input.refusal) throw BadInput(*input.refusal);
    if (request.options.room > 0) {
      scripts["script"] = tunings.tunedRoom(input, request.options.room);
    } else {
      scripts = tuneEveryScript(input, tunings);
    }
  }

  if (arguments.has("--json")) {
    printJson(scripts);
  } else if (scripts.contains("script")) {
    printLines(scripts["script"].get<std::string>());
  } else {
    printAsToml(scripts);
  }
  return answer(tunings.allWin());
}

}  // namespace echoes::cli
