#pragma once

#include <cstdint>

namespace echoes::base {

using Seed = std::uint64_t;

/// Spreads the bits of a number over all 64 (the last stage of SplitMix64).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

/// Seeded random numbers. The standard distributions differ between libraries; these do not.
class Rng {
 public:
  explicit Rng(Seed seed) : state_(scramble(seed)) {}

  /// From 0 to `count` - 1.
  int below(int count) {
    state_ += 0x9E3779B97F4A7C15U;
    return static_cast<int>(((scramble(state_) >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
  }
  /// Both ends included.
  int between(int least, int most) { return least + below(most - least + 1); }
  bool oneIn(int count) { return below(count) == 0; }

 private:
  std::uint64_t state_;
};

}  // namespace echoes::base
