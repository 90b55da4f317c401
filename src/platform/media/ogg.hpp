#pragma once

#include "platform/media/audio_decoder.hpp"

namespace echoes::platform {

/// How many sounds, one after another in a chained file, are played.
inline constexpr int kMaxOggLinks = 256;

/// Takes the first Vorbis stream, whatever else is beside it, and then each that is chained after it. See
/// `openAudio`.
[[nodiscard]] std::unique_ptr<AudioDecoder> openOgg(const ByteSource& source);

}  // namespace echoes::platform
