#pragma once

#include <memory>

#include "storage/stores.hpp"
#include "storage/transfer/backup.hpp"
#include "storage/transfer/level_keys.hpp"

namespace echoes::storage {

/// What a restore has changed.
struct RestoreReport {
  struct Renaming {
    std::string from;
    std::string to;
  };

  bool progress = false;
  bool settings = false;
  /// Files that were added. A replay that took a worse one's place counts too.
  int levels = 0;
  int replays = 0;
  int others = 0;
  /// Those that were added beside a different file of their name.
  std::vector<Renaming> renamed;

  [[nodiscard]] bool any() const { return progress || settings || levels + replays + others > 0; }
};

/// Joins a backup to the player's files, a few at a time through the write queue. It loses nothing of either,
/// and whatever it has done is not done again, so one that was stopped is finished by restoring once more.
class Restoration {
 public:
  /// The stores must outlive it.
  Restoration(Stores& stores, Backup backup);
  Restoration(const Restoration&) = delete;
  Restoration& operator=(const Restoration&) = delete;
  ~Restoration();

  /// Call once a frame, as well as the stores' own `update`s. True once all is on the disk. While a write
  /// fails it waits, and the queue says why.
  bool advance();
  /// How far it has come, 0..1.
  [[nodiscard]] float share() const;
  [[nodiscard]] const RestoreReport& report() const { return report_; }

 private:
  struct Job;
  struct Batch;

  void postBatch(std::size_t end);
  void takeBatch();
  void joinProgress();
  void joinSettings();

  Stores* stores_;
  std::string slot_;
  /// The queue's works read it, so it changes only between them.
  std::shared_ptr<Job> job_;
  std::vector<content::LevelRef> ourLevels_;
  std::vector<ArrivedLevel> arrived_;
  /// The levels come first among the files, since the rest go by where those end up.
  std::size_t levelCount_ = 0;
  std::size_t next_ = 0;
  std::shared_ptr<Batch> batch_;
  WriteTicket ticket_;
  bool joined_ = false;
  RestoreReport report_;
};

}  // namespace echoes::storage
