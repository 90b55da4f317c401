#include "analysis/tuner/tuner.hpp"

#include <algorithm>
#include <utility>

#include "analysis/solver/route_shortener.hpp"
#include "analysis/solver/solver.hpp"
#include "analysis/timing/unsteady_hand.hpp"
#include "analysis/tuner/centring.hpp"
#include "analysis/tuner/cues.hpp"
#include "analysis/tuner/planner.hpp"
#include "analysis/tuner/rewriter.hpp"

namespace echoes::analysis {
namespace {

/// A step of the solver's takes as long as so many of a script's.
constexpr Effort kCostOfASearchedStep = 3;
/// Fairness comes before speed: a room that is not yet fair is begun again, up to so many steps in all.
constexpr Effort kStepsForAHardRoom = 10 * kTuningSteps;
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

/// Keeps the fairest of the scripts that it is shown or finds.
class FairScriptSearch {
 public:
  /// The audit does not count it a loss when a mistimed try takes the ember, but the script as written must
  /// not, unless it did before.
  FairScriptSearch(const Level& level, const Room& room, Tuned tuned, bool tookEmber)
      : room_(room),
        course_(level, tookEmber ? room : withEmberLeft(room), room.freshWorld(), tuned.script),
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
    // Whoever gives less than the usual effort wants a quick answer.
    const Effort most = tuning.effort < kTuningSteps ? 0 : std::max(tuning.effort, kStepsForAHardRoom);
    Planner planner(course_, cued, 1);
    bool fair = co_await rewriteUntilFair(cued, planner, std::min(tuning.effort, kTuningSteps));
    while (!fair && spent() < most) fair = co_await rewriteUntilFair(cued, planner, kTuningSteps);
    co_return tuned_;
  }

 private:
  static Room withEmberLeft(Room room) {
    room.ember = content::EmberRule::MustLeave;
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

  /// The planner's if it has one, since the solver's is as likely to be tight as the last.
  Job<std::optional<Script>> anotherWay(Planner& planner, Effort effort, Seed seed) {
    const std::optional<Script> planned = co_await planner.nextWin(effort / 8);
    if (planned) co_return planned;
    Job<std::optional<Script>> search =
        solvedRun(course_.level(), course_.room(), effort / 10 / kCostOfASearchedStep, seed);
    const std::optional<Script> run = co_await search;
    spentElsewhere_ += kCostOfASearchedStep * search.spent();
    if (!run) co_return std::nullopt;
    co_return co_await withCues(course_, *run);
  }

  /// A script that has only just become fair still has the leavings of the search in it.
  Job<CostedScript> polished(CostedScript script, Effort effort) {
    constexpr int kWorthAnotherRound = 10;
    // A room that is already late may as well be plain.
    const Effort end = spent() > effort ? spent() + effort / 2 : effort - effort / 5;
    script = co_await withoutNeedlessKeys(course_, std::move(script));
    for (int gain = kWorthAnotherRound; gain >= kWorthAnotherRound && spent() < end;) {
      const Rewriting rewriting{effort / 16, nextRound()};
      std::optional<CostedScript> plainer = co_await rewrite(course_, script.run.script(), rewriting);
      if (!plainer || !plainer->looksFair || plainer->cost() >= script.cost()) break;
      gain = script.clutter - plainer->clutter;
      script = co_await withoutNeedlessKeys(course_, std::move(*plainer));
    }
    co_return script;
  }

  /// As `consider`, for one that looks fair.
  Job<bool> considerPolished(CostedScript script, Effort effort) {
    const CostedScript plain = co_await polished(script, effort);
    const bool fair = co_await consider(plain.run.script());
    if (fair || plain.run.script() == script.run.script()) co_return fair;
    co_return co_await consider(script.run.script());
  }

  Seed nextRound() { return static_cast<Seed>(++rounds_); }

  /// A way of winning may have no slack to give, so between rounds of work on the best so far it tries
  /// others.
  Job<bool> rewriteUntilFair(Script given, Planner& planner, Effort effort) {
    const Effort end = spent() + effort - effort / 10;
    std::optional<CostedScript> best;
    for (int turn = 0; spent() < end || turn == 0; ++turn) {
      const Seed seed = nextRound();
      const bool newWay = turn % (best && best->timing < kPromising ? 3 : 2) == 1;
      std::optional<Script> start = best ? best->run.script() : given;
      if (newWay) start = co_await anotherWay(planner, effort, seed);
      if (!start) continue;
      course_.takeOtherTries(rounds_ * kTriesApart % kUnsteadyTries);
      const Rewriting rewriting{effort / (turn == 0 ? 7 : 12), seed};
      std::optional<CostedScript> found = co_await rewrite(course_, *start, rewriting);
      if (!found) continue;
      if (found->looksFair) {
        const bool fair = co_await considerPolished(*found, effort);
        if (fair) co_return true;
      }
      planner.learnFrom(found->run);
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
  int rounds_ = 0;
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
  // The audit asks as much of a room's script that takes the ember in passing as of any other.
  const bool forEmber = run.world.ember && (room.needsEmber() || room.number == 0);
  room.ember = forEmber ? content::EmberRule::MustTake : content::EmberRule::Either;
  script.lines.resize(run.line + 1);
  const Ease ease = co_await easeOf(level, room, script);
  const Tuned untouched{script, forEmber, ease, ease};
  if (script.lines.empty()) co_return untouched;
  FairScriptSearch search(level, room, untouched, run.world.ember);
  co_return co_await search.run(tuning);
}

Job<std::optional<Script>> solvedRun(const Level& level, Room room, Effort effort, Seed seed) {
  const SearchResult found = co_await solve(level, room, {effort, seed});
  if (!found.route) co_return std::nullopt;
  const Route route = co_await shorten(level, room, *found.route, effort / 4);
  co_return content::scriptOfKeys(route);
}

}  // namespace echoes::analysis
