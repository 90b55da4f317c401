#pragma once

#include <cstdint>
#include <cstdlib>
#include <limits>
#include <vector>

#include "analysis/solver/task.hpp"
#include "content/script/script_cursor.hpp"
#include "world/step.hpp"

namespace echoes::analysis {

inline constexpr int kAnyCasts = std::numeric_limits<int>::max();

/// Along rows and columns.
[[nodiscard]] inline int tilesBetween(world::Cell one, world::Cell other) {
  return std::abs(one.column - other.column) + std::abs(one.row - other.row);
}

/// A stretch of a level, and what counts as winning it.
struct Course {
  const world::Level* level = nullptr;
  Task task;
  /// A run that takes the ember has lost.
  bool shunsEmber = false;

  /// From the start to the goal, with any number of casts.
  [[nodiscard]] static Course through(const world::Level& level) {
    return {&level, {level.start(), kAnyCasts}};
  }
  [[nodiscard]] bool isWonIn(const world::World& world) const {
    return task.isWonIn(world) && !(shunsEmber && world.ember);
  }
};

/// A script part way through a course. Copy it to branch the run. Its level and lines must outlive it.
class Playback {
 public:
  Playback(const Course& course, const content::Script& script)
      : course_(course), lines_(script.lines), cursor_(script), world_(course.task.startingWorld()) {}
  Playback(const Course&, content::Script&&) = delete;

  /// Goes on in an edited copy of the script.
  void follow(const content::Script& script) {
    lines_ = script.lines;
    cursor_ = cursor_.over(lines_);
  }

  /// Plays one step. False, with no step, once the run has won, ended or come to rest for good.
  bool advance(world::Events& events) {
    if (won() || stuck_ || !cursor_.advance(*course_.level, world_, events)) return false;
    if (cursor_.stepsInLine() % kRestSpacing == 0) lookForRest();
    return true;
  }
  /// Plays on to just before a line's first step. False if the run ends sooner.
  bool advanceToLine(int index);
  /// Plays to the end, and returns the steps that it took.
  Effort finish();

  [[nodiscard]] bool won() const { return course_.isWonIn(world_); }
  /// Nothing moves any more, so the line's condition will never be met.
  [[nodiscard]] bool stuck() const { return stuck_ || cursor_.ending() == content::Ending::ConditionNotMet; }
  [[nodiscard]] const content::ScriptCursor& cursor() const { return cursor_; }
  [[nodiscard]] const world::World& world() const { return world_; }
  /// For asking what would have happened in another world.
  [[nodiscard]] world::World& world() { return world_; }

 private:
  static constexpr world::Steps kRestSpacing = 8;

  void lookForRest();

  Course course_;
  std::span<const content::ScriptLine> lines_;
  content::ScriptCursor cursor_;
  world::Player resting_;
  world::Steps restingFor_ = 0;
  bool stuck_ = false;
  world::World world_;
};

/// What came of playing a script from the start of a course.
struct ScriptRun {
  bool won = false;
  int casts = 0;
  bool ember = false;
  /// The keys of each step.
  Route keys;
  /// The lines played, with the last cut short so that they stop where the run did.
  content::Script played;
  /// The player's feet at the start and after each step.
  std::vector<world::Point> path;

  [[nodiscard]] Effort steps() const { return std::ssize(keys); }
};

[[nodiscard]] ScriptRun play(const Course& course, const content::Script& script);

}  // namespace echoes::analysis
