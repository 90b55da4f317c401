#include "analysis/audit/checks/checks.hpp"

namespace echoes::analysis {
namespace {

Finding solutionFinding(bool passed, std::string text, int room = 0) {
  return {Check::Solutions, passed ? Verdict::Passed : Verdict::Failed, room, std::move(text)};
}

/// Adds how and where a script loses.
base::Job<Finding> withLoss(Finding finding, const world::Level& level, const Room& room,
                            const content::Script& script) {
  const Story nothingMeant;
  const Loss loss = co_await explainLoss(level, room, script, nothingMeant);
  finding.details.push_back(loss.reason);
  finding.cells.push_back(loss.at);
  if (finding.verdict == Verdict::Failed) finding.path = runRoom(level, room, script).path;
  co_return finding;
}

/// `key` is as in the file, with a number if it holds a list.
base::Job<Finding> lostScript(const world::Level& level, const Room& room, const content::Script& script,
                              std::string_view key) {
  return withLoss(solutionFinding(false, tr("{key} does not win", {{"key", key}}), room.number), level, room,
                  script);
}

Finding missingSolution(const AuditInput& input) {
  if (!input.whole.solution) {
    const base::Blanks blanks{{"steps", roughSteps(input.searched)}};
    if (!input.file.par)
      return solutionFinding(false, tr("there is no `solution`, and no win was found in {steps}", blanks));
    return solutionFinding(false,
                           trn("there is no `solution`, and no win was found with {count} cast in {steps}",
                               "there is no `solution`, and no win was found with {count} casts in {steps}",
                               *input.file.par, blanks));
  }
  const RunResult run = runRoom(input.level, input.whole, *input.whole.solution);
  Finding finding = solutionFinding(
      false, trn("there is no `solution`; the checks go by a win with {count} cast, which --tune writes out",
                 "there is no `solution`; the checks go by a win with {count} casts, which --tune writes out",
                 run.world.casts));
  finding.path = run.path;
  return finding;
}

Finding clearingSolution(const AuditInput& input) {
  const RunResult run = runRoom(input.level, input.whole, *input.file.solution);
  const int casts = run.world.casts;
  const base::Blanks blanks{{"par", *input.whole.par}, {"steps", exactSteps(run.steps)}};
  if (casts != input.whole.par) {
    return solutionFinding(false,
                           trn("`solution` clears with {count} cast, but `par` is {par}",
                               "`solution` clears with {count} casts, but `par` is {par}", casts, blanks));
  }
  if (run.world.ember) {
    Finding finding =
        solutionFinding(false, tr("`solution` takes the ember, which should ask for a way of its own"));
    finding.cells.push_back(*input.level.ember());
    return finding;
  }
  Finding finding =
      solutionFinding(true, trn("`solution` clears with {count} cast in {steps}",
                                "`solution` clears with {count} casts in {steps}", casts, blanks));
  if (!input.file.par) {
    finding.verdict = Verdict::Note;
    finding.text =
        joined({finding.text, tr("there is no `par`, so it is taken to be {par}", blanks)}, kSemicolon);
  }
  return finding;
}

base::Job<Finding> judgeMain(const AuditInput& input) {
  if (!input.file.solution) co_return missingSolution(input);
  if (input.isWritten(input.whole)) co_return clearingSolution(input);
  co_return co_await lostScript(input.level, input.whole, *input.file.solution, "`solution`");
}

base::Job<Finding> judgeEmber(const AuditInput& input) {
  const std::optional<content::Script>& script = input.file.emberSolution;
  if (!input.level.ember())
    co_return solutionFinding(false, tr("there is an `ember_solution`, but no ember"));
  if (!script) {
    Finding finding = solutionFinding(false, tr("there is an ember, but no `ember_solution`"));
    finding.cells.push_back(*input.level.ember());
    co_return finding;
  }
  const Room room = input.wholeWithEmber();
  const RunResult run = runRoom(input.level, room, *script);
  if (!run.cleared()) co_return co_await lostScript(input.level, room, *script, "`ember_solution`");
  Finding finding =
      solutionFinding(true, trn("`ember_solution` takes it with {count} cast",
                                "`ember_solution` takes it with {count} casts", run.world.casts));
  finding.details.push_back(tell(storyOf(input.level, room, *script)));
  finding.path = run.path;
  co_return finding;
}

base::Job<Finding> judgeRoom(const AuditInput& input, int number) {
  const std::string key = "`room_solutions` " + std::to_string(number);
  if (number > std::ssize(input.rooms)) {
    const Message why = input.whole.solution ? msg("{key} does not win: there is no such room")
                                             : msg("{key} does not win: no script is known to win that room");
    co_return solutionFinding(false, tr(why, {{"key", key}}), number);
  }
  const Room& room = input.rooms[number - 1];
  const content::Script& script = input.file.roomSolutions[number - 1];
  const RunResult run = runRoom(input.level, room, script);
  if (!run.cleared()) co_return co_await lostScript(input.level, room, script, key);
  const int casts = run.world.casts;
  if (casts == room.par) {
    co_return solutionFinding(
        true, trn("{key} wins with {count} cast", "{key} wins with {count} casts", casts, {{"key", key}}),
        number);
  }
  co_return solutionFinding(false,
                            trn("{key} wins with {count} cast, but the room's par is {par}",
                                "{key} wins with {count} casts, but the room's par is {par}", casts,
                                {{"key", key}, {"par", *room.par}}),
                            number);
}

base::Job<Finding> judgeMustLose(const AuditInput& input, int number) {
  const content::Script& script = input.file.mustLose[number - 1];
  const RunResult run = runRoom(input.level, input.whole, script);
  Finding finding = solutionFinding(!run.cleared(), tr("`must_lose` {number} loses", {{"number", number}}));
  if (!run.cleared()) co_return co_await withLoss(finding, input.level, input.whole, script);
  finding.text =
      trn("`must_lose` {number} clears the level with {count} cast",
          "`must_lose` {number} clears the level with {count} casts", run.world.casts, {{"number", number}});
  finding.path = run.path;
  co_return finding;
}

Question judgeEveryScript(const AuditInput& input) {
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
    if ((chosen != 0 && chosen != number) || ownSolutionOf(file, number) == nullptr) continue;
    finding = co_await judgeRoom(input, number);
    findings.push_back(finding);
  }
  for (int number = 1; chosen == 0 && number <= std::ssize(file.mustLose); ++number) {
    finding = co_await judgeMustLose(input, number);
    findings.push_back(finding);
  }
  co_return findings;
}

}  // namespace

std::vector<Question> checkScripts(const AuditInput& input) { return justAsk(judgeEveryScript(input)); }

}  // namespace echoes::analysis
