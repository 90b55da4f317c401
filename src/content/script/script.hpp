#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/problem.hpp"
#include "world/keys.hpp"
#include "world/tiles.hpp"

namespace echoes::content {

enum class ConditionKind : std::uint8_t {
  X,
  Y,
  Peak,
  Grounded,
  Airborne,
  Riding,
  EchoHolds,
  DoorOpens,
  DoorCloses,
  Cleared,
  ShadowAppears,
  InMist,
  OutOfMist,
  EchoBlinks,
  Lit,
  Dark,
  IceMelts,
  IceFreezes,
  Woken,
};

/// How each `ConditionKind` is written, in its order. N stands for a number and A for a door's letter.
inline constexpr auto kConditionPhrases = std::to_array<std::string_view>(
    {"x is N", "y is N", "peak", "grounded", "airborne", "riding", "echo holds", "door A opens",
     "door A closes", "cleared", "shadow appears", "in mist", "out of mist", "echo blinks", "lit", "dark",
     "ice melts", "ice freezes", "woken"});

/// What an `until` line waits for.
struct Condition {
  ConditionKind kind = ConditionKind::Cleared;
  /// For `x is` and `y is`. In units, though a script's text has pixels.
  world::Units position = 0;
  /// For a door.
  world::Letter letter = world::Letter::A;

  bool operator==(const Condition&) const = default;
};

enum class LineKind : std::uint8_t { For, Until, Press, Respawn };

struct ScriptLine {
  LineKind kind = LineKind::For;
  /// None is `wait`.
  world::Keys keys;
  /// The length of a `For` line. A `Press` always takes one step.
  world::Steps steps = 0;
  Condition until;
  /// An `Until` line goes on for this many steps after its condition is met, as a slow hand would.
  /// It prints as a `for` line of its own.
  world::Steps late = 0;
  /// Its line in the file that it was read from, or 0. Equality ignores it.
  int sourceLine = 0;

  [[nodiscard]] static ScriptLine holdFor(world::Keys keys, world::Steps steps) {
    return {LineKind::For, keys, steps};
  }
  [[nodiscard]] static ScriptLine holdUntil(world::Keys keys, Condition until) {
    return {LineKind::Until, keys, 0, until};
  }
  [[nodiscard]] static ScriptLine press(world::Keys keys) { return {LineKind::Press, keys}; }
  [[nodiscard]] static ScriptLine respawn() { return {LineKind::Respawn}; }

  [[nodiscard]] bool namesAPlace() const {
    return kind == LineKind::Until && (until.kind == ConditionKind::X || until.kind == ConditionKind::Y);
  }
  bool operator==(const ScriptLine& other) const {
    return kind == other.kind && keys == other.keys && steps == other.steps && until == other.until &&
           late == other.late;
  }
};

/// The one language of solutions, the solver's output, replays and bug reports.
struct Script {
  std::vector<ScriptLine> lines;

  bool operator==(const Script&) const = default;
};

[[nodiscard]] Parsed<Script> parseScript(std::string_view bytes);
/// For text that `decodeText` has already read.
[[nodiscard]] Parsed<Script> parseScript(std::u32string_view text);

[[nodiscard]] std::string printCondition(Condition condition);
/// With no newline at its end.
[[nodiscard]] std::string printLine(const ScriptLine& line);
/// Every line ends in a newline.
[[nodiscard]] std::string printScript(const Script& script);
/// Exact, and with no needless digits: "56", "136.25".
[[nodiscard]] std::string printPixels(world::Units length);

/// A script that plays these keys, one entry a step, with a line for each run of the same keys.
[[nodiscard]] Script scriptOfKeys(std::span<const world::Keys> steps);
/// Adds one step, lengthening the last line if it can.
void appendStep(Script& script, world::Keys keys);

}  // namespace echoes::content
