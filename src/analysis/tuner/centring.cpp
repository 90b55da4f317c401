#include "analysis/tuner/centring.hpp"

#include <algorithm>

#include "analysis/timing/timing_window.hpp"
#include "analysis/tuner/script_cost.hpp"

namespace echoes::analysis {
namespace {

/// A window wider than this is treated as having one edge, or none.
constexpr int kWidestToCentre = 120;
constexpr int kCentringPasses = 3;
/// Each move is judged by trying every line, so a very long script has only its first lines centred.
constexpr Effort kMostCentring = 1'000'000'000;

int changeToMiddle(const TimingWindow& window) {
  const int middle = (window.below.change + window.above.change) / 2;
  if (window.below.closed && window.above.closed) return middle;
  if (window.below.closed) return std::max(0, window.below.change + kFairWidth);
  if (window.above.closed) return std::min(0, std::max(middle, window.above.change - kFairWidth));
  return 0;
}

/// Decisions share their slack, so a move that takes more from the others than it gains is cut short.
Job<CostedScript> withLineMoved(Course& course, CostedScript costed, int index, int wanted) {
  for (int change = wanted; change != 0; change /= 2) {
    Script moved = costed.run.script();
    moved.lines[index] = changedBy(moved.lines[index], change);
    Rehearsal run(course, std::move(moved));
    if (!run.won() || run.size() != costed.run.size()) continue;
    const int limit = costed.timing + clutterOf(run);
    std::optional<CostedScript> better = co_await costOf(course, std::move(run), limit, &costed);
    if (better) co_return std::move(*better);
  }
  co_return costed;
}

}  // namespace

Job<Script> centred(Course& course, Script script) {
  Rehearsal run(course, script);
  if (!run.won()) co_return script;
  std::optional<CostedScript> costed = co_await costOf(course, std::move(run));
  Effort swept = -course.spent();
  for (int pass = 0; pass < kCentringPasses; ++pass) {
    const Script before = costed->run.script();
    for (int index = 0; index + 1 < costed->run.size() && swept + course.spent() < kMostCentring; ++index) {
      if (!hasNumber(costed->run.line(index))) continue;
      Job<TimingWindow> sweep =
          sweepLine(course.level(), course.room(), costed->run.script(), index, kWidestToCentre);
      const TimingWindow window = co_await sweep;
      swept += sweep.spent();
      costed = co_await withLineMoved(course, std::move(*costed), index, changeToMiddle(window));
    }
    if (costed->run.script() == before) break;
  }
  // The last line stays as it was written.
  const int last = costed->run.size() - 1;
  Script result = costed->run.script();
  result.lines[last] = script.lines[last];
  world::World world = course.start();
  co_return course.wins(result.lines, world) ? result : costed->run.script();
}

}  // namespace echoes::analysis
