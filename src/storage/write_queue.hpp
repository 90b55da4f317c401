#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/scheduler.hpp"
#include "storage/files/file_system.hpp"

namespace echoes::storage {

class MirroredFiles;

/// How a write is getting on. It changes only in a call to its queue.
struct WriteStatus {
  /// It is on the disk.
  bool done = false;
  /// Why the last try failed, until one succeeds.
  std::optional<FileError> failure;
};
using WriteTicket = std::shared_ptr<const WriteStatus>;

/// Does the game's writes in order and away from its frames, and tries each again until it succeeds.
class WriteQueue {
 public:
  using Mode = base::Scheduler::Mode;
  /// Fails by throwing `FileError`. It may run on another thread, so it must own all that it uses, and what
  /// it leaves for its poster may be read only once the ticket says `done`. On a mirror it may be run
  /// again after it has returned: see `FileSystem::ifTakenBack`.
  using Work = std::function<void()>;

  static constexpr std::chrono::seconds kRetryEvery{2};

  /// With no thread of its own, the first try is made within `post`. With a mirror, which must outlive it,
  /// it has no thread, and a try lasts until the mirror's database has answered.
  explicit WriteQueue(Mode mode, MirroredFiles* mirror = nullptr) : mode_(mode), mirror_(mirror) {}
  WriteQueue(const WriteQueue&) = delete;
  WriteQueue& operator=(const WriteQueue&) = delete;

  /// `slot` names what is written. The work takes the place of any in that slot that is not yet done, and
  /// follows any that is under way.
  WriteTicket post(const std::string& slot, Work work);
  /// No more tries are begun in this slot.
  void cancel(const std::string& slot);

  /// Call once a frame, with the time that has passed. It never waits.
  void update(std::chrono::nanoseconds elapsed);
  /// Waits until each write is done, or has failed once more. True if all are done. A mirror cannot be waited
  /// for, so there it only sends every write on its way.
  bool flush();

  /// All that was posted is on the disk.
  [[nodiscard]] bool idle() const { return writes_.empty(); }
  /// Why the oldest of the writes that are failing last did so. One that takes a failing write's place
  /// counts as failing until it is done.
  [[nodiscard]] std::optional<FileError> failure() const;

 private:
  struct Write {
    std::string slot;
    Work work;
    std::shared_ptr<WriteStatus> status;
    std::optional<FileError> failure;
    bool due = true;
  };
  /// Of one try. With no failure, one that is not done must be made again.
  struct Outcome {
    std::shared_ptr<WriteStatus> status;
    WriteStatus result;
  };

  [[nodiscard]] bool busy() const { return running_.valid() || !sent_.empty(); }
  void startDueWrites();
  void waitForRunning();
  void takeMirrorsNews();
  void record(const Outcome& outcome);
  void makeFailuresDue();

  Mode mode_;
  MirroredFiles* mirror_;
  std::vector<Write> writes_;
  /// The tries that the mirror has yet to answer, oldest first.
  std::deque<Write> sent_;
  std::future<std::vector<Outcome>> running_;
  std::chrono::nanoseconds sinceRetry_{};
};

}  // namespace echoes::storage
