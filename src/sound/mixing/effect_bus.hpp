#pragma once

#include <array>
#include <cstdint>

#include "sound/effects/recipes.hpp"
#include "sound/mixer.hpp"
#include "sound/mixing/sample_overrides.hpp"
#include "sound/synth/reverb.hpp"

namespace echoes::sound {

/// The effects that are sounding, and the hall that they sound in.
class EffectBus {
 public:
  explicit EffectBus(const SampleOverrides& overrides);

  /// Never changes, so either thread may read it.
  [[nodiscard]] const Pcm16& builtIn(Effect effect) const { return builtIn_[indexOf(effect)]; }

  /// `tonic` is the pitch of the key that is playing.
  void start(Effect effect, Placement placement, int tonic);
  /// Adds the effects to what else is in the hall: what is heard of that directly, and what it sends to the
  /// reverb.
  [[nodiscard]] Block next(Block dry, Block sent);

 private:
  struct Playing {
    Effect effect = Effect::Jump;
    const Pcm16* pcm = nullptr;  ///< null when free; read only while it is still the slot's
    double at = 0;               ///< frames
    double speed = 1;
    Frame gains;
    float reverb = 0;
    LowPass tone;
    Frame last;
  };

  struct LastStart {
    std::int64_t block = blocksIn(-60);
    float gain = 1;
  };

  [[nodiscard]] const Pcm16& samplesOf(Effect effect) const;
  void advance(Playing& playing, Block& dry, Block& sent);
  void stop(Playing& playing);

  const SampleOverrides& overrides_;
  std::array<Pcm16, kEffects.size()> builtIn_;
  std::array<EffectMix, kEffects.size()> mixes_;
  std::array<Playing, 24> playing_;
  /// Of each effect, and of an echo's copy of it.
  std::array<std::array<LastStart, 2>, kEffects.size()> lastStarts_;
  std::int64_t blocks_ = 0;
  FadeOut cutOff_;
  Reverb reverb_{1.9F};
  NoiseSource random_;
};

}  // namespace echoes::sound
