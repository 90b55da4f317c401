#include "analysis/timing/unsteady_hand.hpp"

#include <algorithm>

#include "analysis/timing/decision.hpp"
#include "base/rng.hpp"

namespace echoes::analysis {
namespace {

int wobble(const content::ScriptLine& line, base::Dice& dice) {
  const std::optional<Measure> measure = measureOf(line);
  if (!measure) return 0;
  if (measure == Measure::Lateness) return dice.between(0, kUnsteadySteps);
  const int most = measure == Measure::Pixels ? kUnsteadyPixels : kUnsteadySteps;
  return std::max(dice.between(-most, most), leastChange(line));
}

}  // namespace

content::Script scriptOf(const Slip& slip, content::Script written) {
  std::ranges::transform(written.lines, slip.changes, written.lines.begin(), changedBy);
  return written;
}

base::Work<std::vector<Slip>> playUnsteadily(Course course, const content::Script& script, int tries) {
  std::vector<Slip> slips;
  for (int attempt = 0; attempt < tries; ++attempt) {
    base::Dice dice(attempt + 1);
    Slip slip;
    for (const content::ScriptLine& line : script.lines) slip.changes.push_back(wobble(line, dice));
    const content::Script shaken = scriptOf(slip, script);
    Playback playback(course, shaken);
    co_yield playback.finish();
    slip.endedAt = playback.cursor().line();
    if (!playback.won()) slips.push_back(std::move(slip));
  }
  co_return slips;
}

}  // namespace echoes::analysis
