#include "analysis/tuner/script_cost.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "analysis/timing/timing_window.hpp"
#include "analysis/timing/unsteady_hand.hpp"

namespace echoes::analysis {
namespace {

/// How far each probe goes, in fifteenths of the room that is wanted. The last but one is just fair.
constexpr std::array kProbes{1, 2, 4, 6, 9, 12, 15};
constexpr int kAllProbes = kProbes.size();
/// By the probes that win. It falls ever more slowly, so two near edges are better than one that touches.
constexpr std::array<int, kAllProbes + 1> kCostOfSide{100, 84, 68, 50, 32, 18, 3, 0};
/// Of an unsteady try.
constexpr int kCostOfALoss = 7;
/// Above this, the lines alone say enough about a script.
constexpr int kWorthShaking = 130;

/// On top of its sides' costs, so that a line is never left just short for the sake of a plainer script.
constexpr int kCostOfUnfairness = 60;
constexpr int kShakenTries = 30;

/// Plays a run with one of its lines changed.
class LineProbe {
 public:
  LineProbe(Course& course, const Rehearsal& run, int index)
      : course_(course),
        run_(run),
        index_(index),
        hurried_(run.played(index).hurried),
        fair_(hurried_ ? stepsToRun(fairWidthIn(course.room())) : fairWidthIn(course.room())),
        least_(hurried_ ? 0 : leastChange(run.line(index))) {}

  [[nodiscard]] bool isDecision() const {
    const ScriptLine& line = run_.line(index_);
    return measureOf(line) && (index_ + 1 < run_.size() || line.kind != LineKind::Until);
  }

  [[nodiscard]] LineRoom room(LineRoom guess) const {
    if (!isDecision()) return {kAllProbes, kAllProbes};
    const int width = fair_ * 5 / 4;
    const int down = std::max(-width / 2, least_);
    const int up = width + down;
    LineRoom room{probesWon(down, guess.below), probesWon(up, guess.above)};
    const int below = reachOf(down, room.below);
    const int above = reachOf(up, room.above);
    // The edges may lie anywhere short of the probes that lost.
    const int most = reachOf(up, room.above + 1) - reachOf(down, room.below + 1) - 1;
    room.looksFair = most >= fair_ && widensToFair(below, above);
    room.cost = kCostOfSide[room.below] + kCostOfSide[room.above] * (down == 0 ? 3 : 2) / 2 +
                (room.looksFair ? 0 : kCostOfUnfairness);
    return room;
  }

  /// The change that would bring it clear of its one near edge, or 0.
  [[nodiscard]] int changeFromEdge() const {
    const int half = fair_ / 2;
    if (!isDecision() || hurried_ || !hasNumber(run_.line(index_))) return 0;
    const bool low = least_ <= -half && !wins(-half);
    if (low == !wins(half)) return 0;
    const int toward = low ? -1 : 1;
    int reach = wins(toward * half / 2) ? half / 2 : 0;
    if (wins(toward * (reach + half / 4))) reach += half / 4;
    const int away = std::max(-toward * (half + 1 - reach), least_);
    return wins(std::max(away - toward * half / 2, least_)) ? away : away / 2;
  }

  /// Given that all between these changes win.
  [[nodiscard]] bool widensToFair(int below, int above) const {
    const auto isFair = [&] { return above - below + 1 >= fair_; };
    while (!isFair() && below > std::max(least_, -fair_ / 2) && wins(below - 1)) --below;
    while (!isFair() && wins(above + 1)) ++above;
    while (!isFair() && below > least_ && below <= -fair_ / 2 && wins(below - 1)) --below;
    return isFair();
  }

 private:
  [[nodiscard]] static int reachOf(int wanted, int probe) {
    if (probe == 0) return 0;
    const int share = probe > kAllProbes ? kProbes.back() + 1 : kProbes[probe - 1];
    const int reach = (std::abs(wanted) * share + kProbes.back() - 1) / kProbes.back();
    return wanted > 0 ? reach : -reach - (wanted == 0 && probe > kAllProbes ? 1 : 0);
  }

  [[nodiscard]] bool wins(int change) const {
    ScriptLine line = run_.line(index_);
    line.late = hurried_ ? change : 0;
    return run_.winsWith(course_, index_, hurried_ ? line : changedBy(line, change));
  }

  [[nodiscard]] int probesWon(int wanted, int guess) const {
    if (wanted == 0) return kAllProbes;
    int winning = 0;
    int losing = kAllProbes + 1;
    const auto ask = [&](int probe) {
      if (winning < probe && probe < losing) (wins(reachOf(wanted, probe)) ? winning : losing) = probe;
    };
    ask(guess);
    ask(guess + 1);
    while (losing > winning + 1) ask((winning + losing) / 2);
    return winning;
  }

