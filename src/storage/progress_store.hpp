#pragma once

#include "storage/save_writer.hpp"
#include "storage/write_queue.hpp"

namespace echoes::storage {

/// The player's progress and replays. A change holds at once, and is on its way to the disk. No file fault
/// makes it throw: each is a notice.
class ProgressStore {
 public:
  /// Reads what is there, and writes only to mend it. `files` and `writes` must outlive it.
  ProgressStore(FileSystem& files, const Path& home, WriteQueue& writes, std::shared_ptr<Notices> notices);

  /// With what other running copies have done. Any call that is not const may replace it.
  [[nodiscard]] const content::Progress& now() const { return state_.progress; }
  /// What `restore` would bring back.
  [[nodiscard]] const content::Progress& erased() const { return state_.erased; }
  /// Every change so far is on the disk, with its replays.
  [[nodiscard]] bool saved() const { return !lastChange_ || lastChange_->done; }
  /// Some change is not, and its last try failed.
  [[nodiscard]] bool failing() const { return failing_; }

  /// It is called more than once, and on other threads, so it must own all that it uses.
  void change(std::function<void(content::Progress&)> change);
  /// Adds a step to the whole game's time, which is written with the next change.
  void countStep();
  /// True only the first time, which is when to show the lesson.
  bool teach(std::string_view lesson);

  /// For levels that it knows, erased or not.
  void noteMoves(std::vector<content::LevelRef> levels);

  /// Where a clear was first made, if it is an old one whose keys clear the level's new map.
  struct Source {
    std::string key;
    content::MapHash map = content::kUnknownMap;
  };
  void keepClear(const content::LevelRef& level, content::Clear clear, content::Replay replay,
                 std::optional<Source> source = {});
  /// As `ReplayStore::find`, with those that are not yet written.
  [[nodiscard]] std::optional<KeptReplay> findReplay(std::string_view key, content::MapHash map,
                                                     StoredReplay which) const;
  [[nodiscard]] const ReplayStore& replays() const { return replays_; }

  /// Starts afresh. The progress and its replays join whatever was erased before.
  void erase();
  /// Joins all that was erased with what has been won since.
  void restore();

  /// Adds what another save has won, and what it has erased. `levels` are where some of its levels now are.
  void join(SaveState other, std::vector<content::LevelRef> levels);

  /// Call once a frame.
  void update();
  /// Sends the game's time on its way too.
  void save();

 private:
  struct UnwrittenReplay {
    std::string key;
    std::shared_ptr<const content::Replay> replay;
  };

  void apply(SaveChange change);
  [[nodiscard]] WriteTicket post();

  WriteQueue* writes_;
  std::shared_ptr<Notices> notices_;
  std::shared_ptr<SaveWriter> writer_;
  ReplayStore replays_;
  FileSystem* files_;
  /// Of the save, to learn when another copy has written it.
  FileStamp stamp_;
  int frames_ = 0;
  SaveState state_;
  std::int64_t unwrittenSteps_ = 0;
  std::vector<UnwrittenReplay> unwrittenReplays_;
  WriteTicket lastChange_;
  bool failing_ = false;
};

}  // namespace echoes::storage
