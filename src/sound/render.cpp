#include "sound/render.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "sound/effects/recipes.hpp"
#include "sound/mixer.hpp"
#include "sound/mixing/music_bus.hpp"

namespace echoes::sound {

Samples render(Effect effect) { return toSamples(bake(recipeOf(effect))); }

Samples render(Music piece, int seconds) {
  const SampleOverrides none;
  MusicBus music(none);
  const int blocks = std::max(seconds, 0) * kBlocksPerSecond;
  const auto fadeFrames = static_cast<float>(std::min(framesIn(3), blocks * kBlockFrames / 4));
  int framesLeft = blocks * kBlockFrames;
  Samples samples;
  samples.reserve(static_cast<std::size_t>(framesLeft) * kChannels);
  while (framesLeft > 0) {
    for (const Frame frame : music.next({piece})) {
      const float gain = eased(static_cast<float>(--framesLeft) / fadeFrames);
      samples.push_back(frame.left * gain);
      samples.push_back(frame.right * gain);
    }
  }
  return samples;
}

Samples render(Ambience ambience, int seconds) {
  constexpr std::size_t kSecond = std::size_t{kSampleRate} * kChannels;
  Mixer mixer;
  mixer.setAmbience(ambience);
  Samples samples(2 * kSecond);
  mixer.fill(samples);  // It fades in.
  samples.resize(static_cast<std::size_t>(std::max(seconds, 1)) * kSecond);
  mixer.fill(samples);
  Samples after(kSecond);
  mixer.fill(after);
  for (std::size_t index = 0; index < kSecond; ++index) {
    const float share = static_cast<float>(index) / kSecond;
    samples[index] = samples[index] * std::sqrt(share) + after[index] * std::sqrt(1 - share);
  }
  return samples;
}

}  // namespace echoes::sound
