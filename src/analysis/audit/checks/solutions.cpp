#include <fmt/core.h>

#include "analysis/audit/checks/checks.hpp"
#include "analysis/story/phrases.hpp"
#include "analysis/timing/loss_reason.hpp"

namespace echoes::analysis {
namespace {

Finding solutionFinding(bool passed, std::string text, int room = 0) {
  return {Check::Solutions, passed ? Verdict::Passed : Verdict::Failed, room, std::move(text)};
}

base::Work<Finding> lostScript(Course course, const content::Script& script, std::string name, int room) {
  const Story nothingMeant;
  const Loss loss = co_await explainLoss(course, script, nothingMeant);
  Finding finding = solutionFinding(false, name + " does not win", room);
  finding.details.push_back(loss.reason);
  finding.cells.push_back(loss.at);
  finding.path = play(course, script).path;
  co_return finding;
}

Finding missingSolution(const Survey& survey) {
  if (!survey.whole.script) {
    const std::string allowed = survey.file.par ? " with " + countOf(*survey.file.par, "cast") : "";
    return solutionFinding(false, fmt::format("there is no `solution`, and no win was found{} in {}", allowed,
                                              roughSteps(survey.searched)));
  }
  const Run run = play(Course::through(survey.level), *survey.whole.script);
  Finding finding = solutionFinding(
      false, fmt::format("there is no `solution`; the checks go by a win with {}, which --tune writes out",
                         countOf(run.casts, "cast")));
  finding.path = run.path;
  return finding;
}

Finding clearingSolution(const Survey& survey) {
  const Run run = play(Course::through(survey.level), *survey.file.solution);
  const std::string clears = fmt::format("`solution` clears with {}", countOf(run.casts, "cast"));
  if (run.casts != survey.whole.par()) {
    return solutionFinding(false, fmt::format("{}, but `par` is {}", clears, survey.whole.par()));
  }
  if (run.ember) {
    Finding finding =
        solutionFinding(false, "`solution` takes the ember, which should ask for a way of its own");
    finding.cells.push_back(*survey.level.ember());
    return finding;
  }
  Finding finding = solutionFinding(true, fmt::format("{} in {}", clears, countOf(run.steps(), "step")));
  if (!survey.file.par) {
    finding.verdict = Verdict::Note;
    finding.text += fmt::format("; there is no `par`, so it is taken to be {}", run.casts);
  }
  return finding;
}

base::Work<Finding> judgeMain(const Survey& survey) {
  if (!survey.file.solution) co_return missingSolution(survey);
  if (survey.whole.written) co_return clearingSolution(survey);
  co_return co_await lostScript(Course::through(survey.level), *survey.file.solution, "`solution`", 0);
}

base::Work<Finding> judgeEmber(const Survey& survey) {
  const std::optional<content::Script>& script = survey.file.emberSolution;
  if (!survey.level.ember()) co_return solutionFinding(false, "there is an `ember_solution`, but no ember");
  if (!script) {
    Finding finding = solutionFinding(false, "there is an ember, but no `ember_solution`");
    finding.cells.push_back(*survey.level.ember());
    co_return finding;
  }
  const Run run = play(survey.emberCourse(), *script);
  if (!run.won) co_return co_await lostScript(survey.emberCourse(), *script, "`ember_solution`", 0);
  Finding finding = solutionFinding(true, "`ember_solution` takes it with " + countOf(run.casts, "cast"));
  finding.details.push_back(tell(storyOf(survey.emberCourse(), *script)));
  finding.path = run.path;
  co_return finding;
}

base::Work<Finding> judgeRoom(const Survey& survey, int number) {
  const std::string name = fmt::format("`room_solutions` {}", number);
  if (number > std::ssize(survey.rooms)) {
    const char* why = survey.whole.script ? "there is no such room" : "no script is known to win that room";
    co_return solutionFinding(false, fmt::format("{} does not win: {}", name, why), number);
  }
  const Stretch& room = survey.rooms[number - 1];
  const content::Script& script = survey.file.roomSolutions[number - 1];
  const Run run = play(survey.courseOf(room), script);
  if (!run.won) co_return co_await lostScript(survey.courseOf(room), script, name, number);
  std::string text = fmt::format("{} wins with {}", name, countOf(run.casts, "cast"));
  if (run.casts != room.par()) text += fmt::format(", but the room's par is {}", room.par());
  co_return solutionFinding(run.casts == room.par(), text, number);
}

base::Work<Finding> judgeMustLose(const Survey& survey, int number) {
  const Course course = Course::through(survey.level);
  const content::Script& script = survey.file.mustLose[number - 1];
  const Run run = play(course, script);
  if (run.won) {
    Finding finding = solutionFinding(
        false, fmt::format("`must_lose` {} clears the level with {}", number, countOf(run.casts, "cast")));
    finding.path = run.path;
    co_return finding;
  }
  const Story nothingMeant;
  const Loss loss = co_await explainLoss(course, script, nothingMeant);
  Finding finding = solutionFinding(true, fmt::format("`must_lose` {} loses", number));
  finding.details.push_back(loss.reason);
  finding.cells.push_back(loss.at);
  co_return finding;
}

}  // namespace

base::Work<Findings> checkSolutions(const Survey& survey) {
  const content::LevelFile& file = survey.file;
  const int chosen = survey.options.room;
  Findings findings;
  Finding finding = co_await judgeMain(survey);
  // One room can be asked about while the rest of the level is still unsolved.
  if (chosen == 0 || chosen > std::ssize(survey.rooms)) findings.push_back(finding);
  if (chosen == 0 && (file.emberSolution || survey.level.ember())) {
    finding = co_await judgeEmber(survey);
    finding.ember = true;
    findings.push_back(finding);
  }
  for (int number = 1; number <= std::ssize(file.roomSolutions); ++number) {
    if ((chosen != 0 && chosen != number) || file.roomSolutions[number - 1].lines.empty()) continue;
    finding = co_await judgeRoom(survey, number);
    findings.push_back(finding);
  }
  for (int number = 1; chosen == 0 && number <= std::ssize(file.mustLose); ++number) {
    finding = co_await judgeMustLose(survey, number);
    findings.push_back(finding);
  }
  co_return findings;
}

}  // namespace echoes::analysis
