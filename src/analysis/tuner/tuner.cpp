#include "analysis/tuner/tuner.hpp"

#include <algorithm>

#include "analysis/timing/decision.hpp"
#include "analysis/timing/timing_window.hpp"
#include "analysis/timing/unsteady_hand.hpp"
#include "analysis/tuner/rewrite.hpp"
#include "analysis/tuner/timing_cost.hpp"

namespace echoes::analysis {
namespace {

/// A window wider than this is treated as having one edge, or none.
constexpr int kWidestToCentre = 120;
constexpr int kCentringPasses = 4;
constexpr int kRewritings = 4;

/// To the middle between two edges, or a fair width clear of one.
int changeToMiddle(const TimingWindow& window) {
  const int middle = (window.below.change + window.above.change) / 2;
  if (window.below.closed && window.above.closed) return middle;
  if (window.below.closed) return std::max(0, window.below.change + kFairWidth);
  if (window.above.closed) return std::min(0, std::max(middle, window.above.change - kFairWidth));
  return 0;
}

/// Decisions share their slack, so a move that takes more from the others than it gains is cut short.
base::Job<content::Script> centred(const world::Level& level, const Room& room, content::Script script) {
  int cost = co_await timingCostOf(level, room, script);
  for (int pass = 0; pass < kCentringPasses; ++pass) {
    const content::Script before = script;
    for (int index = 0; index < std::ssize(script.lines); ++index) {
      if (measureOf(script.lines[index]).value_or(TimingUnit::Lateness) == TimingUnit::Lateness) continue;
      const TimingWindow window = co_await sweepLine(level, room, script, index, kWidestToCentre);
      for (int change = changeToMiddle(window); change != 0; change /= 2) {
        content::Script moved = script;
        moved.lines[index] = changedBy(script.lines[index], change);
        const int movedCost = co_await timingCostOf(level, room, moved, cost);
        if (movedCost > cost) continue;
        cost = movedCost;
        script = moved;
        break;
      }
    }
    if (script == before) break;
  }
  co_return script;
}

base::Job<Ease> easeOf(const world::Level& level, const Room& room, const content::Script& script) {
  const std::vector<TimingWindow> windows = co_await sweepAll(level, room, script, 2 * kFairWidth);
  const std::vector<FailedTry> failures = co_await playUnsteadily(level, room, script, kUnsteadyTries);
  Ease ease{.steadyWins = kUnsteadyTries - static_cast<int>(failures.size())};
  if (const TimingWindow* tightest = tightestOf(windows)) ease.tightest = *tightest;
  co_return ease;
}

/// How near to fair: each of the two checks counts up to its own bar.
int meritOf(const Ease& ease) {
  const int width = std::min(ease.tightest ? ease.tightest->width() : kFairWidth, kFairWidth);
  return width * kFairUnsteadyWins + std::min(ease.steadyWins, kFairUnsteadyWins) * kFairWidth;
}

}  // namespace

bool Ease::fair(bool ember) const {
  const bool wide = !tightest || tightest->width() >= (ember ? kFairEmberWidth : kFairWidth);
  return wide && (ember || steadyWins >= kFairUnsteadyWins);
}

base::Job<std::optional<Tuned>> tune(const world::Level& level, Room room, content::Script script,
                                     Effort effort) {
  const RunResult run = runRoom(level, room, script);
  if (!run.cleared()) co_return std::nullopt;
  const bool ember = run.world.ember;
  room.maxCasts = run.world.casts;
  room.ember = ember ? content::EmberRule::MustTake : content::EmberRule::Either;
  // The audit does not count it a loss when a mistimed try takes the ember, but the script as written must
  // not.
  Room strict = room;
  if (!ember) strict.ember = content::EmberRule::MustLeave;

  script.lines.resize(run.line + 1);
  Tuned tuned{script, ember};
  tuned.before = co_await easeOf(level, room, script);
  const bool bareKeys =
      std::ranges::count(script.lines, content::LineKind::Until, &content::ScriptLine::kind) == 0;
  tuned.after = tuned.before;
  // A rewriting can settle on a way that has no slack to give, so one that ends unfair starts again.
  const bool rewrites = bareKeys && !script.lines.empty();
  for (int attempt = 1; attempt <= (rewrites ? kRewritings : 1); ++attempt) {
    content::Script candidate = script;
    if (rewrites) candidate = co_await rewriteAsPlayed(level, strict, script, effort, attempt);
    candidate = co_await centred(level, strict, candidate);
    const Ease ease = co_await easeOf(level, room, candidate);
    if (ease.fair(ember) || (rewrites && attempt == 1) || meritOf(ease) >= meritOf(tuned.after)) {
      tuned.script = candidate;
      tuned.after = ease;
    }
    if (ease.fair(ember)) break;
  }
  co_return tuned;
}

}  // namespace echoes::analysis
