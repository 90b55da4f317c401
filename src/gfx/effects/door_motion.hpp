#pragma once

#include "gfx/tiles/tile_view.hpp"

namespace echoes::gfx {

/// The doors of one letter, opening and shutting. A door can fill the screen and a plate can be tapped many
/// times a second, so one that is worked too fast hangs half open and does not flicker.
class DoorMotion {
 public:
  explicit DoorMotion(bool open = false) : open_(open), stage_(open ? Art::kDissolveStages : 0) {}

  void advance(bool open) {
    sinceLast_ = std::min(sinceLast_ + 1, kCalmSteps);
    sinceOneBefore_ = std::min(sinceOneBefore_ + 1, kCalmSteps);
    if (open != open_) {
      hurried_ = sinceOneBefore_ < kCalmSteps;
      sinceOneBefore_ = sinceLast_;
      sinceLast_ = 0;
      open_ = open;
    }
    hurried_ = hurried_ && sinceLast_ < kCalmSteps;
    int target = open ? Art::kDissolveStages : 0;
    if (hurried_) target = Art::kDissolveStages / 2;
    // It is solid at once, so it shuts faster than it opens.
    stage_ = std::clamp(target, stage_ - 3, stage_ + 1);
  }

  [[nodiscard]] DoorLook look(bool flashes) const {
    const bool flashing = flashes && open_ && sinceOneBefore_ == kCalmSteps && sinceLast_ < 4;
    return {stage_, flashing ? .7F - toFloat(sinceLast_) * .18F : 0};
  }

 private:
  static constexpr int kCalmSteps = 24;

  bool open_;
  int stage_;
  bool hurried_ = false;
  /// Steps since each of its last two changes.
  int sinceLast_ = kCalmSteps;
  int sinceOneBefore_ = kCalmSteps;
};

}  // namespace echoes::gfx
