#include "analysis/timing/unsteady_hand.hpp"

#include <algorithm>

#include "analysis/timing/decision.hpp"
#include "base/rng.hpp"

namespace echoes::analysis {
namespace {

int wobble(const content::ScriptLine& line, base::Rng& rng) {
  const std::optional<TimingUnit> measure = measureOf(line);
  if (!measure) return 0;
  if (measure == TimingUnit::Lateness) return rng.between(0, kUnsteadySteps);
  const int most = measure == TimingUnit::Pixels ? kUnsteadyPixels : kUnsteadySteps;
  return std::max(rng.between(-most, most), leastChange(line));
}

}  // namespace

content::Script scriptOf(const FailedTry& slip, content::Script written) {
  std::ranges::transform(written.lines, slip.changes, written.lines.begin(), changedBy);
  return written;
}

base::Job<std::vector<FailedTry>> playUnsteadily(Course course, const content::Script& script, int tries) {
  std::vector<FailedTry> slips;
  for (int attempt = 0; attempt < tries; ++attempt) {
    base::Rng rng(attempt + 1);
    FailedTry slip;
    for (const content::ScriptLine& line : script.lines) slip.changes.push_back(wobble(line, rng));
    const content::Script shaken = scriptOf(slip, script);
    Playback playback(course, shaken);
    co_yield playback.finish();
    slip.endedAt = playback.cursor().line();
    if (!playback.won()) slips.push_back(std::move(slip));
  }
  co_return slips;
}

}  // namespace echoes::analysis
