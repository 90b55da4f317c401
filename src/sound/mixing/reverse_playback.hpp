#pragma once

#include <cstddef>
#include <vector>

#include "sound/synth/signal.hpp"

namespace echoes::sound {

/// What has just been heard, in reverse at double speed, which keeps it in key. Two heads take turns to run
/// back from the present, so it can go on for as long as a rewind does.
class ReversePlayback {
 public:
  void record(Frame frame) { tape_[++now_ % kTapeFrames] = frame; }

  /// Reads the frame to go with the one last recorded.
  [[nodiscard]] Frame play() {
    const std::size_t run = now_ % kRunFrames;
    const float share = eased(std::abs(2 * static_cast<float>(run) / kRunFrames - 1));
    return tone_(head(run) * (1 - share) + head((run + kRunFrames / 2) % kRunFrames) * share);
  }

 private:
  static constexpr std::size_t kRunFrames = 1 << 15;
  static constexpr std::size_t kTapeFrames = 4 * kRunFrames;

  /// The present moves on a frame while a head moves back two.
  [[nodiscard]] Frame head(std::size_t run) const { return tape_[(now_ - 3 * run) % kTapeFrames]; }

  std::vector<Frame> tape_ = std::vector<Frame>(kTapeFrames);
  std::size_t now_ = 0;
  LowPass tone_{2600};
};

}  // namespace echoes::sound
