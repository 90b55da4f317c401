#include "sound/measures.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <new>
#include <numbers>
#include <numeric>

#include "sound/synth/signal.hpp"

namespace echoes::sound {
namespace {

constexpr double kRadiansPerHertz = 2 * std::numbers::pi / kSampleRate;

std::size_t samplesIn(double seconds) { return static_cast<std::size_t>(seconds * kSampleRate) * kChannels; }

std::size_t& allocationCount() {
  thread_local std::size_t count = 0;
  return count;
}

}  // namespace

Samples listen(Mixer& mixer, double seconds) {
  Samples samples(samplesIn(seconds));
  mixer.fill(samples);
  return samples;
}

Heard between(Heard samples, double fromSeconds, double toSeconds) {
  return samples.first(samplesIn(toSeconds)).subspan(samplesIn(fromSeconds));
}

Samples sine(double hertz, double seconds, double level) {
  Samples samples(samplesIn(seconds));
  for (std::size_t frame = 0; frame < samples.size() / kChannels; ++frame) {
    const double angle = kRadiansPerHertz * hertz * static_cast<double>(frame);
    samples[2 * frame] = samples[2 * frame + 1] = static_cast<float>(level * std::sin(angle));
  }
  return samples;
}

double peakOf(Heard samples) {
  float peak = 0;
  for (const float sample : samples) peak = std::isnan(sample) ? HUGE_VALF : std::max(peak, std::abs(sample));
  return peak;
}

double meanOf(Heard samples) {
  return std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size());
}

double loudnessOf(Heard samples, std::size_t channel) {
  double energy = 1e-20;
  for (std::size_t at = channel; at < samples.size(); at += kChannels) energy += samples[at] * samples[at];
  return 10 * std::log10(energy * kChannels / static_cast<double>(samples.size()));
}

double loudnessOf(Heard samples) { return (loudnessOf(samples, 0) + loudnessOf(samples, 1)) / 2; }

double levelAt(Heard samples, double hertz) {
  const double turn = 2 * std::cos(kRadiansPerHertz * hertz);
  double last = 0;
  double before = 0;
  for (std::size_t at = 0; at < samples.size(); at += kChannels) {
    const double next = samples[at] + samples[at + 1] + turn * last - before;
    before = last;
    last = next;
  }
  return 2 * std::sqrt(last * last + before * before - turn * last * before) /
         static_cast<double>(samples.size());
}

int strongestPitch(Heard samples) {
  int strongest = 0;
  double most = 0;
  for (int pitch = 48; pitch <= 96; ++pitch) {
    const double level = levelAt(samples, hertzOf(pitch));
    if (level > most) strongest = pitch;
    most = std::max(most, level);
  }
  return strongest;
}

double sharpestEdge(Heard samples) {
  float most = 0;
  for (std::size_t at = 8; at < samples.size(); ++at) {
    const float edge =
        samples[at] - 4 * samples[at - 2] + 6 * samples[at - 4] - 4 * samples[at - 6] + samples[at - 8];
    most = std::max(most, std::abs(edge));
  }
  return most;
}

std::size_t allocations() { return allocationCount(); }

}  // namespace echoes::sound

// NOLINTBEGIN(cppcoreguidelines-no-malloc): these stand in for the library's own, to count calls.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++echoes::sound::allocationCount();
  return std::malloc(std::max<std::size_t>(size, 1));
}
void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
// NOLINTEND(cppcoreguidelines-no-malloc)
