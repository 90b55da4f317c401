#include "analysis/tuner/timing_cost.hpp"

#include <algorithm>
#include <cstdlib>

#include "analysis/timing/decision.hpp"
#include "analysis/timing/timing_window.hpp"

namespace echoes::analysis {
namespace {

/// A little more than is fair, since the probes can miss a hole.
constexpr int kEasyWidth = kFairWidth + 4;

/// Finds by halving how far a line can move toward `wanted` and still win.
class Probe {
 public:
  Probe(const ScriptPlayer& before, content::Script& script, int index)
      : before_(before), script_(script), index_(index) {}

  int reach(int wanted) {
    if (wanted == 0 || wins(wanted)) return wanted;
    int winning = 0;
    for (int losing = wanted; std::abs(losing - winning) > 1;) {
      const int middle = (winning + losing) / 2;
      (wins(middle) ? winning : losing) = middle;
    }
    return winning;
  }

  [[nodiscard]] Effort simulated() const { return simulated_; }

 private:
  bool wins(int change) {
    const content::ScriptLine written = script_.lines[index_];
    script_.lines[index_] = changedBy(written, change);
    ScriptPlayer attempt = before_;
    attempt.follow(script_);
    simulated_ += attempt.finish();
    script_.lines[index_] = written;
    return attempt.won();
  }

  const ScriptPlayer& before_;
  content::Script& script_;
  int index_;
  Effort simulated_ = 0;
};

/// Squared, so that two near edges are better than one far and one touching.
int costOfSide(int wanted, int reached) {
  return wanted == 0 ? 0 : 100 * (wanted - reached) * (wanted - reached) / (wanted * wanted);
}

}  // namespace

base::Job<int> timingCostOf(const world::Level& level, const Room& room, const content::Script& script,
                            int limit) {
  ScriptPlayer whole(level, room, script);
  co_yield whole.finish();
  if (!whole.won()) co_return kUnplayable;

  int cost = 0;
  content::Script edited = script;
  ScriptPlayer before(level, room, script);
  for (int index = 0; index < std::ssize(script.lines) && before.advanceToLine(index); ++index) {
    if (!measureOf(script.lines[index])) continue;
    const int down = std::max(-kEasyWidth / 2, leastChange(script.lines[index]));
    const int up = kEasyWidth + down;
    Probe probe(before, edited, index);
    cost += costOfSide(down, probe.reach(down));
    cost += costOfSide(up, probe.reach(up));
    co_yield probe.simulated();
    if (cost > limit) co_return kUnplayable;
  }
  co_return cost;
}

}  // namespace echoes::analysis
