#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <optional>

namespace echoes::sound {

/// Carries values from one thread to one other, with no lock.
template <typename Value, std::size_t Capacity>
class Queue {
  static_assert((Capacity & (Capacity - 1)) == 0, "the counts must wrap round in step with the ring");

 public:
  /// Drops the value if the queue is full.
  void push(const Value& value) {
    if (pushed_ - popped_ == Capacity) return;
    values_[pushed_ % Capacity] = value;
    ++pushed_;
  }

  [[nodiscard]] std::optional<Value> pop() {
    if (popped_ == pushed_) return std::nullopt;
    const Value value = values_[popped_ % Capacity];
    ++popped_;
    return value;
  }

 private:
  std::array<Value, Capacity> values_{};
  std::atomic<std::size_t> pushed_ = 0;
  std::atomic<std::size_t> popped_ = 0;
};

}  // namespace echoes::sound
