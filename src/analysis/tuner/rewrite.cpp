#include "analysis/tuner/rewrite.hpp"

#include <algorithm>
#include <bit>

#include "analysis/tuner/script_mutator.hpp"
#include "analysis/tuner/timing_cost.hpp"

namespace echoes::analysis {
namespace {

using content::LineKind;
using content::Script;
using content::ScriptLine;

base::Job<bool> stillWins(const world::Level& level, const Room& room, const Script& script) {
  ScriptPlayer run(level, room, script);
  co_yield run.finish();
  co_return run.won();
}

/// Takes out as much as it can before each `respawn`.
base::Job<Script> withoutLostLives(const world::Level& level, const Room& room, Script script) {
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
base::Job<Script> withCues(const world::Level& level, const Room& room, Script script) {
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
base::Job<Script> eased(const world::Level& level, const Room& room, Script script, Effort effort,
                        Seed seed) {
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
    base::Job<int> costing = timingCostOf(level, room, candidate.script(), limit);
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

}  // namespace

base::Job<Script> rewriteAsPlayed(const world::Level& level, const Room& room, Script run, Effort effort,
                                  Seed seed) {
  Script script = withCastsAsPresses(run);
  const bool sameRun = co_await stillWins(level, room, script);
  if (!sameRun) script = run;
  script = co_await withoutLostLives(level, room, script);
  script = co_await withCues(level, room, script);
  co_return co_await eased(level, room, script, effort, seed);
}

}  // namespace echoes::analysis
