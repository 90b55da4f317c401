#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "content/level/level_file.hpp"
#include "content/profile/progress.hpp"
#include "content/replay/run.hpp"
#include "content/script/script_player.hpp"

namespace echoes::content {

inline constexpr int kReplayFormat = 2;
inline constexpr std::size_t kMaxReplayBytes = std::size_t{16} << 20U;

/// A run with its map, so that it still plays after its level is edited.
struct Replay {
  std::string levelId;
  std::string levelName;
  std::optional<base::Theme> theme;
  world::TileGrid grid;
  /// The room it starts in, counting from 1.
  int room = 1;
  Run run;
  /// The assist, in percent: the slowest that was used. The rules take no notice of it.
  int speed = 100;
  /// The steps that the script plays, and the hash of the world after them.
  world::Steps steps = 0;
  std::uint64_t hash = 0;

  bool operator==(const Replay&) const = default;
};

[[nodiscard]] Replay replayOfAttempt(const LevelFile& level, const world::Attempt& attempt, int speed = 100);

[[nodiscard]] Parsed<Replay> parseReplay(std::string_view text);
[[nodiscard]] std::string printReplay(const Replay& replay);

/// The result has no `keys` and no `path`.
[[nodiscard]] RunResult runReplay(const Replay& replay, const StepListener& onStep = {});
/// Nothing if it does not reach the goal.
[[nodiscard]] std::optional<Clear> clearOf(const Replay& replay);
/// The same keys on another version of the map. Nothing if they do not clear it. A run that is not whole says
/// nothing of the rooms before it, so it holds only if the maps differ in scenery alone.
[[nodiscard]] std::optional<Replay> replayOnMap(const Replay& replay, const world::TileGrid& grid);
/// Where it would begin in another version of its level. Nothing if that has no such room.
[[nodiscard]] std::optional<world::Cell> startOn(const Replay& replay, const LevelFile& level);
/// How a run of its script differs from what the replay records. Nothing if it does not.
[[nodiscard]] std::optional<std::string> mismatchOf(const Replay& replay, const RunResult& result);

}  // namespace echoes::content