  Course& course_;
  const Rehearsal& run_;
  int index_;
  bool hurried_;
  int fair_;
  int least_;
};

/// What each line had in the other script, where they begin or end alike.
std::vector<std::optional<LineRoom>> roomsBefore(const Rehearsal& run, const CostedScript* like) {
  std::vector<std::optional<LineRoom>> rooms(run.size());
  if (like == nullptr) return rooms;
  const int shift = like->run.size() - run.size();
  int first = 0;
  for (; first < std::min(run.size(), like->run.size()) && run.line(first) == like->run.line(first); ++first)
    rooms[first] = like->lines[first];
  for (int index = run.size() - 1; index >= first && index + shift >= first; --index) {
    if (run.line(index) == like->run.line(index + shift)) rooms[index] = like->lines[index + shift];
  }
  return rooms;
}

/// It stops counting past `most`. The ember asks for no steady hand.
Job<int> shakenLosses(Course& course, const Script& script, int first, int tries, int most) {
  int losses = 0;
  for (int attempt = 0; attempt < tries && losses <= most && !course.room().needsEmber(); ++attempt) {
    const Script shaken = scriptOf({wobblesOf(script, first + attempt)}, script);
    world::World world = course.start();
    losses += course.wins(shaken.lines, world) ? 0 : 1;
    co_yield course.news();
  }
  co_return losses;
}

/// It had room to spare, and is not beside a new line.
bool isLikelyStillEasy(const std::vector<std::optional<LineRoom>>& before, int index) {
  const auto isOld = [&](int other) {
    return other < 0 || other >= std::ssize(before) || before[other].has_value();
  };
  return isOld(index - 1) && isOld(index) && isOld(index + 1) &&
         before[index]->cost <= kCostOfSide[kAllProbes - 1];
}

Job<std::optional<CostedScript>> probedCostOf(Course& course, Rehearsal run, int limit,
                                              const CostedScript* like, base::Rng* sampler) {
  const int clutter = clutterOf(run);
  const std::vector<std::optional<LineRoom>> before = roomsBefore(run, like);
  // New lines first, and then the tightest: most changes are seen to be no good after a line or two.
  std::vector<int> order(before.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int index) {
    return std::pair(before[index] ? -before[index]->cost : -kAnyCost, -index);
  });
  const auto hopedFor = [&](int index) { return before[index] ? before[index]->cost * 2 / 3 : 0; };
  int timing = 0;
  for (const int index : order) timing += hopedFor(index);
  const auto isTooDear = [&] {
    return clutter + timing + (timing > kWorthShaking ? kShakenTries * kCostOfALoss : 0) > limit;
  };

  std::vector<LineRoom> lines(before.size());
  for (const int index : order) {
    if (isTooDear()) co_return std::nullopt;
    if (sampler != nullptr && isLikelyStillEasy(before, index) && !sampler->oneIn(8)) {
      lines[index] = *before[index];
      continue;
    }
    lines[index] =
        LineProbe(course, run, index).room(before[index].value_or(LineRoom{kAllProbes, kAllProbes}));
    timing += lines[index].cost - hopedFor(index);
    co_yield course.news();
  }
  int losses = kShakenTries;
  if (timing <= kWorthShaking)
    losses = co_await shakenLosses(course, run.script(), course.firstTry(), kShakenTries,
                                   (limit - clutter - timing) / kCostOfALoss);
  timing += losses * kCostOfALoss;
  if (clutter + timing > limit) co_return std::nullopt;
  const bool looksFair = losses <= kShakenTries / 6 && std::ranges::all_of(lines, &LineRoom::looksFair);
  co_return CostedScript{std::move(run), std::move(lines), timing, clutter, looksFair};
}

}  // namespace

int clutterOf(const Rehearsal& run) {
  int clutter = run.steps() / 30 + 3 * run.walked() / (2 * world::kTileSize);
  for (int index = 0; index < run.size(); ++index) {
    const ScriptLine& line = run.line(index);
    clutter += 6 + 2 * std::popcount(line.keys.bits()) + 5 * run.played(index).jumps;
    // Nobody counts steps while running.
    if (line.kind == LineKind::For && steers(line)) clutter += 8;
    if (line.kind == LineKind::Until && line.until.kind == ConditionKind::Y) clutter += 8;
    if (line.keys.has(world::Key::Cast) && line.kind != LineKind::Press) clutter += 100;
  }
  return clutter;
}

Job<std::optional<CostedScript>> costOf(Course& course, Rehearsal run, int limit, const CostedScript* like) {
  return probedCostOf(course, std::move(run), limit, like, nullptr);
}

Job<std::optional<CostedScript>> roughCostOf(Course& course, Rehearsal run, int limit,
                                             const CostedScript& like, base::Rng& rng) {
  return probedCostOf(course, std::move(run), limit, &like, &rng);
}

Rehearsal withNewLinesEased(Course& course, Rehearsal run, const CostedScript& like) {
  const std::vector<std::optional<LineRoom>> before = roomsBefore(run, &like);
  // Moving a number is a change of its own, and this would undo it.
  if (run.size() == like.run.size() && std::ranges::equal(run.script().lines, like.run.script().lines, {},
                                                          &ScriptLine::keys, &ScriptLine::keys))
    return run;
  for (int index = 0; index < run.size() && index < std::ssize(before); ++index) {
    const int change = before[index] ? 0 : LineProbe(course, run, index).changeFromEdge();
    if (change == 0) continue;
    Script moved = run.script();
    moved.lines[index] = changedBy(moved.lines[index], change);
    if (Rehearsal eased(course, std::move(moved)); eased.won()) run = std::move(eased);
  }
  return run;
}

Job<bool> bearsScrutiny(Course& course, const Rehearsal& run) {
  constexpr int kTries = 80;
  constexpr int kMostLosses = 13;
  for (int index = run.size() - 1; index >= 0; --index) {
    const LineProbe probe(course, run, index);
    if (probe.isDecision() && !probe.widensToFair(0, 0)) co_return false;
    co_yield course.news();
  }
  const int losses = co_await shakenLosses(course, run.script(), course.firstTry(), kTries, kMostLosses);
  if (losses <= kMostLosses / 2 || losses > kMostLosses) co_return losses <= kMostLosses;
  // Too near to tell from a few, so it takes the audit's own tries.
  constexpr int kMostFairLosses = kUnsteadyTries - kFairUnsteadyWins;
  const int ofAll = co_await shakenLosses(course, run.script(), 0, kUnsteadyTries, kMostFairLosses);
  co_return ofAll <= kMostFairLosses;
}

}  // namespace echoes::analysis
