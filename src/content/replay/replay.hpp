#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "content/level/level_file.hpp"
#include "content/script/script_player.hpp"
#include "world/attempt.hpp"

namespace echoes::content {

inline constexpr int kReplayFormat = 1;
/// Room for a line on each step of two hours.
inline constexpr std::size_t kMaxReplayBytes = std::size_t{16} << 20U;

/// A run with its map, so that it still plays after its level is edited.
struct Replay {
  std::string levelId;
  std::string levelName;
  std::optional<base::Theme> theme;
  world::TileGrid grid;
  /// The room it starts in, counting from 1. `start` says where that is.
  int room = 1;
  world::Checkpoint start;
  /// The steps already on the clock at the start.
  world::Steps startClock = 0;
  world::RuleSettings settings;
  /// The assist, in percent. The rules take no notice of it.
  int speed = 100;
  Script script;
  /// The steps that the script plays, and the hash of the world after them.
  world::Steps steps = 0;
  std::uint64_t hash = 0;

  [[nodiscard]] world::World firstWorld() const;
  bool operator==(const Replay&) const = default;
};

/// The keys and respawns of an attempt after `from` steps, with a line for each run of the same keys.
[[nodiscard]] Script scriptOfAttempt(const world::Attempt& attempt, world::Steps from = 0);

/// `speed` is the slowest that was used. An attempt of over two hours is taken from the first respawn in
/// its last two. If there is none, its `steps` are over `kMaxScriptSteps` and it cannot be played to its end.
[[nodiscard]] Replay replayOfAttempt(const LevelFile& level, const world::Attempt& attempt, int speed = 100);

[[nodiscard]] Parsed<Replay> parseReplay(std::string_view text);
[[nodiscard]] std::string printReplay(const Replay& replay);

[[nodiscard]] RunResult runReplay(const Replay& replay);
/// How a run of its script differs from what the replay records. Nothing if it does not.
[[nodiscard]] std::optional<std::string> mismatchOf(const Replay& replay, const RunResult& result);

}  // namespace echoes::content
