#pragma once

#include <array>
#include <span>

#include "world/constants.hpp"

namespace echoes::world {

/// The flames that burn during a step. Ice is solid unless they reach its centre.
class Warmth {
 public:
  void addFlameAt(Point centre) { flames_[count_++] = centre; }

  /// The centre of each lit body.
  [[nodiscard]] std::span<const Point> flames() const { return std::span(flames_).first(count_); }
  [[nodiscard]] bool reaches(Point place) const {
    for (int index = 0; index < count_; ++index) {
      if (isWithin(kWarmthReach, flames_[index], place)) return true;
    }
    return false;
  }

  bool operator==(const Warmth&) const = default;

 private:
  int count_ = 0;
  std::array<Point, kMaxEchoes + 1> flames_{};
};

}  // namespace echoes::world
