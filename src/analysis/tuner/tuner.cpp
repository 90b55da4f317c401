#include "analysis/tuner/tuner.hpp"

#include <algorithm>
#include <utility>

#include "analysis/solver/route_shortener.hpp"
#include "analysis/solver/solver.hpp"
#include "analysis/timing/unsteady_hand.hpp"
#include "analysis/tuner/centring.hpp"
#include "analysis/tuner/cues.hpp"
#include "analysis/tuner/rewriter.hpp"

namespace echoes::analysis {
namespace {

/// A step of the solver's takes as long as so many of a script's.
constexpr Effort kCostOfASearchedStep = 3;
constexpr int kTriesApart = 40;
/// A script whose timing costs less is worth more work than a new way of winning.
constexpr int kPromising = 100;
/// Walking so much more than is needed is a detour.
constexpr world::Units kDetour = 8 * world::kTileSize;

/// How near to fair: each of the two checks counts up to its own bar.
int meritOf(const Ease& ease) {
  int width = std::min(ease.tightest ? ease.tightest->slack() : kFairWidth, kFairWidth);
  if (ease.tightJump) width = std::min(width, ease.tightJump->width);
  return width * kFairUnsteadyWins + std::min(ease.steadyWins, kFairUnsteadyWins) * kFairWidth;
}

/// Whether it walks far and comes back, with no cast on the way nor in time to repeat the walk.
bool seemsToMakeADetour(const Rehearsal& run) {
  world::Steps sinceThen = world::kRecordingSteps;
  world::Units left = 0;
  world::Units right = 0;
  for (int index = run.size() - 1; index >= 0; --index) {
    const PlayedLine& played = run.played(index);
    if (run.line(index).keys.has(world::Key::Cast)) {
      sinceThen = left = right = 0;
    } else if (sinceThen >= world::kRecordingSteps) {
      (run.line(index).keys.has(world::Key::Left) ? left : right) += played.walked;
    }
    sinceThen += played.steps;
    if (std::min(left, right) >= kDetour) return true;
  }
  return false;
}

bool isFarWorse(const CostedScript& script, const std::optional<CostedScript>& best) {
  return best && 2 * script.timing > 3 * best->timing;
}

/// Keeps the fairest of the scripts that it is shown or finds.
class FairScriptSearch {
 public:
  /// The audit does not count it a loss when a mistimed try takes the ember, but the script as written must
  /// not.
  FairScriptSearch(const Level& level, const Room& room, Tuned tuned)
      : room_(room),
        course_(level, strictly(room), room.freshWorld(), tuned.script),
        tuned_(std::move(tuned)) {}

  Job<Tuned> run(Tuning tuning) {
    const Script written = tuned_.script;
    const bool byAPerson = !tuning.machineMade && !isBareKeys(written);
    if (byAPerson || tuning.effort == 0) co_await consider(written);
    if (tuning.effort == 0) co_return tuned_;
    if (byAPerson && tuned_.fair()) {
      co_await cutDetours();
      co_return tuned_;
    }
    mustReplace_ = !byAPerson;
    const Script cued = co_await withCues(course_, written);
    co_await rewriteUntilFair(cued, tuning.effort);
    co_return tuned_;
  }

 private:
  static Room strictly(Room room) {
    if (!room.needsEmber()) room.ember = content::EmberRule::MustLeave;
    return room;
  }

  [[nodiscard]] Effort spent() const { return course_.spent() + spentElsewhere_; }

  /// True if it is fair, and has been kept.
  Job<bool> consider(Script script) {
    const Script moved = co_await centred(course_, script);
    const bool fair = co_await keepIfFairer(moved);
    if (fair || moved == script) co_return fair;
    co_return co_await keepIfFairer(script);
  }

  Job<bool> keepIfFairer(Script candidate) {
    Job<Ease> measuring = easeOf(course_.level(), room_, candidate);
    const Ease ease = co_await measuring;
    spentElsewhere_ += 2 * measuring.spent();
    const bool fair = ease.fair(tuned_.ember);
    if (std::exchange(mustReplace_, false) || fair ||
        (!tuned_.fair() && meritOf(ease) >= meritOf(tuned_.after))) {
      tuned_.script = candidate;
      tuned_.after = ease;
    }
    co_return fair;
  }

