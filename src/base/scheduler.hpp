#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "base/job.hpp"

namespace echoes::base {

/// All the threads that work runs on. Jobs take turns, a slice each, in the order added.
class Scheduler {
 public:
  /// For work that must never hold up a frame.
  enum class Mode : std::uint8_t { OwnThread, BetweenFrames };
#ifdef __EMSCRIPTEN__
  static constexpr Mode kUsualMode = Mode::BetweenFrames;
#else
  static constexpr Mode kUsualMode = Mode::OwnThread;
#endif

  /// Does some work, about a millisecond of it if frames are waiting, and says whether there is more. It
  /// is destroyed where it ran. If one throws, all work stops, and `lend` and `finish` throw the same.
  using Slice = std::function<bool()>;

  /// With no threads of its own, work is done only in `lend` and `finish`.
  explicit Scheduler(int ownThreads);
  explicit Scheduler(Mode mode) : Scheduler(mode == Mode::OwnThread ? 1 : 0) {}
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;
  ~Scheduler();

  /// One at least.
  [[nodiscard]] static int cores();

  void add(Slice job);
  /// Call once a frame. With no thread, this is when the work is done: a slice at least.
  void lend(std::chrono::microseconds time);
  /// Joins in on the calling thread, until every job has ended.
  void finish();

 private:
  using Lock = std::unique_lock<std::mutex>;

  Scheduler() = default;

  /// Runs the first job's next slice, with the lock released meanwhile.
  void runSlice(Lock& lock);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Slice> waiting_;
  int running_ = 0;
  bool stopping_ = false;
  std::exception_ptr failure_;
  std::vector<std::thread> threads_;
};

/// Work on a `Scheduler` that sends news as it goes. Letting go of it ends the work, and does not wait.
template <typename News>
class BackgroundJob {
 public:
  using Send = std::function<void(News)>;

  BackgroundJob() = default;
  /// `begin` makes the work, whose result is its last news. The work must own all that it uses.
  BackgroundJob(Scheduler& scheduler, const std::function<Job<News>(Send)>& begin)
      : mailbox_(std::make_shared<Mailbox>()) {
    const Send send = [mailbox = std::weak_ptr(mailbox_)](News news) {
      if (const std::shared_ptr<Mailbox> open = mailbox.lock()) {
        const std::scoped_lock lock(open->mutex);
        open->news = std::move(news);
      }
    };
    scheduler.add([mailbox = std::weak_ptr(mailbox_), send, work = std::make_shared<Job<News>>(begin(send))] {
      if (mailbox.expired()) return false;
      work->advance(1);
      if (work->done()) send(work->result());
      return !work->done();
    });
  }

  /// The latest, if any has come since the last call.
  [[nodiscard]] std::optional<News> takeNews() {
    if (!mailbox_) return std::nullopt;
    const std::scoped_lock lock(mailbox_->mutex);
    return std::exchange(mailbox_->news, std::nullopt);
  }

 private:
  struct Mailbox {
    std::mutex mutex;
    std::optional<News> news;
  };
  std::shared_ptr<Mailbox> mailbox_;
};

}  // namespace echoes::base
