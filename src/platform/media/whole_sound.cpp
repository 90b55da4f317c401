#include "platform/media/whole_sound.hpp"

#include "base/translation.hpp"
#include "platform/media/resampler.hpp"

namespace echoes::platform {

std::vector<float> decodeWholeSound(AudioDecoder& decoder, int rate, int maxSeconds) {
  const auto requireWithinLimit = [maxSeconds](AudioFrames frames, AudioFrames framesASecond) {
    if (frames <= maxSeconds * framesASecond) return;
    throw MediaError(tr("it is longer than the limit of {seconds} s", {{"seconds", maxSeconds}}));
  };
  requireWithinLimit(decoder.facts().frames, decoder.facts().rate);

  Resampler resampler(rate);
  std::vector<float> samples;
  const auto takeAll = [&] {
    while (resampler.take(rate, samples) > 0) requireWithinLimit(std::ssize(samples) / kStereo, rate);
  };
  for (AudioBlock block = decoder.next(); block.frames() > 0; block = decoder.next()) {
    resampler.add(block);
    takeAll();
  }
  resampler.finish();
  takeAll();
  return samples;
}

}  // namespace echoes::platform
