#pragma once

#include <algorithm>
#include <array>

#include "world/pose.hpp"

namespace echoes::world {

/// The player's last three seconds.
class Recorder {
 public:
  static constexpr int kCapacity = kRecordingSteps;
  using Poses = std::array<Pose, kCapacity>;

  /// Adds a pose, dropping the oldest once full.
  void record(Pose pose) {
    poses_[next_] = pose;
    if (++next_ == kCapacity) {
      next_ = 0;
      full_ = true;
    }
  }

  /// Index 0 is the oldest pose.
  [[nodiscard]] Pose operator[](int index) const { return poses_[(oldest() + index) % kCapacity]; }
  [[nodiscard]] int size() const { return full_ ? kCapacity : next_; }

  /// Writes `size()` poses, oldest first.
  void copyTo(Poses& out) const {
    std::rotate_copy(poses_.begin(), poses_.begin() + oldest(), poses_.begin() + size(), out.begin());
  }

  bool operator==(const Recorder&) const = default;

 private:
  [[nodiscard]] int oldest() const { return full_ ? next_ : 0; }

  int next_ = 0;
  bool full_ = false;
  Poses poses_{};
};

}  // namespace echoes::world
