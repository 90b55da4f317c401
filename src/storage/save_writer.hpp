#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <vector>

#include "content/profile/progress.hpp"
#include "storage/backed_up_file.hpp"
#include "storage/replay_store.hpp"

namespace echoes::storage {

/// What the save holds, and what has been erased from it and can be brought back.
struct SaveState {
  content::Progress progress;
  content::Progress erased;
};

/// Something to do in `replays/`. It may be tried more than once.
using ReplayWork = std::function<void(const ReplayStore&)>;

/// One thing that the player has done. It is made to the save as that is when it is written, so it is all
/// that this copy of the game adds: what another has won stays, and what another has erased stays erased.
using SaveChange = std::function<void(SaveState&, std::vector<ReplayWork>&)>;

/// Carries changes from the game to its files. `write` runs on the write queue, and the rest on any thread.
class SaveWriter {
 public:
  /// Reads what is there, and makes no file unless one is damaged. `files` must outlive it.
  SaveWriter(FileSystem& files, const Path& home, std::shared_ptr<Notices> notices);

  [[nodiscard]] const Path& path() const { return save_.path(); }

  void add(SaveChange change);
  /// The state as it will be once every change is written. Nothing if the files have not been read again
  /// since the last call.
  [[nodiscard]] std::optional<SaveState> takeState();

  /// Writes every change, or with none only reads again. Throws `FileError`, and may then be called again.
  void write();

 private:
  /// What is left to do once the save itself is written.
  struct Remainder {
    bool any = false;
    std::deque<ReplayWork> replayWork;
    bool restored = false;
  };

  [[nodiscard]] std::vector<SaveChange> waitingChanges();
  /// The first `changesWritten` are in it.
  void publish(SaveState state, std::size_t changesWritten);

  /// What the spare holds, if the save has been deleted. It counts as erased.
  [[nodiscard]] content::Progress deletedProgress() const;
  void tellOf(const FileError& failure) const;
  void refresh();
  void writeChanges(const std::vector<SaveChange>& changes);
  void finishWriting();

  FileSystem* files_;
  std::shared_ptr<Notices> notices_;
  BackedUpFile save_;
  BackedUpFile erased_;
  ReplayStore replays_;

  /// Only `write` touches it.
  Remainder remainder_;

  std::mutex mutex_;
  std::vector<SaveChange> changes_;
  std::optional<SaveState> read_;
};

}  // namespace echoes::storage
