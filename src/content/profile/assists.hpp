#pragma once

#include <algorithm>

namespace echoes::content {

struct Assists {
  static constexpr int kSlowest = 50;
  static constexpr int kFullSpeed = 100;

  /// Percent.
  int speed = kFullSpeed;
  bool harmlessSpikes = false;

  [[nodiscard]] bool any() const { return *this != Assists{}; }
  /// What an attempt has used, if it has had both of these.
  [[nodiscard]] Assists with(Assists other) const {
    return {std::min(speed, other.speed), harmlessSpikes || other.harmlessSpikes};
  }
  bool operator==(const Assists&) const = default;
};

}  // namespace echoes::content
