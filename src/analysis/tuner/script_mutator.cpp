#include "analysis/tuner/script_mutator.hpp"

#include <algorithm>
#include <utility>

#include "analysis/timing/script_decision.hpp"
#include "analysis/tuner/cues.hpp"
#include "analysis/tuner/improviser.hpp"

namespace echoes::analysis {
namespace {

using world::Key;

/// One try at changing a run.
class Mutation {
 public:
  Mutation(Course& course, const Rehearsal& run, base::Rng& rng)
      : course_(course), run_(run), rng_(rng), lines_(run.script().lines) {}

  void change(int index, const LineRoom& room) {
    const int last = std::min(index + rng_.below(1 + rng_.below(5)), run_.size() - 1);
    switch (rng_.below(21)) {
      case 0: replace(index, last, {}); break;
      case 1: takeOver(index, last); break;
      case 2: rekey(lines_[index]); break;
      case 3: recue(index); break;
      case 4: pauseBefore(index); break;
      case 5:
      case 6: moveFromEdge(lines_[index], room); break;
      case 7: shiftPlaces(index, last); break;
      case 8: nudge(index); break;
      case 9: holdOn(index); break;
      case 12: turnBackSooner(index); break;
      case 10:
      case 11: stopOnTheWay(index); break;
      default: improvise(index, rng_.oneIn(4) ? run_.size() : 6, 1 + rng_.below(1 + rng_.below(3)));
    }
    // A change seldom helps until something near it is changed to match.
    while (!lines_.empty() && rng_.oneIn(3))
      nudge(rng_.oneIn(2) ? index + rng_.between(-2, 4) : rng_.below(size()));
  }

  /// Makes some moves from the start of a line, and goes on from whichever of the next `reach` lines began
  /// most like the place that they lead to. A new cast often needs a new way to use it, so it may do so
  /// again.
  void improvise(int first, int reach, int times) {
    std::vector<world::Units> places;
    Improviser improviser(course_, run_.played(first).before, places, rng_);
    int next = first;
    for (int time = 0; time < times && next < run_.size(); ++time) {
      for (int old = time == 0 ? 0 : rng_.between(1, 4); old > 0 && next + 1 < run_.size(); --old)
        improviser.play(turnedToItsPlace(run_.line(next++), improviser.world()));
      const int end = std::min(next + reach, run_.size());
      places.clear();
      for (int index = std::max(next - 1, 0); index < end; ++index)
        places.push_back(run_.played(index).last.feet.x);
      for (int moves = rng_.between(rng_.oneIn(8) ? 0 : 1, 1 + rng_.below(4)); moves > 0; --moves)
        improviser.makeAMove();
      if (improviser.progress() == Course::Progress::Lost) return;
      next = lineMostLike(improviser.world(), next, std::min(end, run_.size() - 1));
      // An echo may need the time that the old way took.
      const world::Steps ahead = run_.played(next).before.clock - improviser.world().clock;
      if (ahead > 0 && rng_.oneIn(3)) improviser.play(ScriptLine::holdFor({}, ahead));
    }
    replace(first, next - 1, improviser.lines());
  }

  /// A walk that only passes the time stops a little beyond where the next one ends, and waits there instead.
  void turnBackSooner(int index) {
    if (index + 1 == run_.size() || !steers(lines_[index]) || lines_[index].kind == LineKind::Press) return;
    const world::Units from = run_.played(index).before.player.feet.x;
    const world::Units turn = run_.played(index).last.feet.x;
    const world::Units back = run_.played(index + 1).last.feet.x;
    if ((turn < from) != (turn < back)) return;
    const world::Units nearest = turn < from ? std::min(from, back) : std::max(from, back);
    const world::Units stop =
        pixelReached(from, nearest + (turn < from ? -1 : 1) * world::pixels(rng_.between(4, 48)));
    std::vector lines{ScriptLine::holdUntil(lines_[index].keys, {ConditionKind::X, std::max(stop, 0)})};
    if (!rng_.oneIn(3))
      lines.push_back(
          ScriptLine::holdFor({}, 1 + 2 * std::abs(turn - stop) / world::kRunSpeed / rng_.between(1, 2)));
    replace(index, index, lines);
  }

