#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "content/profile/settings.hpp"
#include "world/world.hpp"

namespace echoes::content {

/// Stands for one version of a level's map, so that an edit leaves no stale record or checkpoint.
using MapHash = std::uint32_t;
[[nodiscard]] MapHash mapHashOf(const world::TileGrid& grid);

/// One clear of a level.
struct Record {
  world::Steps steps = 0;
  int casts = 0;
  Assists assists;
  MapHash map = 0;

  bool operator==(const Record&) const = default;
};

/// Where a level under way is taken up again.
struct Resume {
  world::Checkpoint checkpoint;
  world::Steps clock = 0;
  Assists assists;
  MapHash map = 0;

  bool operator==(const Resume&) const = default;
};

struct LevelProgress {
  bool cleared = false;
  /// Passed over, and not cleared since.
  bool skipped = false;
  bool ember = false;
  int hintsSeen = 0;
  std::optional<Record> fastest;
  std::optional<Record> fewestCasts;
  std::optional<Resume> resume;

  [[nodiscard]] bool passed() const { return cleared || skipped; }
  bool operator==(const LevelProgress&) const = default;
};

/// What was new about a clear.
struct Bests {
  bool first = false;
  bool fastest = false;
  bool fewestCasts = false;
  bool ember = false;
};

/// All that the player has done. A level goes by its id; one of the player's own by `ownLevelKey`.
struct Progress {
  /// How many levels that are neither cleared nor skipped are open at once.
  static constexpr int kOpenAtOnce = 3;

  std::map<std::string, LevelProgress, std::less<>> levels;
  /// The level played last, or empty.
  std::string current;
  /// The whole game's time, in steps.
  std::int64_t playSteps = 0;
  std::set<std::string, std::less<>> lessons;

  /// A blank one for a level that was never played.
  [[nodiscard]] LevelProgress of(std::string_view id) const;

  void reachWaystone(const std::string& id, const world::TileGrid& grid, const world::World& world,
                     Assists used);
  /// Nothing if the map has changed since, or the checkpoint is not one of its waystones.
  [[nodiscard]] std::optional<Resume> resumeOf(std::string_view id, const world::TileGrid& grid) const;
  /// Forgets the level's checkpoint.
  void restart(const std::string& id);
  /// `world` is the one that reached the goal.
  Bests clear(const std::string& id, const world::TileGrid& grid, const world::World& world, Assists used);
  void skip(const std::string& id);
  void seeHints(const std::string& id, int count);
  /// True only the first time, which is when to show the lesson.
  bool teach(std::string_view lesson);

  /// `order` holds the ids of a campaign or a pack. A level that was ever played stays open.
  [[nodiscard]] bool isOpen(std::span<const std::string> order, std::size_t index) const;
  /// Where Continue leads: the current level if it is under way, or else the next that is not passed, or else
  /// one that was skipped. Nothing once all are cleared.
  [[nodiscard]] std::optional<std::size_t> continueAt(std::span<const std::string> order) const;

  bool operator==(const Progress&) const = default;
};

/// Joins what two running copies have done since `base`. Nothing that either has won is lost; where both
/// have moved a checkpoint, ours stands.
[[nodiscard]] Progress merge(const Progress& base, const Progress& ours, const Progress& theirs);

}  // namespace echoes::content
