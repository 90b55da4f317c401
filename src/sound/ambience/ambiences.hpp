#pragma once

#include <vector>

#include "sound/effects/recipes.hpp"

namespace echoes::sound {

/// Noise that never stops, such as wind or rain. It swells and sinks at random, and is higher when louder.
struct Bed {
  float loudness = -50;  ///< dB of full scale, as RMS
  float hertz = 500;
  float sharpness = 1;
  float seconds = 4;  ///< about how long a swell takes
  float swell = 3;    ///< dB either way
  float bend = 0;     ///< semitones either way
};

/// Something that is heard now and then, each time from another place and at another pitch.
struct Call {
  float every = 5;  ///< seconds, on average
  /// It comes in runs of 1 to `most`, about `gap` seconds apart.
  int most = 1;
  float gap = 0;
  Recipe recipe;
};

/// What a place sounds like.
struct AmbienceDesign {
  std::vector<Bed> beds;
  std::vector<Call> calls;
};

[[nodiscard]] const AmbienceDesign& designOf(Ambience ambience);

}  // namespace echoes::sound
