#pragma once

#include <optional>

#include "content/script/script_player.hpp"

namespace echoes::content {

/// The world at the end of the level's solution, if that clears it.
[[nodiscard]] inline std::optional<world::World> worldClearedBySolution(const LevelFile& file) {
  if (!file.solution) return std::nullopt;
  const world::Level level(file.grid);
  ScriptPlayer run(level, Room::whole(level), *file.solution);
  run.finish();
  return run.won() ? std::optional(run.world()) : std::nullopt;
}

/// The one par of the game and the audit: the level's own, or else the casts with which its solution clears
/// it. It may play the solution: keep the result.
[[nodiscard]] inline std::optional<int> parOf(const LevelFile& file) {
  if (file.par) return file.par;
  const std::optional<world::World> cleared = worldClearedBySolution(file);
  return cleared ? std::optional(cleared->casts) : std::nullopt;
}

/// The time in which the level's solution clears it. It plays the solution: keep the result.
[[nodiscard]] inline std::optional<world::Steps> timeToBeatOf(const LevelFile& file) {
  const std::optional<world::World> cleared = worldClearedBySolution(file);
  return cleared ? std::optional(cleared->clock) : std::nullopt;
}

}  // namespace echoes::content
