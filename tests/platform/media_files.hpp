#pragma once

#include <functional>
#include <string>
#include <vector>

#include "platform/media/audio_decoder.hpp"

namespace echoes::platform {

/// A file of tests/platform/samples.
[[nodiscard]] std::string sampleFile(std::string_view name);
/// What `work` throws as a `MediaError`, or "accepted".
[[nodiscard]] std::string refusalOf(const std::function<void()>& work);

/// Interleaved stereo, at half of full scale.
[[nodiscard]] std::vector<float> toneOf(double hertz, int rate, int frames);

struct OggRecipe {
  int rate = 48'000;
  int frames = 12'000;
  double hertz = 440;
  /// One for each channel.
  std::vector<float> levels{0.5F, 0.5F};
  std::vector<std::string> tags;
  int serial = 1;
  /// Takes the place of the header that holds the codebooks.
  std::string setup;
};
/// A tone, on small pages so that a short one has many.
[[nodiscard]] std::string oggOf(const OggRecipe& recipe);
/// The first page of a stream of any codec.
[[nodiscard]] std::string openingPageOf(std::string packet);

/// At 48 kHz.
[[nodiscard]] std::vector<float> wholeSoundOf(std::string_view bytes);
[[nodiscard]] std::vector<float> loopedSoundOf(std::string_view bytes, std::size_t frames);
[[nodiscard]] AudioFacts factsOf(std::string_view bytes);

/// Over the length of the shorter.
[[nodiscard]] float largestDifference(const std::vector<float>& one, const std::vector<float>& other);

}  // namespace echoes::platform
