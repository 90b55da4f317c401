#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace echoes::sound {

inline constexpr int kSampleRate = 48'000;
inline constexpr int kChannels = 2;

/// Frames of left then right at `kSampleRate`. Full scale is -1 to 1.
using Samples = std::vector<float>;

/// The same frames as a 16-bit WAV file holds them. Full scale is 32768.
using Pcm16 = std::vector<std::int16_t>;
inline constexpr float kPcmStep = 1.0F / 32768;

/// Rounds to the nearest step. Clips what is too loud, and silences what is not a number.
[[nodiscard]] Pcm16 toPcm16(std::span<const float> samples);
[[nodiscard]] Samples toSamples(std::span<const std::int16_t> pcm);

}  // namespace echoes::sound
