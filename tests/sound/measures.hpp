#pragma once

#include <cstddef>
#include <span>

#include "sound/mixer.hpp"

namespace echoes::sound {

using Heard = std::span<const float>;

[[nodiscard]] Samples listen(Mixer& mixer, double seconds);
[[nodiscard]] Heard between(Heard samples, double fromSeconds, double toSeconds);
[[nodiscard]] Samples sine(double hertz, double seconds, double level = 0.25);

[[nodiscard]] double peakOf(Heard samples);
[[nodiscard]] double meanOf(Heard samples);
/// RMS in dB of full scale, of both channels or of one.
[[nodiscard]] double loudnessOf(Heard samples);
[[nodiscard]] double loudnessOf(Heard samples, std::size_t channel);
/// The amplitude at one frequency, in the middle of the two channels.
[[nodiscard]] double levelAt(Heard samples, double hertz);
/// The strongest MIDI pitch from 48 to 96.
[[nodiscard]] int strongestPitch(Heard samples);
/// The largest fourth difference: next to nothing for a smooth wave, and three times the height of a step.
[[nodiscard]] double sharpestEdge(Heard samples);

/// How often this thread has called `new`.
[[nodiscard]] std::size_t allocations();

}  // namespace echoes::sound
