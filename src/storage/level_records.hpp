#pragma once

#include "storage/progress_store.hpp"

namespace echoes::storage {

/// What counts for a level as its map is now: all that was won on this map, and whatever was won on another
/// of its maps by keys that work on this one too.
struct Standing : content::MapProgress {
  bool skipped = false;
  /// The best time on the latest other map, if no clear counts on this one.
  std::optional<content::Record> earlierBest;

  [[nodiscard]] bool passed() const { return cleared || skipped; }
};

/// The player's progress in one level, with its map as it is now. Reading changes nothing, so what was won on
/// an earlier map is there if that map comes back.
class LevelRecords {
 public:
  /// The store must outlive it.
  LevelRecords(ProgressStore& store, content::LevelRef level, world::TileGrid grid)
      : store_(&store), level_(std::move(level)), grid_(std::move(grid)) {}

  [[nodiscard]] const content::LevelRef& level() const { return level_; }
  /// It reads and plays the replays of other maps, if there are any: keep the result.
  [[nodiscard]] Standing standing() const;
  [[nodiscard]] int hintsSeen(content::HintList list) const;

  /// On this map.
  [[nodiscard]] std::optional<KeptReplay> replay(StoredReplay which) const;
  /// That of `Standing::earlierBest`.
  [[nodiscard]] std::optional<KeptReplay> earlierReplay() const;

  /// The player is in it.
  void open();
  void reachWaystone(content::Resume resume);
  void giveUpWaystone();
  /// It leaves the waystone alone.
  content::Bests clear(content::Clear clear, content::Replay replay);
  void skip();
  void seeHints(content::HintList list, int count);

 private:
  struct PlayedMap {
    ProgressStore::Source source;
    const content::MapProgress* progress;
  };
  /// An old clear whose keys clear this map.
  struct CarriedClear {
    ProgressStore::Source source;
    content::Clear clear;
    KeptReplay kept;
  };

  [[nodiscard]] const content::MapProgress& onThisMap() const;
  /// As much of that as has its replays, which a kill just after the save can leave unwritten.
  [[nodiscard]] content::MapProgress replayedOnThisMap() const;
  /// That which was cleared last comes first.
  [[nodiscard]] std::vector<PlayedMap> otherMaps() const;
  /// Those that add to what was won on this map.
  [[nodiscard]] std::vector<CarriedClear> carriedClears() const;
  [[nodiscard]] std::optional<content::Resume> resumeFrom(const PlayedMap& played) const;
  void setWaystone(std::optional<content::Resume> resume);

  ProgressStore* store_;
  content::LevelRef level_;
  world::TileGrid grid_;
};

}  // namespace echoes::storage
