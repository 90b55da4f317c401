#include "base/scheduler.hpp"

namespace echoes::base {

Scheduler::Scheduler(Mode mode) {
  if (mode != Mode::OwnThread) return;
  thread_ = std::thread([this] {
    const auto waitForWork = [this] {
      std::unique_lock lock(mutex_);
      wakes_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
      return !stopping_;
    };
    while (waitForWork()) runSlice();
  });
}

Scheduler::~Scheduler() {
  if (!thread_.joinable()) return;
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  wakes_.notify_one();
  thread_.join();
}

void Scheduler::add(Slice job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  wakes_.notify_one();
}

void Scheduler::lend(std::chrono::microseconds time) {
  if (thread_.joinable()) return;
  const auto end = std::chrono::steady_clock::now() + time;
  while (runSlice() && std::chrono::steady_clock::now() < end) {
  }
}

bool Scheduler::runSlice() {
  std::unique_lock lock(mutex_);
  if (jobs_.empty()) return false;
  Slice job = std::move(jobs_.front());
  jobs_.pop_front();
  lock.unlock();
  if (job()) add(std::move(job));
  return true;
}

}  // namespace echoes::base
