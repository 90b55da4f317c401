#pragma once

#include <span>
#include <string>

#include "platform/media/audio_decoder.hpp"

namespace echoes::platform {

/// Takes whole numbers of 8 to 32 bits, floats, A-law, mu-law and ADPCM. See `openAudio`.
[[nodiscard]] std::unique_ptr<AudioDecoder> openWav(ByteSource source);

/// Interleaved stereo as a 16-bit WAV file. Samples beyond -1 to 1 are clipped.
[[nodiscard]] std::string encodeWav(std::span<const float> stereo, int rate);

}  // namespace echoes::platform
