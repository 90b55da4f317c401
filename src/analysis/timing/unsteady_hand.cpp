#include "analysis/timing/unsteady_hand.hpp"

#include <algorithm>

#include "analysis/timing/script_decision.hpp"

namespace echoes::analysis {
namespace {

int wobble(const ScriptLine& line, base::Rng& rng) {
  const std::optional<TimingUnit> measure = measureOf(line);
  if (!measure) return 0;
  if (measure == TimingUnit::Lateness) return rng.between(0, kUnsteadySteps);
  const int most = measure == TimingUnit::Pixels ? kUnsteadyPixels : kUnsteadySteps;
  return std::max(rng.between(-most, most), leastChange(line));
}

}  // namespace

std::vector<int> wobblesOf(const Script& script, int attempt) {
  base::Rng rng(attempt + 1);
  std::vector<int> changes;
  changes.reserve(script.lines.size());
  for (const ScriptLine& line : script.lines) changes.push_back(wobble(line, rng));
  return changes;
}

Script scriptOf(const FailedTry& failed, Script written) {
  std::ranges::transform(written.lines, failed.changes, written.lines.begin(), changedBy);
  return written;
}

Job<std::vector<FailedTry>> playUnsteadily(const Level& level, const Room& room, const Script& script,
                                           int tries) {
  std::vector<FailedTry> failures;
  for (int attempt = 0; attempt < tries; ++attempt) {
    FailedTry failed{wobblesOf(script, attempt)};
    const Script shaken = scriptOf(failed, script);
    ScriptPlayer run(level, room, shaken);
    co_yield run.finish();
    failed.endedAt = run.cursor().line();
    if (!run.won()) failures.push_back(std::move(failed));
  }
  co_return failures;
}

}  // namespace echoes::analysis
