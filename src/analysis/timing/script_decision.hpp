#pragma once

#include <cstdint>
#include <optional>

#include "analysis/route.hpp"

/// A decision is any line of a script that a hand can get wrong: all but `respawn` and a `press` that casts.
namespace echoes::analysis {

/// What a decision's number measures.
enum class TimingUnit : std::uint8_t { Steps, Pixels, Lateness };

/// Nothing for a line that is no decision.
[[nodiscard]] inline std::optional<TimingUnit> measureOf(const ScriptLine& line) {
  if (line.kind == LineKind::Respawn) return std::nullopt;
  if (line.kind == LineKind::Press && line.keys.has(world::Key::Cast)) return std::nullopt;
  if (line.kind != LineKind::Until) return TimingUnit::Steps;
  const bool place = line.until.kind == ConditionKind::X || line.until.kind == ConditionKind::Y;
  return place ? TimingUnit::Pixels : TimingUnit::Lateness;
}

[[nodiscard]] inline bool hasNumber(const ScriptLine& line) {
  return measureOf(line).value_or(TimingUnit::Lateness) != TimingUnit::Lateness;
}

/// Whether a line that ends on a place passed it, on this last step, faster than at a run. So many pixels
/// then give less time than they seem to.
[[nodiscard]] inline bool isPassedInAHurry(const ScriptLine& line, world::Point from, world::Point to) {
  return measureOf(line) == TimingUnit::Pixels &&
         std::abs(line.until.kind == ConditionKind::X ? to.x - from.x : to.y - from.y) > world::kRunSpeed;
}

/// The steps in which a run covers so many pixels.
[[nodiscard]] constexpr world::Steps stepsToRun(int pixels) {
  return (world::pixels(pixels) + world::kRunSpeed - 1) / world::kRunSpeed;
}

/// The lowest change that means anything: a line lasts a step at least, and no event is answered early.
[[nodiscard]] inline int leastChange(const ScriptLine& line) {
  if (line.kind == LineKind::For) return line.steps > 1 ? 1 - line.steps : 0;
  return measureOf(line) == TimingUnit::Pixels ? -line.until.position / world::kUnitsPerPixel : 0;
}

/// A decision with its number moved by so many steps or pixels.
[[nodiscard]] inline ScriptLine changedBy(ScriptLine line, int change) {
  if (change == 0) return line;
  if (line.kind == LineKind::Press) {
    line.kind = LineKind::For;
    line.steps = 1;
  }
  switch (*measureOf(line)) {
    case TimingUnit::Steps: line.steps += change; break;
    case TimingUnit::Pixels: line.until.position += world::pixels(change); break;
    case TimingUnit::Lateness: line.late += change; break;
  }
  return line;
}

}  // namespace echoes::analysis
