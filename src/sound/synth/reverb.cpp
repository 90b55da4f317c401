#include "sound/synth/reverb.hpp"

#include <cmath>

namespace echoes::sound {

Reverb::Reverb(float seconds) {
  // Prime lengths share no resonance.
  for (const int frames : {241, 379, 587, 887}) diffusers_.emplace_back(frames);
  for (const int frames : {1693, 2311, 2971, 3623, 4391, 5147, 5903, 6763}) {
    walls_.push_back({Line(frames), std::pow(decayOver(seconds), static_cast<float>(frames)), LowPass(5200)});
  }
}

void Reverb::addTo(Block& out, const Block& in, float level) {
  for (int frame = 0; frame < kBlockFrames; ++frame) {
    Frame input = in[frame] - rumble_(in[frame]) + kFloor;
    for (Line& diffuser : diffusers_) {
      const Frame delayed = diffuser.oldest();
      const Frame stored = input + delayed * 0.62F;
      diffuser.push(stored);
      input = delayed - stored * 0.62F;
    }
    std::array<Frame, 8> taps;
    Frame sum;
    for (std::size_t index = 0; index < taps.size(); ++index) {
      Wall& wall = walls_[index];
      taps[index] = wall.damping(wall.line.oldest()) * wall.keep;
      sum += taps[index];
    }
    // Reflecting about the mean spreads each line over all and keeps the energy; so does turning the
    // channels.
    for (std::size_t index = 0; index < taps.size(); ++index) {
      const Frame mixed = taps[(index + 3) % taps.size()] - sum * 0.25F;
      const Frame turned{0.8F * mixed.left - 0.6F * mixed.right, 0.6F * mixed.left + 0.8F * mixed.right};
      walls_[index].line.push(turned + input * (index % 2 == 0 ? 0.35F : -0.35F));
    }
    const Frame wet{(taps[0] - taps[2] + taps[5] - taps[7]).left,
                    (taps[1] - taps[3] - taps[4] + taps[6]).right};
    out[frame] += wet * level;
  }
}

}  // namespace echoes::sound
