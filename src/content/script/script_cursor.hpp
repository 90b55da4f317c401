#pragma once

#include <cstdint>
#include <span>

#include "content/script/script.hpp"
#include "world/events.hpp"
#include "world/world.hpp"

namespace echoes::content {

/// How long an `until` line waits for its condition.
inline constexpr world::Steps kConditionPatience = 60 * world::kStepsPerSecond;
/// How long a script plays: two hours.
inline constexpr world::Steps kMaxScriptSteps = 2 * 60 * 60 * world::kStepsPerSecond;

/// Why a script stopped.
enum class Ending : std::uint8_t { NotYet, Cleared, Died, OutOfLines, ConditionNotMet, OutOfTime };

/// What a script does next.
struct ScriptStep {
  enum class Kind : std::uint8_t { Step, Respawn, End };

  Kind kind = Kind::End;
  /// For a step.
  world::Keys keys;
};

/// Whether a condition is met, for a line that began with the player's feet at `from`.
[[nodiscard]] bool isMet(Condition condition, const world::Level& level, const world::World& world,
                         world::Point from);

/// A place in a script. It is small and holds no memory; copy it with its world to branch a run.
/// It only looks at the script's lines, which must outlive it.
class ScriptCursor {
 public:
  explicit ScriptCursor(std::span<const ScriptLine> lines) : lines_(lines) {}
  explicit ScriptCursor(const Script& script, world::Steps mostSteps = kMaxScriptSteps)
      : lines_(script.lines), mostSteps_(mostSteps) {}
  explicit ScriptCursor(Script&&, world::Steps = 0) = delete;

  /// What to do to this world now. Do it before asking again.
  [[nodiscard]] ScriptStep next(const world::Level& level, const world::World& world);

  /// Plays one step, after any respawns that come before it. False, with no step, once it has ended.
  bool advance(const world::Level& level, world::World& world, world::Events& events);

  /// The same place in other lines: an edited copy of the script.
  [[nodiscard]] ScriptCursor over(std::span<const ScriptLine> lines) const {
    ScriptCursor moved = *this;
    moved.lines_ = lines;
    return moved;
  }

  [[nodiscard]] Ending ending() const { return ending_; }
  /// The index of the line that gave the last move, or at which it ended; -1 if there is none.
  [[nodiscard]] int line() const { return line_; }
  [[nodiscard]] const ScriptLine& currentLine() const { return lines_[line_]; }
  /// The steps given by that line: 1 after its first.
  [[nodiscard]] world::Steps stepsInLine() const { return stepsInLine_; }
  /// The steps given in all.
  [[nodiscard]] world::Steps steps() const { return steps_; }

 private:
  [[nodiscard]] bool lineIsDone(const world::Level& level, const world::World& world);
  [[nodiscard]] ScriptStep end(Ending why);

  static constexpr world::Steps kNotMet = -1;

  std::span<const ScriptLine> lines_;
  world::Steps mostSteps_ = kMaxScriptSteps;
  int line_ = -1;
  world::Steps stepsInLine_ = 0;
  world::Steps steps_ = 0;
  /// The value of `stepsInLine_` when the line's condition was met.
  world::Steps metAt_ = kNotMet;
  world::Point lineStart_;
  Ending ending_ = Ending::NotYet;
};

}  // namespace echoes::content
