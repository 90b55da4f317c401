#include "cli/audit/tune.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/input.hpp"
#include "content/toml_string.hpp"
#include "dev/audit/hunt.hpp"
#include "dev/audit/scripts/reason.hpp"
#include "dev/audit/scripts/unsteady.hpp"
#include "dev/audit/survey.hpp"
#include "dev/audit/tuner/tuner.hpp"
#include "dev/story/words.hpp"

namespace echoes::cli {
namespace {

std::string printEase(const dev::Ease& ease, bool ember) {
  std::string text = "tightest " + (ease.tightest ? printWidth(*ease.tightest) : "none");
  if (!ember) text += fmt::format(", unsteady {}%", 100 * ease.steadyWins / dev::kUnsteadyTries);
  return text;
}

/// Tunes scripts one by one, and tells how each went.
class Tunings {
 public:
  explicit Tunings(std::optional<dev::Effort> effort) : effort_(effort.value_or(dev::kTuningSteps)) {}

  /// A script that does not win comes back as it is.
  std::string tuned(const std::string& name, const dev::Course& course, const content::Script& script) {
    const std::optional<dev::Tuned> result = dev::tune(course, script, effort_).finish();
    if (!result) {
      refuse(fmt::format("{} does not win: {}", name, dev::explainLoss(course, script, {}).finish().reason));
      return printScript(script);
    }
    tell(fmt::format("{}: {} -> {}{}", name, printEase(result->before, result->ember),
                     printEase(result->after, result->ember),
                     result->after.fair(result->ember) ? "" : "; not yet fair"));
    return printScript(result->script);
  }

  /// A room with no script of its own is solved first.
  std::string tunedRoom(const dev::Survey& survey, int number) {
    const std::string name = fmt::format("room {}", number);
    const std::vector<content::Script>& written = survey.file.roomSolutions;
    const bool own = number <= std::ssize(written) && !written[number - 1].lines.empty();
    if (number > std::ssize(survey.rooms)) {
      refuse(name + ": no script is known to win it");
      return own ? printScript(written[number - 1]) : "";
    }
    const dev::Stretch& room = survey.rooms[number - 1];
    if (own || room.script)
      return tuned(name, survey.courseOf(room), own ? written[number - 1] : *room.script);
    const dev::Hunt found =
        dev::hunt(survey.level, room.task, dev::HuntBudget::shared(effort_, survey.options.seed)).finish();
    if (!found.route) {
      refuse(fmt::format("{}: no win found in {}", name, dev::roughSteps(found.simulated)));
      return "";
    }
    const dev::Route route = dev::tidy(survey.level, room.task, *found.route, effort_).finish();
    return tuned(name, survey.courseOf(room), content::scriptOfKeys(route));
  }

  void refuse(const std::string& why) {
    tell(why);
    allWin_ = false;
  }
  [[nodiscard]] bool allWin() const { return allWin_; }

 private:
  dev::Effort effort_;
  bool allWin_ = true;
};

/// By the keys of a level file.
Json tuneEveryScript(const dev::Survey& survey, Tunings& tunings) {
  const content::LevelFile& file = survey.file;
  Json scripts = Json::object();
  if (const std::optional<content::Script>& main = file.solution ? file.solution : survey.whole.script) {
    scripts["solution"] = tunings.tuned("solution", survey.courseOf(survey.whole), *main);
  } else {
    tunings.refuse("there is no solution, and no win was found in " + dev::roughSteps(survey.searched));
  }
  if (file.emberSolution) {
    scripts["ember_solution"] = tunings.tuned("ember_solution", survey.emberCourse(), *file.emberSolution);
  }
  const std::size_t rooms =
      std::max(survey.rooms.size() > 1 ? survey.rooms.size() : 0, file.roomSolutions.size());
  for (int number = 1; number <= static_cast<int>(rooms); ++number) {
    scripts["room_solutions"].push_back(tunings.tunedRoom(survey, number));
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

ExitStatus printTuned(const Arguments& arguments, const dev::AuditRequest& request) {
  Tunings tunings(request.options.steps);
  Json scripts;
  if (const std::optional<std::string> path = arguments.text("--script")) {
    const world::Level level(request.file.grid);
    const content::Room room = chosenRoom(arguments, request.file);
    const dev::Course course{&level, {room.start, dev::kAnyCasts, room.endWaystone}};
    scripts["script"] = tunings.tuned("the script", course, readScript(*path));
  } else {
    const dev::Survey survey = dev::surveyOf(request.file, request.options).finish();
    if (request.options.room > 0) {
      scripts["script"] = tunings.tunedRoom(survey, request.options.room);
    } else {
      scripts = tuneEveryScript(survey, tunings);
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
