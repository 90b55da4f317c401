#pragma once

#include <cstddef>

#include "sound/synth/signal.hpp"

namespace echoes::sound {

[[nodiscard]] inline std::size_t framesOf(const Pcm16& pcm) { return pcm.size() / kChannels; }
[[nodiscard]] inline Frame frameOf(const Pcm16& pcm, std::size_t index) {
  return Frame{static_cast<float>(pcm[2 * index]), static_cast<float>(pcm[2 * index + 1])} * kPcmStep;
}

/// The curve through four neighbouring frames; a straight line between two would hiss on a chime.
[[nodiscard]] inline Frame frameBetween(const Pcm16& pcm, double at) {
  const auto whole = static_cast<std::size_t>(at);
  const auto part = static_cast<float>(at - static_cast<double>(whole));
  const auto frameAt = [&](std::size_t index) {
    return index < framesOf(pcm) ? frameOf(pcm, index) : Frame{};
  };
  const Frame a = frameAt(whole - 1);
  const Frame b = frameAt(whole);
  const Frame c = frameAt(whole + 1);
  const Frame d = frameAt(whole + 2);
  return b + (c - a + (a * 2 - b * 5 + c * 4 - d + ((b - c) * 3 + d - a) * part) * part) * (part / 2);
}

}  // namespace echoes::sound