  /// Plays from the first line that was changed, turning each walk toward its place.
  [[nodiscard]] std::optional<Script> ifItWins() && {
    const int first =
        static_cast<int>(std::ranges::mismatch(lines_, run_.script().lines).in1 - lines_.begin());
    if (first >= std::min(size(), run_.size())) return std::nullopt;
    world::World world = run_.played(first).before;
    for (int index = first; index < size(); ++index) {
      lines_[index] = turnedToItsPlace(lines_[index], world);
      const Course::Progress progress = course_.play(lines_[index], world);
      if (progress == Course::Progress::Lost) break;
      if (progress == Course::Progress::GoesOn) continue;
      lines_.resize(index + 1);
      joinLikeLines();
      if (lines_ == run_.script().lines) break;
      return Script{std::move(lines_)};
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] int size() const { return static_cast<int>(lines_.size()); }

  void joinLikeLines() {
    for (int index = size() - 1; index > 0; --index) {
      ScriptLine& before = lines_[index - 1];
      const ScriptLine& line = lines_[index];
      if (before.kind != LineKind::For || line.kind != LineKind::For || before.keys != line.keys) continue;
      before.steps += line.steps;
      replace(index, index, {});
    }
  }

  [[nodiscard]] static ScriptLine turnedToItsPlace(ScriptLine line, const world::World& world) {
    if (line.kind != LineKind::Until || line.until.kind != ConditionKind::X || !steers(line)) return line;
    line.keys = line.keys.without({Key::Left, Key::Right});
    line.keys.add(line.until.position < world.player.feet.x ? Key::Left : Key::Right);
    return line;
  }

  [[nodiscard]] int lineMostLike(const world::World& world, int first, int last) {
    std::pair best(kAnyCost, last);
    for (int index = first; index <= last; ++index)
      best = std::min(best, std::pair(unlikeness(world, index) + rng_.below(48), index));
    return best.second;
  }

  /// In pixels, more or less.
  [[nodiscard]] int unlikeness(const world::World& world, int index) const {
    const world::World& other = run_.played(index).before;
    const ScriptLine& line = run_.line(index);
    // A walk gets to its place from anywhere on its floor.
    const bool walks = steers(line) && line.kind == LineKind::Until && !line.keys.has(Key::Jump);
    const world::Units apart = std::abs(world.player.feet.x - other.player.feet.x) / (walks ? 4 : 1) +
                               2 * std::abs(world.player.feet.y - other.player.feet.y);
    return apart / world::kUnitsPerPixel + (world.player.state == other.player.state ? 0 : 20) +
           200 * std::abs(world.casts - other.casts);
  }

  void replace(int first, int last, const std::vector<ScriptLine>& lines) {
    lines_.insert(lines_.erase(lines_.begin() + first, lines_.begin() + last + 1), lines.begin(),
                  lines.end());
  }

  /// One line takes over its neighbours, and ends as the last of them did.
  void takeOver(int first, int last) {
    replace(first, last, {{lines_[last].kind, lines_[first].keys, lines_[last].steps, lines_[last].until}});
  }

  void rekey(ScriptLine& line) {
    if (line.kind == LineKind::Respawn) return;
    const Key key = world::kAllKeys[rng_.below(4)];
    if (line.keys.has(key)) {
      line.keys.remove(key);
    } else if (key == Key::Jump || (key != Key::Down && !steers(line))) {
      line.keys.add(key);
    }
  }

  void recue(int index) {
    const std::vector<Cue> cues = cuesFor(course_, run_, index);
    if (cues.empty()) return;
    const Cue& cue = cues[rng_.below(static_cast<int>(cues.size()))];
    const bool splits = cue.sooner > 0 && rng_.oneIn(2);
    if (splits) {
      ScriptLine rest = lines_[index];
      if (rest.kind == LineKind::For) rest.steps = cue.sooner;
      if (rng_.oneIn(2)) rest.keys.remove(Key::Jump);
      replace(index, index, {cue.line, rest});
    } else {
      lines_[index] = cue.line;
    }
  }

  /// For a while, or until whatever would happen next.
  void pauseBefore(int index) {
    lines_.insert(lines_.begin() + index, ScriptLine::holdFor({}, rng_.between(4, 12 << rng_.below(5))));
    if (rng_.oneIn(2)) return;
    const std::vector<Cue> cues =
        cuesFrom(course_, run_.played(index).before, ScriptLine::holdFor({}, world::kRecordingSteps));
    if (!cues.empty()) lines_[index] = cues[rng_.below(static_cast<int>(cues.size()))].line;
  }

  /// A line that ends against a wall can go on for as long as it likes.
  void holdOn(int index) {
    if (lines_[index].kind != LineKind::Until) return;
    lines_[index] = ScriptLine::holdFor(lines_[index].keys, run_.played(index).steps + rng_.below(30));
  }

  /// Goes to a place at or short of the line's end, waits there, and perhaps goes on.
  void stopOnTheWay(int index) {
    const ScriptLine line = lines_[index];
    const PlayedLine& played = run_.played(index);
    const world::Units from = played.before.player.feet.x;
    const world::Units to = played.last.feet.x;
    if (!steers(line) || line.kind == LineKind::Press || from == to) return;
    const world::Units shortBy =
        rng_.below(1 + std::min(std::abs(to - from), world::kTileSize << rng_.below(4)));
    const world::Units stop = pixelReached(from, to + (to < from ? shortBy : -shortBy));
    const world::Steps idle = played.steps - std::abs(to - from) / world::kRunSpeed;
    std::vector lines{ScriptLine::holdUntil(line.keys, {ConditionKind::X, stop}),
                      ScriptLine::holdFor({}, std::max(idle, 0) + rng_.between(1, 12 << rng_.below(4)))};
    if (rng_.oneIn(2))
      lines.push_back(ScriptLine::holdUntil(line.keys, {ConditionKind::X, pixelReached(from, to)}));
    replace(index, index, lines);
  }

  void moveFromEdge(ScriptLine& line, const LineRoom& room) {
    if (!hasNumber(line)) return;
    const bool upward = room.below == room.above ? rng_.oneIn(2) : room.below < room.above;
    const int change = rng_.between(1, 4 << rng_.below(3));
    line = changedBy(line, upward ? change : std::max(-change, leastChange(line)));
  }

  /// A take-off and its landing, or a cast and its boarding, must move together.
  void shiftPlaces(int first, int last) {
    const int change = rng_.between(-16, 16);
    for (int index = first; index <= std::min(last + 2, size() - 1); ++index) {
      if (measureOf(lines_[index]) == TimingUnit::Pixels)
        lines_[index] = changedBy(lines_[index], std::max(change, leastChange(lines_[index])));
    }
  }

  void nudge(int index) {
    ScriptLine& line = lines_[std::clamp(index, 0, size() - 1)];
    const int most = 4 << rng_.below(5);
    if (hasNumber(line)) line = changedBy(line, std::max(rng_.between(-most, most), leastChange(line)));
  }

  Course& course_;
  const Rehearsal& run_;
  base::Rng& rng_;
  std::vector<ScriptLine> lines_;
};

}  // namespace

std::optional<Script> tryAChange(Course& course, const CostedScript& script, base::Rng& rng) {
  int index = rng.below(script.run.size());
  int total = 0;
  for (const LineRoom& line : script.lines) total += line.cost;
  if (!script.looksFair && total > 0 && !rng.oneIn(4)) {
    index = 0;
    for (int draw = rng.below(total); draw >= script.lines[index].cost; ++index)
      draw -= script.lines[index].cost;
    // The line to mend may be one that leads up to the tight one, or one that it leads to.
    const int away = rng.below(1 + rng.below(6));
    index = std::clamp(index + (rng.oneIn(3) ? away : -away), 0, script.run.size() - 1);
  }
  Mutation mutation(course, script.run, rng);
  mutation.change(index, script.lines[index]);
  return std::move(mutation).ifItWins();
}

std::optional<Script> tryACut(Course& course, const Rehearsal& run, base::Rng& rng) {
  Mutation mutation(course, run, rng);
  if (rng.oneIn(4)) {
    mutation.turnBackSooner(rng.below(run.size()));
  } else {
    mutation.improvise(rng.below(run.size()), 8 << rng.below(8), 1);
  }
  return std::move(mutation).ifItWins();
}

}  // namespace echoes::analysis
