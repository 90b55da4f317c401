#include "base/scheduler.hpp"

#include <algorithm>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace echoes::base {

// It delegates so that, should a thread fail to start, the destructor joins those that did.
Scheduler::Scheduler(int ownThreads) : Scheduler() {
#ifdef __GLIBC__
  // Left alone, it sets aside 64 MB of addresses for each thread, which is all of 1 GB on sixteen cores.
  mallopt(M_ARENA_MAX, 4);
#endif
  const auto work = [this] {
    Lock lock(mutex_);
    while (true) {
      changed_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
      if (stopping_) return;
      runSlice(lock);
    }
  };
  while (std::ssize(threads_) < ownThreads) threads_.emplace_back(work);
}

Scheduler::~Scheduler() {
  {
    const Lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

int Scheduler::cores() { return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1); }

void Scheduler::add(Slice job) {
  const Lock lock(mutex_);
  waiting_.push_back(std::move(job));
  changed_.notify_all();
}

void Scheduler::lend(std::chrono::microseconds time) {
  const auto end = std::chrono::steady_clock::now() + time;
  Lock lock(mutex_);
  while (threads_.empty() && !stopping_ && !waiting_.empty()) {
    runSlice(lock);
    if (std::chrono::steady_clock::now() >= end) break;
  }
  if (failure_) std::rethrow_exception(failure_);
}

void Scheduler::finish() {
  Lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return stopping_ || !waiting_.empty() || running_ == 0; });
    if (failure_) std::rethrow_exception(failure_);
    if (waiting_.empty()) return;
    runSlice(lock);
  }
}

void Scheduler::runSlice(Lock& lock) {
  Slice job = std::move(waiting_.front());
  waiting_.pop_front();
  ++running_;
  lock.unlock();
  std::exception_ptr thrown;
  try {
    if (!job()) job = nullptr;
  } catch (...) {
    thrown = std::current_exception();
  }
  lock.lock();
  --running_;
  if (thrown) {
    failure_ = thrown;
    stopping_ = true;
  }
  // This thread comes back for a job that goes on, so no other need wake for it.
  if (job) waiting_.push_back(std::move(job));
  if (stopping_ || waiting_.empty()) changed_.notify_all();
}

}  // namespace echoes::base
