#include "analysis/tuner/tuner.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "analysis/timing/unsteady_hand.hpp"
#include "analysis/tuner/script_mutator.hpp"

namespace echoes::analysis {
namespace {

constexpr int kUnplayable = std::numeric_limits<int>::max();
/// A little more than is fair, since halving can miss a hole.
constexpr int kEasyWidth = kFairWidth + 4;

/// Finds by halving how far a line can move toward `wanted` and still win. The cost is the square of the
/// shortfall, so that two near edges are better than one far and one touching.
Job<int> costOfSide(const ScriptPlayer& before, Script script, int index, int wanted) {
  const ScriptLine written = script.lines[index];
  int winning = 0;
  int losing = wanted;
  for (int change = wanted; change != winning; change = (winning + losing) / 2) {
    script.lines[index] = changedBy(written, change);
    ScriptPlayer attempt = before;
    attempt.follow(script);
    co_yield attempt.finish();
    (attempt.won() ? winning : losing) = change;
  }
  co_return wanted == 0 ? 0 : 100 * (wanted - winning) * (wanted - winning) / (wanted * wanted);
}

Job<bool> stillWins(const Level& level, const Room& room, const Script& script) {
  ScriptPlayer run(level, room, script);
  co_yield run.finish();
  co_return run.won();
}

/// How hard a script is on the fingers: 0 if every decision has room to spare on both sides, and more
/// the nearer each lies to an edge. It probes a few values where a sweep plays them all, so it is cheap
/// enough to steer a search. `kUnplayable` if the script loses, or as soon as it is over `limit`.
Job<int> timingCostOf(const Level& level, const Room& room, const Script& script, int limit = kUnplayable) {
  const bool wins = co_await stillWins(level, room, script);
  if (!wins) co_return kUnplayable;
  int cost = 0;
  ScriptPlayer before(level, room, script);
  for (int index = 0; index < std::ssize(script.lines) && before.advanceToLine(index); ++index) {
    if (!measureOf(script.lines[index])) continue;
    const int down = std::max(-kEasyWidth / 2, leastChange(script.lines[index]));
    const int below = co_await costOfSide(before, script, index, down);
    const int above = co_await costOfSide(before, script, index, kEasyWidth + down);
    cost += below + above;
    if (cost > limit) co_return kUnplayable;
  }
  co_return cost;
}

/// Takes out as much as it can before each `respawn`.
Job<Script> withoutLostLives(const Level& level, const Room& room, Script script) {
  for (int end = static_cast<int>(script.lines.size()) - 1; end >= 0; --end) {
    if (script.lines[end].kind != LineKind::Respawn) continue;
    for (int cut = 0; cut < 2 * (end + 1); ++cut) {
      const int first = cut / 2;
      Script shorter = script;
      shorter.lines.erase(shorter.lines.begin() + first, shorter.lines.begin() + end + 1 - cut % 2);
      const bool wins = co_await stillWins(level, room, shorter);
      if (!wins) continue;
      script = shorter;
      end = first;
      break;
    }
  }
  co_return script;
}

/// A cast gets a line of its own, and a key that was held on afterwards is let go.
Script withCastsAsPresses(const Script& run) {
  Script script;
  bool casting = false;
  for (ScriptLine line : run.lines) {
    const bool pressed = line.keys.has(world::Key::Cast) && !casting;
    casting = line.keys.has(world::Key::Cast);
    if (pressed) script.lines.push_back(ScriptLine::press(line.keys));
    line.keys.remove(world::Key::Cast);
    if (line.kind == LineKind::Respawn) {
      script.lines.push_back(line);
      continue;
    }
    const world::Steps steps = (line.kind == LineKind::Press ? 1 : line.steps) - (pressed ? 1 : 0);
    for (world::Steps step = 0; step < steps; ++step) content::appendStep(script, line.keys);
  }
  return script;
}

/// Ends each line on the first cue with which the run still wins.
Job<Script> withCues(const Level& level, const Room& room, Script script) {
  for (int index = 0; index < std::ssize(script.lines); ++index) {
    const ScriptMutator mutator(level, room, script);
    co_yield mutator.steps();
    script.lines.resize(mutator.script().lines.size());
    if (index >= std::ssize(script.lines)) break;
    const std::vector<ScriptLine> cues = mutator.cuesFor(index);
    for (const ScriptLine& cue : cues) {
      Script cued = script;
      cued.lines[index] = cue;
      const bool wins = co_await stillWins(level, room, cued);
      if (!wins) continue;
      script = cued;
      break;
    }
  }
  co_return script;
}

/// What a reader pays for a script, in the units of `timingCostOf`. Nobody counts steps while running.
int clutterOf(const ScriptMutator& mutator) {
  int clutter = mutator.steps() / 25;
  for (const ScriptLine& line : mutator.script().lines) {
    const bool steering = line.keys.hasAny({world::Key::Left, world::Key::Right});
    clutter += 8 + (line.kind == LineKind::For && steering ? 6 : 0) + 2 * std::popcount(line.keys.bits());
    if (line.keys.has(world::Key::Cast) && line.kind != LineKind::Press) clutter += 100;
  }
  return clutter;
}

/// Keeps each random change that makes the script easier, and now and then one that makes it a little harder.
Job<Script> eased(const Level& level, const Room& room, Script script, Effort effort, Seed seed) {
  constexpr int kMostTolerance = 120;
  constexpr int kTriesPerLine = 4000;
  base::Rng rng(seed);
  ScriptMutator current(level, room, script);
  int cost = co_await timingCostOf(level, room, current.script());
  if (cost == kUnplayable) co_return script;
  cost += clutterOf(current);
  Script best = current.script();
  int bestCost = cost;
  const int tries = kTriesPerLine * static_cast<int>(best.lines.size());
  Effort spent = 0;
  for (int tried = 0; tried < tries && spent < effort; ++tried) {
    Script varied = current.varied(rng);
    // A pause seldom helps until something after it is changed to match.
    while (rng.oneIn(2) && !varied.lines.empty()) varied = ScriptMutator::nudged(std::move(varied), rng);
    if (varied == current.script() || varied.lines.empty()) continue;
    ScriptPlayer run(level, room, varied);
    const Effort played = run.finish() + 1;
    spent += played;
    co_yield played;
    if (!run.won()) continue;

    const Effort done = std::max(100 * spent / effort, Effort{100} * tried / tries);
    const int tolerance = static_cast<int>(std::max<Effort>(0, kMostTolerance * (80 - done) / 80));
    ScriptMutator candidate(level, room, std::move(varied));
    const int clutter = clutterOf(candidate);
    const int limit = cost + rng.below(1 + rng.below(1 + tolerance)) - clutter;
    Job<int> costing = timingCostOf(level, room, candidate.script(), limit);
    const int timingCost = co_await costing;
    spent += costing.spent();
    if (timingCost > limit) continue;
    cost = timingCost + clutter;
    current = candidate;
    if (cost < bestCost) {
      bestCost = cost;
      best = current.script();
    }
  }
  co_return best;
}

/// Turns a winning run of bare keys into a script as a person plays: go to a place, wait, react.
/// It searches for about `effort` steps, and what it returns always wins.
Job<Script> rewriteAsPlayed(const Level& level, const Room& room, Script run, Effort effort, Seed seed) {
  Script script = withCastsAsPresses(run);
  const bool sameRun = co_await stillWins(level, room, script);
  if (!sameRun) script = run;
  script = co_await withoutLostLives(level, room, script);
  script = co_await withCues(level, room, script);
  co_return co_await eased(level, room, script, effort, seed);
}

/// A window wider than this is treated as having one edge, or none.
constexpr int kWidestToCentre = 120;
constexpr int kCentringPasses = 4;
/// Each move is judged by trying every line, so a very long script has only its first lines centred.
constexpr Effort kMostCentring = 1'000'000'000;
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
Job<Script> centred(const Level& level, const Room& room, Script script) {
  int cost = co_await timingCostOf(level, room, script);
  Effort spent = 0;
  for (int pass = 0; pass < kCentringPasses; ++pass) {
    const Script before = script;
    for (int index = 0; index < std::ssize(script.lines) && spent < kMostCentring; ++index) {
      if (measureOf(script.lines[index]).value_or(TimingUnit::Lateness) == TimingUnit::Lateness) continue;
      Job<TimingWindow> sweep = sweepLine(level, room, script, index, kWidestToCentre);
      const TimingWindow window = co_await sweep;
      spent += sweep.spent();
      for (int change = changeToMiddle(window); change != 0; change /= 2) {
        Script moved = script;
        moved.lines[index] = changedBy(script.lines[index], change);
        Job<int> costing = timingCostOf(level, room, moved, cost);
        const int movedCost = co_await costing;
        spent += costing.spent();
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

Job<Ease> easeOf(const Level& level, const Room& room, const Script& script) {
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

Job<std::optional<Tuned>> tune(const Level& level, Room room, Script script, Effort effort) {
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
  const bool bareKeys = std::ranges::count(script.lines, LineKind::Until, &ScriptLine::kind) == 0;
  tuned.after = tuned.before;
  // A rewriting can settle on a way that has no slack to give, so one that ends unfair starts again.
  const bool rewrites = bareKeys && !script.lines.empty();
  for (int attempt = 1; attempt <= (rewrites ? kRewritings : 1); ++attempt) {
    Script candidate = script;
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
