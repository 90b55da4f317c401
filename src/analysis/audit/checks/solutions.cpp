#include <fmt/core.h>

#include "analysis/audit/checks/checks.hpp"
#include "analysis/story/phrases.hpp"
#include "analysis/timing/loss_reason.hpp"

namespace echoes::analysis {
namespace {

Finding solutionFinding(bool passed, std::string text, int room = 0) {
  return {Check::Solutions, passed ? Verdict::Passed : Verdict::Failed, room, std::move(text)};
}

base::Job<Finding> lostScript(Course course, const content::Script& script, std::string name, int room) {
  const Story nothingMeant;
  const Loss loss = co_await explainLoss(course, script, nothingMeant);
  Finding finding = solutionFinding(false, name + " does not win", room);
  finding.details.push_back(loss.reason);
  finding.cells.push_back(loss.at);
  finding.path = play(course, script).path;
  co_return finding;
}

Finding missingSolution(const AuditInput& input) {
  if (!input.whole.script) {
    const std::string allowed = input.file.par ? " with " + countOf(*input.file.par, "cast") : "";
    return solutionFinding(false, fmt::format("there is no `solution`, and no win was found{} in {}", allowed,
                                              roughSteps(input.searched)));
  }
  const ScriptRun run = play(Course::through(input.level), *input.whole.script);
  Finding finding = solutionFinding(
      false, fmt::format("there is no `solution`; the checks go by a win with {}, which --tune writes out",
                         countOf(run.casts, "cast")));
  finding.path = run.path;
  return finding;
}

Finding clearingSolution(const AuditInput& input) {
  const ScriptRun run = play(Course::through(input.level), *input.file.solution);
  const std::string clears = fmt::format("`solution` clears with {}", countOf(run.casts, "cast"));
  if (run.casts != input.whole.par()) {
    return solutionFinding(false, fmt::format("{}, but `par` is {}", clears, input.whole.par()));
  }
  if (run.ember) {
    Finding finding =
        solutionFinding(false, "`solution` takes the ember, which should ask for a way of its own");
    finding.cells.push_back(*input.level.ember());
    return finding;
  }
  Finding finding = solutionFinding(true, fmt::format("{} in {}", clears, countOf(run.steps(), "step")));
  if (!input.file.par) {
    finding.verdict = Verdict::Note;
    finding.text += fmt::format("; there is no `par`, so it is taken to be {}", run.casts);
  }
  return finding;
}

base::Job<Finding> judgeMain(const AuditInput& input) {
  if (!input.file.solution) co_return missingSolution(input);
  if (input.whole.written) co_return clearingSolution(input);
  co_return co_await lostScript(Course::through(input.level), *input.file.solution, "`solution`", 0);
}

base::Job<Finding> judgeEmber(const AuditInput& input) {
  const std::optional<content::Script>& script = input.file.emberSolution;
  if (!input.level.ember()) co_return solutionFinding(false, "there is an `ember_solution`, but no ember");
  if (!script) {
    Finding finding = solutionFinding(false, "there is an ember, but no `ember_solution`");
    finding.cells.push_back(*input.level.ember());
    co_return finding;
  }
  const ScriptRun run = play(input.emberCourse(), *script);
  if (!run.won) co_return co_await lostScript(input.emberCourse(), *script, "`ember_solution`", 0);
  Finding finding = solutionFinding(true, "`ember_solution` takes it with " + countOf(run.casts, "cast"));
  finding.details.push_back(tell(storyOf(input.emberCourse(), *script)));
  finding.path = run.path;
  co_return finding;
}

base::Job<Finding> judgeRoom(const AuditInput& input, int number) {
  const std::string name = fmt::format("`room_solutions` {}", number);
  if (number > std::ssize(input.rooms)) {
    const char* why = input.whole.script ? "there is no such room" : "no script is known to win that room";
    co_return solutionFinding(false, fmt::format("{} does not win: {}", name, why), number);
  }
  const Stretch& room = input.rooms[number - 1];
  const content::Script& script = input.file.roomSolutions[number - 1];
  const ScriptRun run = play(input.courseOf(room), script);
  if (!run.won) co_return co_await lostScript(input.courseOf(room), script, name, number);
  std::string text = fmt::format("{} wins with {}", name, countOf(run.casts, "cast"));
  if (run.casts != room.par()) text += fmt::format(", but the room's par is {}", room.par());
  co_return solutionFinding(run.casts == room.par(), text, number);
}

base::Job<Finding> judgeMustLose(const AuditInput& input, int number) {
  const Course course = Course::through(input.level);
  const content::Script& script = input.file.mustLose[number - 1];
  const ScriptRun run = play(course, script);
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

base::Job<Findings> checkSolutions(const AuditInput& input) {
  const content::LevelFile& file = input.file;
  const int chosen = input.options.room;
  Findings findings;
  Finding finding = co_await judgeMain(input);
  // One room can be asked about while the rest of the level is still unsolved.
  if (chosen == 0 || chosen > std::ssize(input.rooms)) findings.push_back(finding);
  if (chosen == 0 && (file.emberSolution || input.level.ember())) {
    finding = co_await judgeEmber(input);
    finding.ember = true;
    findings.push_back(finding);
  }
  for (int number = 1; number <= std::ssize(file.roomSolutions); ++number) {
    if ((chosen != 0 && chosen != number) || file.roomSolutions[number - 1].lines.empty()) continue;
    finding = co_await judgeRoom(input, number);
    findings.push_back(finding);
  }
  for (int number = 1; chosen == 0 && number <= std::ssize(file.mustLose); ++number) {
    finding = co_await judgeMustLose(input, number);
    findings.push_back(finding);
  }
  co_return findings;
}

}  // namespace echoes::analysis
