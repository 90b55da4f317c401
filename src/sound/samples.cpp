#include "sound/samples.hpp"

#include <algorithm>
#include <cmath>

namespace echoes::sound {

Pcm16 toPcm16(std::span<const float> samples) {
  Pcm16 pcm(samples.size());
  std::ranges::transform(samples, pcm.begin(), [](float sample) {
    const float steps = std::isnan(sample) ? 0 : std::clamp(sample / kPcmStep, -32768.0F, 32767.0F);
    return static_cast<std::int16_t>(steps + std::copysign(0.5F, steps));
  });
  return pcm;
}

Samples toSamples(std::span<const std::int16_t> pcm) {
  Samples samples(pcm.size());
  std::ranges::transform(pcm, samples.begin(),
                         [](std::int16_t steps) { return static_cast<float>(steps) * kPcmStep; });
  return samples;
}

}  // namespace echoes::sound
