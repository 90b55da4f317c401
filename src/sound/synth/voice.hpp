#pragma once

#include <array>

#include "sound/synth/instruments.hpp"
#include "sound/synth/signal.hpp"

namespace echoes::sound {

/// What to play, and how.
struct Stroke {
  const Instrument* instrument = nullptr;
  int pitch = 60;
  float seconds = 1;  ///< until the release begins
  float level = 1;
  float pan = 0;
  float force = 1;  ///< 0 to 1: a soft stroke is duller as well as quieter
};

/// One sounding note. Each partial is a point that spirals in to the origin, which costs four
/// multiplications a frame and cannot alias.
class Voice {
 public:
  /// A silent voice.
  Voice() = default;
  explicit Voice(const Stroke& stroke);

  void addTo(Block& block);
  [[nodiscard]] bool sounding() const { return instrument_ != nullptr; }
  /// About how loud it will be from here on.
  [[nodiscard]] float strength() const;

 private:
  using Lanes = std::array<float, kPartials>;

  [[nodiscard]] float nextEnvelope();
  [[nodiscard]] std::array<float, kBlockFrames> ringOn();

  const Instrument* instrument_ = nullptr;
  Lanes x_{};
  Lanes y_{};
  Lanes cosine_{};
  Lanes sine_{};
  Lanes angle_{};  ///< radians a frame
  Frame gains_;
  float age_ = 0;  ///< seconds
  float held_ = 0;
  float damping_ = 1;
  float envelope_ = 0;
  float breath_ = 0;
  float breathDecay_ = 0;
  float hiss_ = 0;
  BandPass breathBand_;
  NoiseSource noise_;
};

}  // namespace echoes::sound
