#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/level/waystone_rooms.hpp"
#include "content/script/script_cursor.hpp"

namespace echoes::content {

/// A script part way through being played. Copy it to branch the run, which allocates nothing. The level
/// and the script must outlive it.
class ScriptPlayer {
 public:
  /// From any world, to the goal or to `endWaystone`.
  ScriptPlayer(const world::Level& level, const Script& script, const world::World& from,
               std::optional<world::Cell> endWaystone = {})
      : level_(&level), room_{from.checkpoint.cell, endWaystone}, cursor_(script), world_(from) {}
  /// A try at a room. It gives up as soon as nothing moves any more: most lost runs end leaning on a wall,
  /// and would otherwise lean for a minute.
  ScriptPlayer(const world::Level& level, const Room& room, const Script& script);
  ScriptPlayer(const world::Level&, Script&&, const world::World&, std::optional<world::Cell> = {}) = delete;
  ScriptPlayer(const world::Level&, const Room&, Script&&) = delete;

  /// Plays one step. False, with no step, once the run has won or ended.
  bool advance(world::Events& events) {
    if (won() || gaveUp_ || !cursor_.advance(*level_, world_, events)) return false;
    if (givesUpAtRest_ && cursor_.stepsInLine() % kRestSpacing == 0) lookForRest();
    return true;
  }
  /// Plays on to just before a line's first step. False if the run ends sooner.
  bool advanceToLine(int index);
  /// Plays to the end, and returns the steps that it took.
  world::Steps finish();
  /// Goes on in an edited copy of the script.
  void follow(const Script& script) { cursor_ = cursor_.over(script.lines); }

  [[nodiscard]] bool won() const { return room_.isWonIn(world_); }
  [[nodiscard]] Ending ending() const;
  [[nodiscard]] const ScriptCursor& cursor() const { return cursor_; }
  [[nodiscard]] const world::World& world() const { return world_; }
  /// For playing on in another world.
  [[nodiscard]] world::World& world() { return world_; }

 private:
  static constexpr world::Steps kRestSpacing = 8;

  void lookForRest();

  const world::Level* level_;
  /// Without its solution.
  Room room_;
  ScriptCursor cursor_;
  world::Player resting_;
  world::Steps restingFor_ = 0;
  bool givesUpAtRest_ = false;
  bool gaveUp_ = false;
  world::World world_;
};

enum class Outcome : std::uint8_t { Cleared, Dead, Unfinished };

[[nodiscard]] std::string_view nameOf(Outcome outcome);

/// What came of playing a script.
struct RunResult {
  Outcome outcome = Outcome::Unfinished;
  Ending ending = Ending::NotYet;
  /// The steps that the script played.
  world::Steps steps = 0;
  /// The index of the line at which it ended; -1 if none began.
  int line = -1;
  /// The world at the end, with its casts and ember.
  world::World world;
  /// The keys of each step.
  std::vector<world::Keys> keys;
  /// The player's feet at the start and after each step.
  std::vector<world::Point> path;

  [[nodiscard]] bool cleared() const { return outcome == Outcome::Cleared; }
};

struct RunOptions {
  /// A waystone that ends the run as cleared once it is lit: the end of a room.
  std::optional<world::Cell> endWaystone;
  /// Called after each step.
  std::function<void(const world::World&, const world::Events&)> onStep;
};

/// Plays a script from the level's start to its own end.
[[nodiscard]] RunResult runScript(const world::Level& level, const Script& script);
[[nodiscard]] RunResult runScript(const world::Level& level, const Script& script, const world::World& from,
                                  const RunOptions& options = {});
/// A try at a room: see `ScriptPlayer`. Winning it counts as cleared.
[[nodiscard]] RunResult runRoom(const world::Level& level, const Room& room, const Script& script);

/// For a person: "died at step 80, on line 3 (hold right until cleared)".
[[nodiscard]] std::string explain(const RunResult& result, const Script& script);

/// The number by which a person knows a line: its line in its file, or else in its script.
[[nodiscard]] inline int numberOfLine(const ScriptLine& line, int index) {
  return line.sourceLine > 0 ? line.sourceLine : index + 1;
}

/// The world's state hash, as 16 hex digits.
[[nodiscard]] std::string printHash(std::uint64_t hash);

/// The JSON object that `--trace` writes for the step just played, and a newline.
[[nodiscard]] std::string traceLine(const world::World& world, const world::Events& events);

}  // namespace echoes::content
