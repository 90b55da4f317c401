#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/profile/level_identity.hpp"
#include "content/profile/settings.hpp"
#include "content/replay/run.hpp"

namespace echoes::content {

struct Record {
  world::Steps steps = 0;
  int casts = 0;
  Assists assists;

  bool operator==(const Record&) const = default;
};

enum class RecordKind : std::uint8_t { Fastest, FewestCasts };

/// The other count settles a tie, and then the lack of assists.
[[nodiscard]] bool beats(const Record& challenger, const std::optional<Record>& best, RecordKind kind);

/// One clear of a level.
struct Clear {
  Record record;
  bool ember = false;
  /// It was played partly on a map with another way through, so it sets no record.
  bool acrossMaps = false;
};

/// What was new about a clear.
struct Bests {
  bool first = false;
  bool fastest = false;
  bool fewestCasts = false;
  bool ember = false;
};

/// Where a level under way is taken up again.
struct Resume {
  world::Checkpoint checkpoint;
  world::Steps clock = 0;
  Assists assists;
  /// The keys that led there, if they are known.
  std::optional<Run> way;
  /// As for a `Clear`.
  bool acrossMaps = false;

  bool operator==(const Resume&) const = default;
};

/// Fresh on the waystone. It has the keys that led there, so that rewind and the replay reach back to the
/// start.
[[nodiscard]] world::Attempt attemptFrom(const std::shared_ptr<const world::Level>& level,
                                         const Resume& resume);

/// What the player has done on one version of a level's map.
struct MapProgress {
  MapHash map = kUnknownMap;
  bool cleared = false;
  bool ember = false;
  std::optional<Record> fastest;
  std::optional<Record> fewestCasts;
  std::optional<Resume> resume;

  Bests add(const Clear& clear);
  /// Keeps the better of each, and this one's waystone if it has one.
  void join(const MapProgress& other);
  bool operator==(const MapProgress&) const = default;
};

/// Names one of a level's lists of hints.
struct HintList {
  /// Counted from 1. A level's own `hints` count as the first room's.
  int room = 1;

  [[nodiscard]] static constexpr HintList ofEmber() { return {0}; }
  auto operator<=>(const HintList&) const = default;
};

struct LevelProgress {
  /// As it was when last seen.
  LevelMarks marks;
  /// Passed over, and not cleared since.
  bool skipped = false;
  /// How many of each list. None is 0.
  std::map<HintList, int> hintsSeen;
  /// That which was cleared last comes first.
  std::vector<MapProgress> maps;

  /// A blank one for a map that was never played.
  [[nodiscard]] const MapProgress& on(MapHash map) const;
  /// Adds it if need be.
  [[nodiscard]] MapProgress& changeOn(MapHash map);
  // These are true if they are so on any map.
  [[nodiscard]] bool cleared() const;
  [[nodiscard]] bool ember() const;
  [[nodiscard]] bool passed() const { return cleared() || skipped; }
  bool operator==(const LevelProgress&) const = default;
};

/// All that the player has done.
struct Progress {
  /// How many levels that are neither cleared nor skipped are open at once.
  static constexpr int kOpenAtOnce = 3;

  /// By `LevelRef::key`.
  std::map<std::string, LevelProgress, std::less<>> levels;
  /// The campaign level played last, or empty.
  std::string current;
  /// The whole game's time, in steps.
  std::int64_t playSteps = 0;
  std::set<std::string, std::less<>> lessons;

  /// A blank one for a level that was never played.
  [[nodiscard]] const LevelProgress& of(std::string_view key) const;
  /// Adds it if need be, and notes what it is like now.
  LevelProgress& meet(const LevelRef& level);

  void clear(const LevelRef& level, const Clear& clear);
  void forgetResume(std::string_view key, MapHash map);
  void skip(const LevelRef& level);
  void seeHints(const LevelRef& level, HintList list, int count);
  /// Adds all that was won in the other. Doing so twice changes nothing.
  void join(const Progress& other);

  /// `order` holds the ids of a campaign or a pack. A level that was ever played stays open.
  [[nodiscard]] bool isOpen(std::span<const std::string> order, std::size_t index) const;
  /// Where Continue leads: the current level if it is under way, or else the next that is not passed, or else
  /// one that was skipped. Nothing once all are cleared.
  [[nodiscard]] std::optional<std::size_t> continueAt(std::span<const std::string> order) const;

  bool operator==(const Progress&) const = default;
};

}  // namespace echoes::content
