#include "analysis/audit/checks/checks.hpp"

namespace echoes::analysis {
namespace {

Finding passing(std::string text, int room = 0) {
  return {Check::Solutions, Verdict::Passed, room, std::move(text)};
}

Finding failing(std::string text, int room = 0) {
  return {Check::Solutions, Verdict::Failed, room, std::move(text)};
}

Finding failingAt(world::Cell cell, std::string text) {
  return {.check = Check::Solutions, .verdict = Verdict::Failed, .text = std::move(text), .cells = {cell}};
}

/// Adds how and where a script loses.
Job<Finding> withLoss(Finding finding, const Level& level, const Room& room, const Script& script) {
  const Loss loss = co_await explainLoss(level, room, script);
  finding.details.push_back(loss.reason);
  finding.cells.push_back(loss.at);
  if (finding.verdict == Verdict::Failed) finding.path = runRoom(level, room, script).path;
  co_return finding;
}

/// `key` is as in the file, with a number if it holds a list.
Job<Finding> lostScript(const Level& level, const Room& room, const Script& script, std::string_view key) {
  return withLoss(failing(tr("{key} does not win", {{"key", key}}), room.number), level, room, script);
}

Finding missingSolution(const AuditInput& input) {
  if (!input.whole.solution) {
    Finding finding = failing(input.whyNoWin());
    finding.proved = input.unwinnable;
    if (input.nearest) {
      finding.cells.push_back(*input.nearest);
      finding.details.push_back(
          tr("the nearest tile to the goal is {place}", {{"place", placeOf(*input.nearest)}}));
    }
    return finding;
  }
  const RunResult run = runRoom(input.level, input.whole, *input.whole.solution);
  Finding finding = failing(
      trn("there is no `solution`; the checks go by a win with {count} cast, which --tune writes out",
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
    return failing(trn("`solution` clears with {count} cast, but `par` is {par}",
                       "`solution` clears with {count} casts, but `par` is {par}", casts, blanks));
  }
  if (run.world.ember)
    return failingAt(*input.level.ember(),
                     tr("`solution` takes the ember, which should ask for a way of its own"));
  Finding finding = passing(trn("`solution` clears with {count} cast in {steps}",
                                "`solution` clears with {count} casts in {steps}", casts, blanks));
  if (!input.file.par) {
    finding.verdict = Verdict::Note;
    finding.text =
        joined({finding.text, tr("there is no `par`, so the game and the audit take it to be {par}", blanks)},
               kSemicolon);
  }
  return finding;
}

Job<Finding> judgeMain(const AuditInput& input) {
  if (!input.file.solution) co_return missingSolution(input);
  if (input.isWritten(input.whole)) co_return clearingSolution(input);
  co_return co_await lostScript(input.level, input.whole, *input.file.solution, "`solution`");
}

Job<Finding> judgeEmber(const AuditInput& input) {
  const std::optional<Script>& script = input.file.emberSolution;
  if (!input.level.ember()) co_return failing(tr("there is an `ember_solution`, but no ember"));
  const Room room = input.wholeWithEmber();
  if (!input.ember) {
    const Proof proof = co_await prove(input.level, room);
    if (proof.unwinnable && proof.emberOutOfReach) {
      Finding sealed = failingAt(*input.level.ember(), tr("the ember cannot be reached: that is proved"));
      sealed.proved = true;
      co_return sealed;
    }
  }
  if (!script) co_return failingAt(*input.level.ember(), tr("there is an ember, but no `ember_solution`"));
  const RunResult run = runRoom(input.level, room, *script);
  if (!run.cleared()) co_return co_await lostScript(input.level, room, *script, "`ember_solution`");
  Finding finding = passing(trn("`ember_solution` takes it with {count} cast",
                                "`ember_solution` takes it with {count} casts", run.world.casts));
  finding.details.push_back(tell(storyOf(input.level, room, *script)));
  finding.path = run.path;
  co_return finding;
}

Job<Finding> judgeRoom(const AuditInput& input, int number) {
  const std::string key = "`room_solutions` " + std::to_string(number);
  if (number > std::ssize(input.rooms)) {
    const Message why = input.whole.solution ? msg("{key} does not win: there is no such room")
                                             : msg("{key} does not win: no script is known to win that room");
    co_return failing(tr(why, {{"key", key}}), number);
  }
  const Room& room = input.rooms[number - 1];
  const Script& script = input.file.roomSolutions[number - 1];
  const RunResult run = runRoom(input.level, room, script);
  if (!run.cleared()) co_return co_await lostScript(input.level, room, script, key);
  const int casts = run.world.casts;
  if (casts == room.par) {
    co_return passing(
        trn("{key} wins with {count} cast", "{key} wins with {count} casts", casts, {{"key", key}}), number);
  }
  co_return failing(trn("{key} wins with {count} cast, but the room's par is {par}",
                        "{key} wins with {count} casts, but the room's par is {par}", casts,
                        {{"key", key}, {"par", *room.par}}),
                    number);
}

Job<Finding> judgeMustLose(const AuditInput& input, int number) {
  const Script& script = input.file.mustLose[number - 1];
  const RunResult run = runRoom(input.level, input.whole, script);
  if (!run.cleared()) {
    const Finding lost = passing(tr("`must_lose` {number} loses", {{"number", number}}));
    co_return co_await withLoss(lost, input.level, input.whole, script);
  }
  Finding finding = failing(trn("`must_lose` {number} clears the level with {count} cast",
                                "`must_lose` {number} clears the level with {count} casts", run.world.casts,
                                {{"number", number}}));
  finding.path = run.path;
  co_return finding;
}

Question judgeEveryScript(const AuditInput& input) {
  const content::LevelFile& file = input.file;
  const int chosen = input.options.room;
  Findings findings;
  // A path may be two hours long, and nobody looks at hundreds.
  constexpr int kMostPaths = 20;
  int paths = 0;
  const auto keep = [&](Finding& judged) {
    if (!judged.path.empty() && ++paths > kMostPaths) judged.path.clear();
    findings.push_back(judged);
  };
  Finding finding = co_await judgeMain(input);
  // One room can be asked about while the rest of the level is still unsolved.
  if (chosen == 0 || chosen > std::ssize(input.rooms)) keep(finding);
  if (chosen == 0 && (file.emberSolution || input.level.ember())) {
    finding = co_await judgeEmber(input);
    finding.ember = true;
    keep(finding);
  }
  for (int number = 1; number <= std::ssize(file.roomSolutions); ++number) {
    if ((chosen != 0 && chosen != number) || ownSolutionOf(file, number) == nullptr) continue;
    finding = co_await judgeRoom(input, number);
    keep(finding);
  }
  for (int number = 1; chosen == 0 && number <= std::ssize(file.mustLose); ++number) {
    finding = co_await judgeMustLose(input, number);
    finding.mustLose = number;
    keep(finding);
  }
  co_return findings;
}

}  // namespace

std::vector<Question> checkScripts(const AuditInput& input) { return justAsk(judgeEveryScript(input)); }

}  // namespace echoes::analysis