  /// It leaves all the other lines of a person's fair script as they are.
  Job<bool> cutDetours() {
    constexpr int kMostDetours = 4;
    for (int cuts = 0; cuts < kMostDetours && seemsToMakeADetour(Rehearsal(course_, tuned_.script)); ++cuts) {
      const std::optional<Script> shorter = co_await withoutADetour(course_, tuned_.script, kDetour);
      if (!shorter) co_return false;
      const bool kept = co_await consider(*shorter);
      if (!kept) co_return false;
    }
    co_return true;
  }

  Job<std::optional<Script>> anotherWay(Effort effort, Seed seed) {
    Job<std::optional<Script>> search =
        solvedRun(course_.level(), course_.room(), effort / kCostOfASearchedStep, seed);
    const std::optional<Script> run = co_await search;
    spentElsewhere_ += kCostOfASearchedStep * search.spent();
    if (!run) co_return std::nullopt;
    co_return co_await withCues(course_, *run);
  }

  /// A way of winning may have no slack to give, so between rounds of work on the best so far it tries
  /// others, less often each time that one is far worse.
  Job<bool> rewriteUntilFair(Script given, Effort effort) {
    std::optional<CostedScript> best;
    int nextNewWay = 2;
    int newWaySpacing = 2;
    for (int round = 1; spent() < effort - effort / 10 || round == 1; ++round) {
      Script start = best ? best->run.script() : given;
      const bool newWay = round >= nextNewWay + (best && best->timing < kPromising ? 3 : 0);
      if (newWay) {
        const std::optional<Script> other = co_await anotherWay(effort / 10, round);
        start = other.value_or(given);
      }
      course_.takeOtherTries(round * kTriesApart % kUnsteadyTries);
      const Rewriting rewriting{effort / (round == 1 ? 7 : 12), static_cast<Seed>(round)};
      std::optional<CostedScript> found = co_await rewrite(course_, start, rewriting);
      if (!found) continue;
      if (found->looksFair) {
        const bool fair = co_await consider(found->run.script());
        if (fair) co_return true;
      }
      if (newWay) nextNewWay = round + (isFarWorse(*found, best) ? ++newWaySpacing : newWaySpacing);
      if (!newWay || !best || found->cost() < best->cost()) best = std::move(found);
    }
    if (!best) co_return false;
    co_return co_await consider(best->run.script());
  }

  Room room_;
  Course course_;
  Tuned tuned_;
  /// The script that it was given is no answer, however fair.
  bool mustReplace_ = false;
  Effort spentElsewhere_ = 0;
};

}  // namespace

bool Ease::fair(bool ember) const {
  const bool wide = !tightest || tightest->slack() >= (ember ? kFairEmberWidth : kFairWidth);
  return wide && !tightJump && (ember || steadyWins >= kFairUnsteadyWins);
}

Job<Ease> easeOf(const Level& level, const Room& room, const Script& script) {
  const std::vector<TimingWindow> windows = co_await sweepAll(level, room, script, 2 * kFairWidth);
  const std::vector<TightJump> jumps = co_await tightJumpsOf(level, room, script);
  const std::vector<FailedTry> failures = co_await playUnsteadily(level, room, script, kUnsteadyTries);
  Ease ease{.steadyWins = kUnsteadyTries - static_cast<int>(failures.size())};
  if (const TimingWindow* tightest = tightestOf(windows)) ease.tightest = *tightest;
  if (!jumps.empty()) ease.tightJump = jumps.front();
  co_return ease;
}

bool isBareKeys(const Script& script) {
  return std::ranges::count(script.lines, LineKind::Until, &ScriptLine::kind) == 0;
}

Job<std::optional<Tuned>> tune(const Level& level, Room room, Script script, Tuning tuning) {
  const RunResult run = runRoom(level, room, script);
  if (!run.cleared()) co_return std::nullopt;
  room.solution.reset();
  room.maxCasts = run.world.casts;
  room.ember = run.world.ember ? content::EmberRule::MustTake : content::EmberRule::Either;
  script.lines.resize(run.line + 1);
  const Ease ease = co_await easeOf(level, room, script);
  const Tuned untouched{script, run.world.ember, ease, ease};
  if (script.lines.empty()) co_return untouched;
  FairScriptSearch search(level, room, untouched);
  co_return co_await search.run(tuning);
}

Job<std::optional<Script>> solvedRun(const Level& level, Room room, Effort effort, Seed seed) {
  const SearchResult found = co_await solve(level, room, {effort, seed});
  if (!found.route) co_return std::nullopt;
  const Route route = co_await shorten(level, room, *found.route, effort / 4);
  co_return content::scriptOfKeys(route);
}

}  // namespace echoes::analysis
