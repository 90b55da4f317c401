#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "sound/effects/recipes.hpp"
#include "sound/synth/voice.hpp"

namespace echoes::sound {

namespace {

using Rendering = std::vector<Block>;

/// Adds a layer under its envelope. `retune(hertz)` is called each block, and `next()` for each frame.
template <typename Layer>
void addLayer(Rendering& take, const Layer& layer, auto retune, auto next) {
  const Shape& shape = layer.shape;
  const int first = blocksIn(shape.start);
  const int length = blocksIn(shape.rise + shape.fall);
  const int end = std::min(first + length, static_cast<int>(take.size()));
  float gain = 0;
  for (int block = first; block < end; ++block) {
    // Like a struck thing, a slide moves most at first.
    const float left = 1 - static_cast<float>(block - first) / static_cast<float>(length);
    retune(layer.to * std::pow(layer.from / layer.to, left * left));
    const float seconds = static_cast<float>(block + 1 - first) / kBlocksPerSecond;
    const float tail = std::clamp(1 - (seconds - shape.rise) / shape.fall, 0.0F, 1.0F);
    const float slope =
        (layer.level * eased(seconds / shape.rise) * tail * tail * tail - gain) / kBlockFrames;
    for (Frame& frame : take[block]) {
      frame += next() * gain;
      gain += slope;
    }
  }
}

void addSweep(Rendering& take, const Sweep& sweep) {
  float x = 1;
  float y = 0;
  float step = 0;
  const auto retune = [&](float hertz) { step = 2 * std::sin(kTurn / 2 * hertz / kRate); };
  addLayer(take, sweep, retune, [&] {
    x -= step * y;
    y += step * x;
    // The second and third harmonics let small speakers suggest a thud that they cannot play.
    const float sample = y + sweep.edge * (x * y + y * (1 - 4.0F / 3 * y * y));
    return Frame{sample, sample};
  });
}

void addRush(Rendering& take, const NoiseSweep& noise) {
  NoiseSource random(static_cast<std::uint32_t>(noise.from));
  BandPass band;
  float soft = 0;
  float softness = 0;
  float grain = 1;
  Frame gains = panned(0);
  const float grainDecay = noise.grains > 0 ? decayOver(3 / noise.grains) : 1;
  const auto retune = [&](float hertz) {
    band.tune(hertz, noise.sharpness);
    softness = 1 - std::exp(-kTurn * 1.5F * hertz / kRate);
    if (std::abs(random.swing()) * kBlocksPerSecond >= noise.grains) return;
    grain = 1.3F + 0.6F * random.swing();
    gains = panned(0.3F * random.swing());
  };
  addLayer(take, noise, retune, [&] {
    grain = std::max(grain * grainDecay, 0.05F);
    // The band alone lets through enough treble to make stone hiss.
    soft += (random.swing() * grain - soft) * softness;
    return gains * (1.2F * band(soft));
  });
}

void addChime(Rendering& take, const Chime& chime, float seconds) {
  // It is damped at once, so as to be nearly gone when the effect ends.
  Instrument damped = *chime.instrument;
  damped.release = 1.5F * (seconds - chime.start);
  Voice voice({&damped, kEffectTonic + chime.semitones, 0, chime.level, chime.pan});
  std::for_each(take.begin() + blocksIn(chime.start), take.end(), [&](Block& block) { voice.addTo(block); });
}

void addSwell(Rendering& take, const Chime& chime) {
  Rendering forwards(blocksIn(chime.swell));
  addChime(forwards, {0, chime.instrument, chime.semitones, chime.level, chime.pan}, chime.swell);
  const int frames = blocksIn(chime.swell) * kBlockFrames;
  const int end = blocksIn(chime.start) * kBlockFrames;
  for (int back = 0; back < std::min(frames, end); ++back) {
    const int at = end - 1 - back;
    const float fade = eased(4 * (1 - static_cast<float>(back) / static_cast<float>(frames)));
    take[at / kBlockFrames][at % kBlockFrames] += forwards[back / kBlockFrames][back % kBlockFrames] * fade;
  }
}

/// The RMS of the loudest 50 ms.
float loudestOf(const Rendering& take) {
  std::array<float, blocksIn(0.05F)> window{};
  float energy = 0;
  float most = 0;
  for (std::size_t index = 0; index < take.size(); ++index) {
    float added = 0;
    for (const Frame frame : take[index]) added += frame.left * frame.left + frame.right * frame.right;
    energy += added - std::exchange(window[index % window.size()], added);
    most = std::max(most, energy);
  }
  return std::sqrt(most / static_cast<float>(window.size() * kBlockFrames * kChannels));
}

}  // namespace

Pcm16 bake(const Recipe& recipe) {
  Rendering take(blocksIn(recipe.seconds));
  for (const Sweep& sweep : recipe.sweeps) addSweep(take, sweep);
  for (const NoiseSweep& noise : recipe.noises) addRush(take, noise);
  for (const Chime& chime : recipe.chimes) {
    if (chime.swell > 0) {
      addSwell(take, chime);
    } else {
      addChime(take, chime, recipe.seconds);
    }
  }

  const float gain = gainOf(recipe.loudness) / loudestOf(take);
  Samples samples(take.size() * kBlockFrames * kChannels);
  const float fade = 5 / static_cast<float>(samples.size());
  LowPass offset(25);
  std::size_t at = 0;
  for (const Block& block : take) {
    for (const Frame frame : block) {
      const Frame out =
          (frame - offset(frame)) * (gain * eased(static_cast<float>(samples.size() - at) * fade));
      samples[at++] = out.left;
      samples[at++] = out.right;
    }
  }
  return toPcm16(samples);
}

}  // namespace echoes::sound
