#pragma once

#include "platform/media/audio_decoder.hpp"

namespace echoes::platform {

/// All of a sound, as interleaved stereo at `rate` Hz. Throws `MediaError`, and for one that is known to be
/// longer than `maxSeconds` does so before decoding it.
[[nodiscard]] std::vector<float> decodeWholeSound(AudioDecoder& decoder, int rate, int maxSeconds);

}  // namespace echoes::platform
