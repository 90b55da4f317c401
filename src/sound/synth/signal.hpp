#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "sound/samples.hpp"

namespace echoes::sound {

inline constexpr float kRate = kSampleRate;
inline constexpr float kTurn = 2 * std::numbers::pi_v<float>;

struct Frame {
  float left = 0;
  float right = 0;

  Frame operator+(Frame other) const { return {left + other.left, right + other.right}; }
  Frame operator-(Frame other) const { return {left - other.left, right - other.right}; }
  Frame operator*(Frame gains) const { return {left * gains.left, right * gains.right}; }
  Frame operator*(float gain) const { return {left * gain, right * gain}; }
  void operator+=(Frame other) { *this = *this + other; }
};

/// Sound is made 2.5 ms at a time. Notes start, and slow controls move, between blocks.
inline constexpr int kBlockFrames = 120;
inline constexpr int kBlocksPerSecond = kSampleRate / kBlockFrames;
using Block = std::array<Frame, kBlockFrames>;

/// Fed to whatever rings down, so that it never reaches the subnormal numbers on which processors stall.
inline constexpr Frame kFloor{1e-15F, 1e-15F};

[[nodiscard]] constexpr int framesIn(float seconds) { return static_cast<int>(seconds * kRate); }
[[nodiscard]] constexpr int blocksIn(float seconds) { return framesIn(seconds) / kBlockFrames; }
[[nodiscard]] inline float gainOf(float decibels) { return std::pow(10.0F, decibels / 20); }
[[nodiscard]] inline float ratioOf(float semitones) { return std::exp2(semitones / 12); }

/// Pitches are MIDI numbers: 60 is middle C.
[[nodiscard]] inline float hertzOf(int pitch) { return 440 * ratioOf(static_cast<float>(pitch - 69)); }

/// What to multiply by on each frame to fall 60 dB in `seconds`.
[[nodiscard]] inline float decayOver(float seconds) { return std::exp(-6.9078F / (seconds * kRate)); }

/// Gains of equal power for a pan from -1 to 1. Both are 1 in the middle.
[[nodiscard]] inline Frame panned(float pan) { return {std::sqrt(1 - pan), std::sqrt(1 + pan)}; }

/// An S-curve from 0 to 1.
[[nodiscard]] constexpr float eased(float share) {
  const float within = std::clamp(share, 0.0F, 1.0F);
  return within * within * (3 - 2 * within);
}

/// Seeded, and the same on every machine. It is 32 bits wide, unlike `base::Rng`, to be cheap for each
/// sample.
class NoiseSource {
 public:
  explicit NoiseSource(std::uint32_t seed = 1) : state_(seed * 0x9E3779B9U) {}

  /// From -1 to 1. One a frame is white noise.
  float swing() { return static_cast<float>(next() >> 8) / (1 << 23) - 1; }
  int below(int limit) { return static_cast<int>((next() >> 8) % static_cast<std::uint32_t>(limit)); }
  bool percent(int likelihood) { return below(100) < likelihood; }

 private:
  std::uint32_t next() {
    state_ = state_ * 747796405U + 2891336453U;
    return (state_ ^ (state_ >> 15)) * 277803737U;
  }

  std::uint32_t state_;
};

/// A control that takes `seconds` to travel from 0 to 1, so that no change is a click.
class SmoothedValue {
 public:
  explicit SmoothedValue(float seconds, float value = 0) : step_(1 / (seconds * kRate)), value_(value) {}

  /// Moves on one frame.
  float toward(float target) { return value_ += std::clamp(target - value_, -step_, step_); }
  void jumpTo(float value) { value_ = value; }
  [[nodiscard]] float value() const { return value_; }

 private:
  float step_;
  float value_;
};

/// 6 dB an octave.
class LowPass {
 public:
  explicit LowPass(float hertz = kRate) : share_(1 - std::exp(-kTurn * hertz / kRate)) {}

  Frame operator()(Frame input) {
    state_ += (input + kFloor - state_) * share_;
    return state_;
  }

 private:
  float share_;
  Frame state_;
};

/// Takes the treble from a sound, and gives it back, with no click.
class Muffler {
 public:
  /// What is left below `hertz` is multiplied by `gain`.
  Muffler(float hertz, float gain) : first_(hertz), second_(hertz), gain_(gain) {}

  /// `share` is 0 for clear, and 1 for wholly muffled.
  Frame operator()(Frame input, float share) {
    return input + (second_(first_(input)) * gain_ - input) * share_.toward(share);
  }

 private:
  LowPass first_;
  LowPass second_;
  float gain_;
  SmoothedValue share_{0.25F};
};

/// A state-variable filter, which may be retuned while it runs.
class BandPass {
 public:
  /// `sharpness` is the centre over the width of the band.
  void tune(float hertz, float sharpness) {
    slope_ = std::tan(kTurn / 2 * hertz / kRate);
    scale_ = 1 / (1 + slope_ * (slope_ + 1 / sharpness));
    // White noise comes out about as loud through any band.
    makeUp_ = 1 / std::sqrt(slope_ * sharpness);
  }

  float operator()(float input) {
    const float band = (band_ + slope_ * (input - low_)) * scale_;
    low_ += 2 * slope_ * band;
    band_ = 2 * band - band_;
    return band * makeUp_;
  }

 private:
  float slope_ = 0;
  float scale_ = 0;
  float makeUp_ = 0;
  float band_ = 0;
  float low_ = 0;
};

}  // namespace echoes::sound
