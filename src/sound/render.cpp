#include "sound/render.hpp"

#include <algorithm>

#include "sound/effects/recipes.hpp"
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

}  // namespace echoes::sound
