#pragma once

#include <optional>

#include "content/script/script_player.hpp"

namespace echoes::content {

/// The one par of the game and the audit: the level's own, or else the casts with which its solution clears
/// it. It may play the solution: keep the result.
[[nodiscard]] inline std::optional<int> parOf(const LevelFile& file) {
  if (file.par || !file.solution) return file.par;
  const world::Level level(file.grid);
  ScriptPlayer run(level, Room::whole(level), *file.solution);
  run.finish();
  return run.won() ? std::optional(run.world().casts) : std::nullopt;
}

}  // namespace echoes::content
