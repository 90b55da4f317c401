#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "base/job.hpp"

namespace echoes::base {

/// Long work that never holds up a frame. Jobs take turns, a slice each.
class Scheduler {
 public:
  enum class Mode : std::uint8_t { OwnThread, BetweenFrames };
#ifdef __EMSCRIPTEN__
  static constexpr Mode kUsualMode = Mode::BetweenFrames;
#else
  static constexpr Mode kUsualMode = Mode::OwnThread;
#endif

  /// Does about a millisecond of work, and says whether there is more. It is destroyed where it ran.
  using Slice = std::function<bool()>;

  explicit Scheduler(Mode mode = kUsualMode);
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;
  ~Scheduler();

  void add(Slice job);
  /// Call once a frame. With no thread, this is when the work is done: a slice at least.
  void lend(std::chrono::microseconds time);

 private:
  /// False if there is nothing to do.
  bool runSlice();

  std::mutex mutex_;
  std::condition_variable wakes_;
  std::deque<Slice> jobs_;
  bool stopping_ = false;
  std::thread thread_;
};

/// Work on a `Scheduler` that sends news as it goes. Letting go of it ends the work, and does not wait.
template <typename News>
class BackgroundJob {
 public:
  using Send = std::function<void(News)>;

  BackgroundJob() = default;
  /// `begin` makes the work, whose result is its last news. The work must own all that it uses.
  BackgroundJob(Scheduler& scheduler, const std::function<Job<News>(Send)>& begin)
      : box_(std::make_shared<Box>()) {
    const Send send = [box = std::weak_ptr(box_)](News news) {
      if (const std::shared_ptr<Box> open = box.lock()) {
        const std::scoped_lock lock(open->mutex);
        open->news = std::move(news);
      }
    };
    scheduler.add([box = std::weak_ptr(box_), send, work = std::make_shared<Job<News>>(begin(send))] {
      if (box.expired()) return false;
      work->advance(1);
      if (work->done()) send(work->result());
      return !work->done();
    });
  }

  /// The latest, if any has come since the last call.
  [[nodiscard]] std::optional<News> takeNews() {
    if (!box_) return std::nullopt;
    const std::scoped_lock lock(box_->mutex);
    return std::exchange(box_->news, std::nullopt);
  }

 private:
  struct Box {
    std::mutex mutex;
    std::optional<News> news;
  };
  std::shared_ptr<Box> box_;
};

}  // namespace echoes::base
