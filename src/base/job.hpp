#pragma once

#include <coroutine>
#include <cstdint>
#include <optional>
#include <utility>

namespace echoes::base {

/// A number of simulated steps: the measure of a job's effort, the same on every machine.
using Effort = std::int64_t;

/// What a `Job` of any result keeps between slices.
class JobState {
 public:
  /// Runs the innermost unfinished work to its next pause, and returns the steps that it reports.
  Effort resume() {
    JobState* state = this;
    while (state->inner_ != nullptr && !state->inner_->handle_.done()) state = state->inner_;
    state->inner_ = nullptr;
    state->handle_.resume();
    const Effort effort = std::exchange(state->reported_, 0);
    for (JobState* outer = this; outer != state->inner_; outer = outer->inner_) outer->spent_ += effort;
    return effort;
  }

 private:
  template <typename>
  friend class Job;

  std::coroutine_handle<> handle_;
  JobState* inner_ = nullptr;
  Effort reported_ = 0;
  Effort spent_ = 0;
};

/// A long calculation that reads as a plain function, yet can run a slice at a time between frames.
/// Inside one, `co_yield steps` reports effort and pauses, and `co_await other` runs other work.
/// It starts lazily, so whatever it takes by reference must outlive it.
template <typename Result>
class [[nodiscard]] Job {
 public:
  // NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static)
  // The language names these.
  struct promise_type : JobState {
    Job get_return_object() { return Job(*this); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(Effort effort) {
      reported_ = effort;
      return {};
    }
    void return_value(Result value) { result.emplace(std::move(value)); }
    void unhandled_exception() { throw; }

    std::optional<Result> result;
  };

  [[nodiscard]] bool await_ready() const { return false; }
  template <typename Outer>
  void await_suspend(std::coroutine_handle<Outer> outer) {
    outer.promise().inner_ = promise_;
  }
  Result await_resume() { return std::move(*promise_->result); }
  // NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

  Job(Job&& other) noexcept : promise_(std::exchange(other.promise_, nullptr)) {}
  Job& operator=(Job&& other) noexcept {
    std::swap(promise_, other.promise_);
    return *this;
  }
  ~Job() {
    if (promise_ != nullptr) promise_->handle_.destroy();
  }

  [[nodiscard]] bool done() const { return promise_->handle_.done(); }
  /// The steps reported so far, by it and by the work that it has awaited.
  [[nodiscard]] Effort spent() const { return promise_->spent_; }
  /// Only once it is done, and unless it was awaited, which takes the result.
  [[nodiscard]] const Result& result() const { return *promise_->result; }

  /// Works until done, or for about `effort` steps. Returns the steps played.
  Effort advance(Effort effort) {
    Effort spent = 0;
    while (!done() && spent < effort) spent += promise_->resume();
    return spent;
  }

  /// Works to the end.
  Result finish() && {
    while (!done()) promise_->resume();
    return await_resume();
  }

 private:
  explicit Job(promise_type& promise) : promise_(&promise) {
    promise.handle_ = std::coroutine_handle<promise_type>::from_promise(promise);
  }

  promise_type* promise_;
};

}  // namespace echoes::base
