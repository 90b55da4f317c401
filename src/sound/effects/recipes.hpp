#pragma once

#include <vector>

#include "sound/samples.hpp"
#include "sound/sound_slots.hpp"
#include "sound/synth/instruments.hpp"

namespace echoes::sound {

/// Pitched effects use only this note, its second and its fifth, which every piece's mode shares. The
/// mixer moves them to the key that is playing.
inline constexpr int kEffectTonic = 62;

/// In seconds. A layer rises to its peak, and then takes `fall` to die away.
struct Shape {
  float start = 0;
  float rise = 0.002F;
  float fall = 0.1F;
};

/// A tone that slides between two frequencies.
struct Sweep {
  Shape shape;
  float from = 440;
  float to = 440;
  float level = 1;
  float edge = 0;  ///< 0 is pure, 1 is reedy
};

/// Noise through a band that slides between two frequencies.
struct NoiseSweep {
  Shape shape;
  float from = 1000;
  float to = 1000;
  float level = 1;
  float sharpness = 1;
  float grains = 0;  ///< if not 0, it breaks into about this many knocks a second: grit, rubble
};

struct Chime {
  float start = 0;
  const Instrument* instrument = nullptr;
  int semitones = 0;  ///< above `kEffectTonic`
  float level = 1;
  float pan = 0;
  float swell = 0;  ///< if not 0, it is heard backwards: it grows for so many seconds, and stops at `start`
};

/// How the mixer treats an effect.
struct EffectMix {
  float reverb = 0.3F;
  float detune =
      0;  ///< semitones either way, afresh each time; 0 marks a pitched effect, which follows the key
  /// The seconds in which it does not start again. Two doors that open together are one sound, and a row of
  /// ice is a few.
  float rest = 0.012F;
};

struct Recipe {
  float seconds = 0;
  float loudness = 0;  ///< dB of full scale: the RMS of its loudest 50 ms
  EffectMix mix;
  std::vector<Sweep> sweeps;
  std::vector<NoiseSweep> noises;
  std::vector<Chime> chimes;
};

[[nodiscard]] Recipe recipeOf(Effect effect);

/// Synthesises a recipe at its loudness, with no offset, starting and ending on silence.
[[nodiscard]] Pcm16 bake(const Recipe& recipe);

}  // namespace echoes::sound
