#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "analysis/route.hpp"

/// Plays scripts a line at a time, so that a search can go on from the middle of one.
namespace echoes::analysis {

/// A room to be won from a given world. It counts the steps that are played on it.
class Course {
 public:
  enum class Progress : std::uint8_t { GoesOn, Won, Lost };

  /// The level must outlive it. Most lost tries end in a wait that only an echo's fading could end, so it
  /// gives up on such a wait, unless the known `win` has one.
  Course(const Level& level, Room room, const world::World& start, const Script& win);

  [[nodiscard]] const Level& level() const { return *level_; }
  [[nodiscard]] const Room& room() const { return room_; }
  [[nodiscard]] const world::World& start() const { return start_; }

  /// Calls `watch` with the events of each step.
  template <typename Watch>
  Progress play(const ScriptLine& line, world::World& world, Watch watch);
  Progress play(const ScriptLine& line, world::World& world) {
    return play(line, world, [](const world::Events& /*events*/) {});
  }
  [[nodiscard]] bool wins(std::span<const ScriptLine> lines, world::World& world);

  /// The first of the unsteady tries by which scripts are judged. A search that kept to the same few would
  /// learn them.
  [[nodiscard]] int firstTry() const { return firstTry_; }
  void takeOtherTries(int first) { firstTry_ = first; }

  /// The steps played so far.
  [[nodiscard]] Effort spent() const { return spent_; }
  /// Those played since this was last asked, for a job to report.
  [[nodiscard]] Effort news() { return spent_ - std::exchange(reported_, spent_); }

 private:
  static constexpr world::Steps kRestSpacing = 6;
  /// Starting a line takes about as long as so many steps, and counting it bounds a search that plays none.
  static constexpr Effort kCostOfALine = 3;

  [[nodiscard]] bool waitsInVain(const ScriptLine& line, const world::World& world) const;

  const Level* level_;
  Room room_;
  world::World start_;
  world::Events events_;
  bool patient_ = false;
  int firstTry_ = 0;
  Effort spent_ = 0;
  Effort reported_ = 0;
};

template <typename Watch>
Course::Progress Course::play(const ScriptLine& line, world::World& world, Watch watch) {
  spent_ += kCostOfALine;
  if (line.kind == LineKind::Respawn && world.player.state != world::State::Cleared) {
    world = world::respawned(world);
    return Progress::GoesOn;
  }
  if (world.over()) return Progress::Lost;
  content::ScriptCursor cursor({&line, 1});
  world::Player resting = world.player;
  world::Steps inVain = 0;
  while (cursor.advance(*level_, world, events_)) {
    ++spent_;
    watch(events_);
    if (room_.isWonIn(world)) return Progress::Won;
    if (cursor.steps() % kRestSpacing != 0) continue;
    const bool still = std::exchange(resting, world.player) == world.player;
    inVain = still && waitsInVain(line, world) ? inVain + kRestSpacing : 0;
    if (inVain > line.late + kRestSpacing) return Progress::Lost;
  }
  return cursor.ending() == content::Ending::ConditionNotMet ? Progress::Lost : Progress::GoesOn;
}

/// What a line did.
struct PlayedLine {
  /// The world as it began.
  world::World before;
  world::Player last;
  world::Steps steps = 0;
  /// Sideways, with a key held.
  world::Units walked = 0;
  int jumps = 0;
  /// It ends on a place that the player passes faster than at a run.
  bool hurried = false;
};

/// A script, played once.
class Rehearsal {
 public:
  /// The lines that are not reached are dropped.
  Rehearsal(Course& course, Script script);

  [[nodiscard]] const Script& script() const { return script_; }
  [[nodiscard]] int size() const { return static_cast<int>(played_.size()); }
  [[nodiscard]] const ScriptLine& line(int index) const { return script_.lines[index]; }
  [[nodiscard]] const PlayedLine& played(int index) const { return played_[index]; }
  [[nodiscard]] bool won() const { return won_; }
  [[nodiscard]] world::Steps steps() const { return steps_; }
  [[nodiscard]] world::Units walked() const { return walked_; }

  /// Whether it would win with this in place of a line.
  [[nodiscard]] bool winsWith(Course& course, int index, const ScriptLine& line) const;

 private:
  void nameTheEnd();

  Script script_;
  std::vector<PlayedLine> played_;
  world::Steps steps_ = 0;
  world::Units walked_ = 0;
  bool won_ = false;
};

[[nodiscard]] inline bool steers(const ScriptLine& line) {
  return line.keys.hasAny({world::Key::Left, world::Key::Right});
}

/// The whole pixel that a move from `from` to `to` passed last.
[[nodiscard]] inline world::Units pixelReached(world::Units from, world::Units to) {
  return world::pixels((to + (to < from ? world::kUnitsPerPixel - 1 : 0)) / world::kUnitsPerPixel);
}

}  // namespace echoes::analysis
