#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "sound/synth/signal.hpp"

namespace echoes::sound {

/// Turns a pile-up down smoothly before it can clip. It looks one block ahead, and so is one block late.
class Limiter {
 public:
  static constexpr float kCeiling = 0.94F;

  [[nodiscard]] Block operator()(const Block& coming) {
    float peak = kCeiling;
    for (const Frame frame : coming) peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    const float allowed = kCeiling / peak;
    const float target = std::min({allowed, std::exchange(allowed_, allowed), gain_ + kRecovery});
    Block block = std::exchange(held_, coming);
    for (int frame = 0; frame < kBlockFrames; ++frame) {
      block[frame] = block[frame] * (gain_ + (target - gain_) * static_cast<float>(frame) / kBlockFrames);
    }
    gain_ = target;
    return block;
  }

 private:
  static constexpr float kRecovery = 1.5F / kBlocksPerSecond;

  Block held_;
  float allowed_ = 1;  ///< the most gain that `held_` can take
  float gain_ = 1;
};

}  // namespace echoes::sound
