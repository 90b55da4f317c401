#include "analysis/timing/unsteady_hand.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <utility>

#include "analysis/audit/checks/checks.hpp"

namespace echoes::analysis {
namespace {

/// Losses that end on one line, the largest group first.
std::vector<std::vector<FailedTry>> groupedByEnding(const std::vector<FailedTry>& failures) {
  std::map<int, std::vector<FailedTry>> byLine;
  for (const FailedTry& failed : failures) byLine[failed.endedAt].push_back(failed);
  std::vector<std::vector<FailedTry>> groups;
  groups.reserve(byLine.size());
  for (auto& [line, group] : byLine) groups.push_back(std::move(group));
  std::ranges::sort(groups, {}, [](const std::vector<FailedTry>& group) {
    return std::pair(-std::ssize(group), group.front().endedAt);
  });
  return groups;
}

/// How far these losses lean one way on a line: from -100, all as low as the hand goes, to 100.
int leanOf(const std::vector<FailedTry>& group, const ScriptLine& line, int index) {
  if (!measureOf(line)) return 0;
  const int most = measureOf(line) == TimingUnit::Pixels ? kUnsteadyPixels : kUnsteadySteps;
  const int least = std::max(-most, leastChange(line));
  // Twice the mean of a fair try, where changes below the least count as the least.
  int fair = most;
  if (measureOf(line) != TimingUnit::Lateness) fair = (most + least) * (most + least + 1) / (2 * most + 1);
  int sum = 0;
  for (const FailedTry& failed : group) sum += 2 * failed.changes[index] - fair;
  return 100 * sum / (static_cast<int>(group.size()) * (most - least));
}

/// The lines on which these losses were mostly off the same way: "line 4 high", "line 7 late".
std::vector<std::string> linesAtFault(const std::vector<FailedTry>& group, const Script& script) {
  // A few losses lean on some line by chance.
  const int telling = std::max(30, static_cast<int>(170 / std::sqrt(group.size())));
  std::vector<std::string> blamed;
  for (int index = 0; index <= group.front().endedAt; ++index) {
    const ScriptLine& line = script.lines[index];
    const int lean = leanOf(group, line, index);
    if (std::abs(lean) < telling) continue;
    Message way = lean > 0 ? msg("line {line} late") : msg("line {line} early");
    // Translators: the number on that line of the script was too high, or too low.
    if (measureOf(line) == TimingUnit::Pixels)
      way = lean > 0 ? msg("line {line} high") : msg("line {line} low");
    blamed.push_back(tr(way, {{"line", numberOfLine(line, index)}}));
  }
  return blamed;
}

std::string tellLosses(const std::vector<FailedTry>& group, const Script& script, const Loss& first) {
  const std::vector<std::string> lines = linesAtFault(group, script);
  if (lines.empty()) {
    return trn("{count} lost; in the first, {reason}", "{count} lost; in the first, {reason}",
               std::ssize(group), {{"reason", first.reason}});
  }
  return trn("{count} lost, mostly with {lines}; in the first, {reason}",
             "{count} lost, mostly with {lines}; in the first, {reason}", std::ssize(group),
             {{"lines", joined(lines, kAnd)}, {"reason", first.reason}});
}

Question judgeUnsteadyTries(const AuditInput& input, const Room& room) {
  const Script& script = *room.solution;
  const std::vector<FailedTry> failures = co_await playUnsteadily(input.level, room, script, kUnsteadyTries);
  const int wins = kUnsteadyTries - static_cast<int>(failures.size());
  Finding finding{Check::Unsteady, Verdict::Passed, room.number};
  finding.steadyWins = wins;
  if (wins < kFairUnsteadyWins) finding.verdict = Verdict::Failed;
  finding.text = tr(wins < kFairUnsteadyWins ? msg("{percent}% of {tries} tries win, and {fair}% must")
                                             : msg("{percent}% of {tries} tries win"),
                    {{"percent", 100 * wins / kUnsteadyTries},
                     {"tries", kUnsteadyTries},
                     {"fair", 100 * kFairUnsteadyWins / kUnsteadyTries}});

  const std::vector<std::vector<FailedTry>> groups = groupedByEnding(failures);
  for (const std::vector<FailedTry>& group : groups) {
    const Script shaken = scriptOf(group.front(), script);
    const Loss loss = co_await explainLoss(input.level, room, shaken, &script);
    finding.details.push_back(tellLosses(group, script, loss));
    finding.cells.push_back(loss.at);
  }
  co_return only(finding);
}

}  // namespace

Question checkUnsteadyHand(const AuditInput& input, const Room& room) {
  if (!input.isWritten(room)) co_return nothingWritten(Check::Unsteady, room);
  co_return co_await unlessTooLong(Check::Unsteady, room.number, *room.solution,
                                   judgeUnsteadyTries(input, room));
}

}  // namespace echoes::analysis
