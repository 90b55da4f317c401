#include "cli/audit/tune.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "analysis/audit/audit_input.hpp"
#include "analysis/solver/seeded_search.hpp"
#include "analysis/story/phrases.hpp"
#include "analysis/timing/loss_reason.hpp"
#include "analysis/timing/unsteady_hand.hpp"
#include "analysis/tuner/tuner.hpp"
#include "cli/input.hpp"
#include "content/toml/toml_string.hpp"

namespace echoes::cli {
namespace {

std::string printEase(const analysis::Ease& ease, bool ember) {
  std::string text = "tightest " + (ease.tightest ? printWidth(*ease.tightest) : "none");
  if (!ember) text += fmt::format(", unsteady {}%", 100 * ease.steadyWins / analysis::kUnsteadyTries);
  return text;
}

/// Tunes scripts one by one, and tells how each went.
class Tunings {
 public:
  explicit Tunings(std::optional<analysis::Effort> effort)
      : effort_(effort.value_or(analysis::kTuningSteps)) {}

  /// A script that does not win comes back as it is.
  std::string tuned(const std::string& name, const analysis::Course& course, const content::Script& script) {
    const std::optional<analysis::Tuned> result = analysis::tune(course, script, effort_).finish();
    if (!result) {
      refuse(fmt::format("{} does not win: {}", name,
                         analysis::explainLoss(course, script, {}).finish().reason));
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
    const std::vector<content::Script>& written = input.file.roomSolutions;
    const bool own = number <= std::ssize(written) && !written[number - 1].lines.empty();
    if (number > std::ssize(input.rooms)) {
      refuse(name + ": no script is known to win it");
      return own ? printScript(written[number - 1]) : "";
    }
    const analysis::Stretch& room = input.rooms[number - 1];
    if (own || room.script)
      return tuned(name, input.courseOf(room), own ? written[number - 1] : *room.script);
    const analysis::SearchResult found =
        analysis::hunt(input.level, room.task, analysis::SearchBudget::shared(effort_, input.options.seed))
            .finish();
    if (!found.route) {
      refuse(fmt::format("{}: no win found in {}", name, analysis::roughSteps(found.simulated)));
      return "";
    }
    const analysis::Route route = analysis::tidy(input.level, room.task, *found.route, effort_).finish();
    return tuned(name, input.courseOf(room), content::scriptOfKeys(route));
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
Json tuneEveryScript(const analysis::AuditInput& input, Tunings& tunings) {
  const content::LevelFile& file = input.file;
  Json scripts = Json::object();
  if (const std::optional<content::Script>& main = file.solution ? file.solution : input.whole.script) {
    scripts["solution"] = tunings.tuned("solution", input.courseOf(input.whole), *main);
  } else {
    tunings.refuse("there is no solution, and no win was found in " + analysis::roughSteps(input.searched));
  }
  if (file.emberSolution) {
    scripts["ember_solution"] = tunings.tuned("ember_solution", input.emberCourse(), *file.emberSolution);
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
      fmt::print("{} = {}\n", key, content::printTomlBlock(value.get<std::string>()));
      continue;
    }
    fmt::print("{} = [\n", key);
    for (const Json& script : value) fmt::print("{},\n", content::printTomlBlock(script.get<std::string>()));
    fmt::print("]\n");
  }
}

}  // namespace

ExitStatus printTuned(const Arguments& arguments, const analysis::AuditRequest& request) {
  Tunings tunings(request.options.steps);
  Json scripts;
  if (const std::optional<std::string> path = arguments.text("--script")) {
    const world::Level level(request.file.grid);
    const content::Room room = chosenRoom(arguments, request.file);
    const analysis::Course course{&level, {room.start, analysis::kAnyCasts, room.endWaystone}};
    scripts["script"] = tunings.tuned("the script", course, readScript(*path));
  } else {
    const analysis::AuditInput input = analysis::auditInputOf(request.file, request.options).finish();
    if (request.options.room > 0) {
      scripts["script"] = tunings.tunedRoom(input, request.options.room);
    } else {
      scripts = tuneEveryScript(input, tunings);
    }
  }

  if (arguments.has("--json")) {
    printJson(scripts);
  } else if (scripts.contains("script")) {
    fmt::print("{}", scripts["script"].get<std::string>());
  } else {
    printAsToml(scripts);
  }
  return answer(tunings.allWin());
}

}  // namespace echoes::cli
