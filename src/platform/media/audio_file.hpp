#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "platform/media/media_error.hpp"

namespace echoes::platform {

inline constexpr int kMaxAudioSeconds = 600;

/// A WAV or an Ogg Vorbis file, told apart by content, as interleaved stereo from -1 to 1 at `rate` Hz.
/// Throws `MediaError`, also for a sound longer than `maxSeconds`.
[[nodiscard]] std::vector<float> decodeAudio(std::string_view bytes, int rate,
                                             int maxSeconds = kMaxAudioSeconds);

/// Interleaved stereo as a 16-bit WAV file. Samples beyond -1 to 1 are clipped.
[[nodiscard]] std::string encodeWav(std::span<const float> stereo, int rate);

}  // namespace echoes::platform
