#pragma once

#include <array>
#include <cstddef>

namespace echoes::base {

/// A list that never allocates, for use on the device's thread. Once full it takes no more.
template <typename Value, std::size_t Capacity>
class FixedVector {
 public:
  static constexpr std::size_t kCapacity = Capacity;

  void add(const Value& value) {
    if (size_ < Capacity) values_[size_++] = value;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const Value& operator[](std::size_t index) const { return values_[index]; }
  [[nodiscard]] Value& back() { return values_[size_ - 1]; }
  [[nodiscard]] Value* begin() { return values_.data(); }
  [[nodiscard]] Value* end() { return values_.data() + size_; }
  [[nodiscard]] const Value* begin() const { return values_.data(); }
  [[nodiscard]] const Value* end() const { return values_.data() + size_; }

 private:
  std::array<Value, Capacity> values_{};
  std::size_t size_ = 0;
};

}  // namespace echoes::base
