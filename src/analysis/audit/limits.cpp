#include "analysis/audit/limits.hpp"

#include <algorithm>

namespace echoes::analysis {
namespace {

Effort longestPlayOf(const Script& script) {
  Effort steps = 0;
  for (const ScriptLine& line : script.lines)
    steps += line.kind == LineKind::Until ? content::kConditionPatience : std::max(line.steps, 1);
  return std::min<Effort>(steps, content::kMaxScriptSteps);
}

}  // namespace

std::optional<std::string> whyTooLargeToAudit(const content::LevelFile& file) {
  if (const auto waystones = std::ssize(file.grid.cellsOf(world::Tile::Waystone));
      waystones > kMostAuditedWaystones) {
    return tr("the level has {waystones} waystones, and an audit takes {most} at most",
              {{"waystones", waystones}, {"most", kMostAuditedWaystones}});
  }
  Effort steps = 0;
  if (file.solution) steps += longestPlayOf(*file.solution);
  if (file.emberSolution) steps += longestPlayOf(*file.emberSolution);
  for (const Script& script : file.roomSolutions) steps += longestPlayOf(script);
  for (const Script& script : file.mustLose) steps += longestPlayOf(script);
  constexpr Effort kStepsPerHour = Effort{3600} * world::kStepsPerSecond;
  if (steps <= kMostAuditedHours * kStepsPerHour) return std::nullopt;
  return tr("the level's scripts could play for {hours} hours in all, and an audit takes {most} at most",
            {{"hours", (steps + kStepsPerHour - 1) / kStepsPerHour}, {"most", kMostAuditedHours}});
}

}  // namespace echoes::analysis
