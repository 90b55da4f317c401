#include "analysis/timing/unsteady_hand.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <utility>

#include "analysis/audit/checks/checks.hpp"
#include "analysis/timing/decision.hpp"
#include "analysis/timing/loss_reason.hpp"

namespace echoes::analysis {
namespace {

/// Losses that end on one line, the largest group first.
std::vector<std::vector<FailedTry>> groupedByEnding(const std::vector<FailedTry>& slips) {
  std::map<int, std::vector<FailedTry>> byLine;
  for (const FailedTry& slip : slips) byLine[slip.endedAt].push_back(slip);
  std::vector<std::vector<FailedTry>> groups;
  groups.reserve(byLine.size());
  for (auto& [line, group] : byLine) groups.push_back(std::move(group));
  std::ranges::sort(groups, {}, [](const std::vector<FailedTry>& group) {
    return std::pair(-std::ssize(group), group.front().endedAt);
  });
  return groups;
}

/// How far these losses lean one way on a line: from -100, all as low as the hand goes, to 100.
int leanOf(const std::vector<FailedTry>& group, const content::ScriptLine& line, int index) {
  if (!measureOf(line)) return 0;
  const int most = measureOf(line) == TimingUnit::Pixels ? kUnsteadyPixels : kUnsteadySteps;
  const int least = std::max(-most, leastChange(line));
  // Twice the mean of a fair try, where changes below the least count as the least.
  int fair = most;
  if (measureOf(line) != TimingUnit::Lateness) fair = (most + least) * (most + least + 1) / (2 * most + 1);
  int sum = 0;
  for (const FailedTry& slip : group) sum += 2 * slip.changes[index] - fair;
  return 100 * sum / (static_cast<int>(group.size()) * (most - least));
}

/// The lines on which these losses were mostly off the same way: "line 4 high, line 7 late".
std::string linesAtFault(const std::vector<FailedTry>& group, const content::Script& script) {
  // A few losses lean on some line by chance.
  const int telling = std::max(30, static_cast<int>(170 / std::sqrt(group.size())));
  std::string blamed;
  for (int index = 0; index <= group.front().endedAt; ++index) {
    const content::ScriptLine& line = script.lines[index];
    const int lean = leanOf(group, line, index);
    if (std::abs(lean) < telling) continue;
    const char* way = lean > 0 ? "late" : "early";
    if (measureOf(line) == TimingUnit::Pixels) way = lean > 0 ? "high" : "low";
    blamed += fmt::format("{} {} {}", blamed.empty() ? ", mostly with" : " and", lineNamed(line, index), way);
  }
  return blamed;
}

}  // namespace

base::Job<Findings> checkUnsteadyHand(const AuditInput& input, const Stretch& room) {
  const Course course = input.courseOf(room);
  const content::Script& script = *room.script;
  const std::vector<FailedTry> slips = co_await playUnsteadily(course, script, kUnsteadyTries);
  const int wins = kUnsteadyTries - static_cast<int>(slips.size());
  Finding finding{Check::Unsteady, Verdict::Passed, room.room};
  finding.steadyWins = wins;
  finding.text = fmt::format("{}% of {} tries win", 100 * wins / kUnsteadyTries, kUnsteadyTries);
  if (wins < kFairUnsteadyWins) {
    finding.verdict = Verdict::Failed;
    finding.text += fmt::format(", and {}% must", 100 * kFairUnsteadyWins / kUnsteadyTries);
  }

  const Story meant = storyOf(course, script);
  const std::vector<std::vector<FailedTry>> groups = groupedByEnding(slips);
  for (const std::vector<FailedTry>& group : groups) {
    const content::Script shaken = scriptOf(group.front(), script);
    const Loss loss = co_await explainLoss(course, shaken, meant);
    finding.details.push_back(
        fmt::format("{} lost{}; in the first, {}", group.size(), linesAtFault(group, script), loss.reason));
    finding.cells.push_back(loss.at);
  }
  co_return only(finding);
}

}  // namespace echoes::analysis
