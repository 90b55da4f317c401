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
