#include "analysis/tuner/rewriter.hpp"

#include <algorithm>

#include "analysis/tuner/script_mutator.hpp"

namespace echoes::analysis {
namespace {

/// Costing a script takes time as the square of its length, so a longer one first has its wandering cut out.
constexpr int kLinesWorthCosting = 30;
/// For each line: the tries without a gain after which an easy script is taken to be as plain as it gets.
constexpr int kTriesInVain = 500;
/// Of a loss between two probes that win.
constexpr int kCostOfAHole = 40;
/// How much worse a change may be, at first, and still be kept.
constexpr int kUnfairTolerance = 320;
constexpr int kFairTolerance = 24;

bool isBetter(const CostedScript& one, const CostedScript& other) {
  return one.looksFair != other.looksFair ? one.looksFair : one.cost() < other.cost();
}

Job<Rehearsal> withoutWandering(Course& course, Rehearsal run, Effort effort, base::Rng& rng) {
  constexpr int kWorthACut = 20;
  const Effort end = course.spent() + effort;
  for (int inVain = 0; run.size() > kLinesWorthCosting && inVain < 20 * run.size() && course.spent() < end;
       ++inVain) {
    if (std::optional<Script> cut = tryACut(course, run, rng)) {
      Rehearsal shorter(course, std::move(*cut));
      if (clutterOf(shorter) + kWorthACut <= clutterOf(run)) {
        run = std::move(shorter);
        inVain = 0;
      }
    }
    co_yield course.news();
  }
  co_return run;
}

/// With a line left out, or one of the keys that it holds in passing.
std::vector<Script> plainerAt(const Script& script, int index) {
  std::vector<Script> plainer{script};
  plainer.front().lines.erase(plainer.front().lines.begin() + index);
  for (const world::Key key : {world::Key::Down, world::Key::Jump, world::Key::Left, world::Key::Right}) {
    if (!script.lines[index].keys.has(key) || script.lines[index] == ScriptLine::press({key})) continue;
    plainer.push_back(script);
    plainer.back().lines[index].keys.remove(key);
  }
  return plainer;
}

/// Keeps each random change that makes a script better, and now and then one that makes it a little worse.
class Annealer {
 public:
  Annealer(Course& course, CostedScript script, base::Rng& rng)
      : course_(course), rng_(rng), current_(script), best_(std::move(script)) {}

  [[nodiscard]] const CostedScript& best() const { return best_; }

  /// True if it gives a new best.
  Job<bool> tryOne(int tolerance) {
    std::optional<Script> changed = tryAChange(course_, current_, rng_);
    co_yield course_.news();
    if (!changed) co_return false;
    const int limit = current_.cost() + rng_.below(1 + rng_.below(1 + tolerance)) - 1;
    Rehearsal run(course_, std::move(*changed));
    if (clutterOf(run) + current_.timing / 3 > limit) co_return false;
    if (!current_.looksFair) run = withNewLinesEased(course_, std::move(run), current_);
    std::optional<CostedScript> candidate =
        co_await roughCostOf(course_, std::move(run), limit, current_, rng_);
    if (candidate && (isBetter(*candidate, best_) || rng_.oneIn(6))) {
      const CostedScript rough = std::move(*candidate);
      candidate = co_await costOf(course_, rough.run, limit, &rough);
      if (!candidate) {
        co_await lookAgain();
        co_return false;
      }
    }
    if (!candidate) co_return false;
    if (candidate->looksFair && isBetter(*candidate, best_)) {
      candidate->looksFair = co_await bearsScrutiny(course_, candidate->run);
      if (!candidate->looksFair) candidate->timing += kCostOfAHole;
      if (candidate->cost() > limit) co_return false;
    }
    current_ = std::move(*candidate);
    if (!isBetter(current_, best_)) co_return false;
    best_ = current_;
    co_return true;
  }

 private:
  /// A line that was taken to be easy is not, and may not have been for some time.
  Job<bool> lookAgain() {
    if (current_.run.script() == best_.run.script()) co_return false;
    std::optional<CostedScript> truly =
        co_await costOf(course_, current_.run, current_.cost() + kCostOfAHole, &current_);
    current_ = truly ? std::move(*truly) : best_;
    co_return true;
  }

  Course& course_;
  base::Rng& rng_;
  CostedScript current_;
  CostedScript best_;
};

}  // namespace

Job<std::optional<Script>> withoutADetour(Course& course, Script script, world::Units least) {
  constexpr Effort kMostCutting = 4'000'000;
  const Effort end = course.spent() + kMostCutting;
  const Rehearsal run(course, std::move(script));
  base::Rng rng(1);
  std::optional<Script> best;
  int leastClutter = clutterOf(run);
  for (int tried = 0; tried < kTriesInVain * run.size() && course.spent() < end; ++tried) {
    std::optional<Script> cut = tryACut(course, run, rng);
    co_yield course.news();
    if (!cut) continue;
    const Rehearsal shorter(course, std::move(*cut));
    if (shorter.walked() > run.walked() - least || clutterOf(shorter) >= leastClutter) continue;
    const bool fair = co_await bearsScrutiny(course, shorter);
    if (!fair) continue;
    best = shorter.script();
    leastClutter = clutterOf(shorter);
  }
  co_return best;
}

Job<CostedScript> withoutNeedlessKeys(Course& course, CostedScript script) {
  // The luck of a few unsteady tries is no reason to keep a line.
  constexpr int kLuck = 24;
  const int mostTiming = script.timing + kLuck;
  for (int index = script.run.size() - 1; index >= 0; index = std::min(index, script.run.size()) - 1) {
    for (const Script& plainer : plainerAt(script.run.script(), index)) {
      const Rehearsal run(course, plainer);
      co_yield course.news();
      if (!run.won() || clutterOf(run) >= script.clutter) continue;
      std::optional<CostedScript> costed = co_await costOf(course, run, mostTiming + clutterOf(run), &script);
      if (!costed || !costed->looksFair) continue;
      const bool fair = co_await bearsScrutiny(course, run);
      if (!fair) continue;
      script = std::move(*costed);
      break;
    }
  }
  co_return script;
}

Job<std::optional<CostedScript>> rewrite(Course& course, Script script, Rewriting rewriting) {
  const Effort end = course.spent() + rewriting.effort;
  base::Rng rng(rewriting.seed);
  Rehearsal run(course, std::move(script));
  if (!run.won()) co_return std::nullopt;
  run = co_await withoutWandering(course, std::move(run), rewriting.effort / 3, rng);
  std::optional<CostedScript> first = co_await costOf(course, std::move(run));
  if (first->looksFair) first->looksFair = co_await bearsScrutiny(course, first->run);
  Annealer annealer(course, std::move(*first), rng);
  const CostedScript& best = annealer.best();
  for (int inVain = 0; course.spent() < end + (best.looksFair ? rewriting.effort / 2 : 0); ++inVain) {
    if (best.looksFair && inVain > kTriesInVain * best.run.size()) break;
    const Effort left = std::max<Effort>(end - course.spent() - rewriting.effort / 5, 0);
    const int hottest = best.looksFair ? kFairTolerance : kUnfairTolerance;
    const bool gained = co_await annealer.tryOne(static_cast<int>(hottest * left / rewriting.effort));
    if (gained) inVain = 0;
  }
  co_return best;
}

}  // namespace echoes::analysis
