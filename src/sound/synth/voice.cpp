#include "sound/synth/voice.hpp"

#include <cmath>

namespace echoes::sound {

namespace {

constexpr float kBlockSeconds = 1.0F / kBlocksPerSecond;
constexpr float kHighestPartial = 8000;
/// Rolls breath off above about 3 kHz, or the knock of a mallet would be a click.
constexpr float kHissShare = 0.33F;
constexpr float kInaudible = 1e-4F;
constexpr float kVibratoHertz = 5.1F;
constexpr float kSwellDecibels = 18;

}  // namespace

Voice::Voice(const Stroke& stroke)
    : instrument_(stroke.instrument),
      gains_(panned(stroke.pan) * (stroke.level * stroke.force)),
      held_(stroke.seconds),
      breath_(instrument_->breath.level),
      breathDecay_(decayOver(instrument_->breath.ring)),
      noise_(static_cast<std::uint32_t>(stroke.pitch) + static_cast<std::uint32_t>(stroke.force * 9999)) {
  const float hertz = hertzOf(stroke.pitch);
  const float ringScale = std::pow(hertzOf(60) / hertz, 0.35F);
  for (int lane = 0; lane < kPartials; ++lane) {
    const Partial& partial = instrument_->partials[lane];
    if (hertz * partial.ratio > kHighestPartial) continue;
    const float decay = decayOver(partial.ring * ringScale);
    angle_[lane] = kTurn * hertz * partial.ratio / kRate;
    cosine_[lane] = decay * std::cos(angle_[lane]);
    sine_[lane] = decay * std::sin(angle_[lane]);
    // High notes have fewer overtones, as on a real instrument; with them all they would pierce.
    const float mellow = 1 - eased(2 * hertz * partial.ratio / kHighestPartial - 1);
    x_[lane] = mellow * partial.level * std::pow(stroke.force, 0.6F * std::log2(partial.ratio));
  }
  breathBand_.tune(std::min(hertz * instrument_->breath.ratio, 5000.0F), 2);
}

float Voice::strength() const {
  if (!sounding()) return 0;
  float sum = breath_;
  for (int lane = 0; lane < kPartials; ++lane) sum += std::abs(x_[lane]) + std::abs(y_[lane]);
  return sum * damping_ * std::max(gains_.left, gains_.right);
}

float Voice::nextEnvelope() {
  age_ += kBlockSeconds;
  if (age_ > held_) damping_ *= decayOver(instrument_->release / kBlockFrames);
  const float grown = instrument_->swells && age_ < held_ ? gainOf(kSwellDecibels * (age_ / held_ - 1)) : 1;
  return eased(age_ / instrument_->attack) * grown * damping_;
}

std::array<float, kBlockFrames> Voice::ringOn() {
  const float bend = 0.058F * instrument_->vibrato * eased(age_) * std::sin(kTurn * kVibratoHertz * age_);
  Lanes cosine{};
  Lanes sine{};
  Lanes x = x_;
  Lanes y = y_;
  for (int lane = 0; lane < kPartials; ++lane) {
    // Vibrato turns each step by a further small angle.
    const float extra = angle_[lane] * bend;
    const float keep = 1 - extra * extra / 2;
    cosine[lane] = cosine_[lane] * keep - sine_[lane] * extra;
    sine[lane] = sine_[lane] * keep + cosine_[lane] * extra;
    if (std::abs(x[lane]) + std::abs(y[lane]) < kInaudible / 100) x[lane] = y[lane] = 0;
  }
  std::array<float, kBlockFrames> wave{};
  for (float& sample : wave) {
    for (int lane = 0; lane < kPartials; ++lane) {
      const float turned = x[lane] * cosine[lane] - y[lane] * sine[lane];
      y[lane] = x[lane] * sine[lane] + y[lane] * cosine[lane];
      x[lane] = turned;
    }
    sample = ((y[0] + y[4]) + (y[1] + y[5])) + ((y[2] + y[6]) + (y[3] + y[7]));
  }
  x_ = x;
  y_ = y;
  return wave;
}

void Voice::addTo(Block& block) {
  if (!sounding()) return;
  const bool last = strength() < kInaudible;
  const float target = last ? 0 : nextEnvelope();
  auto wave = ringOn();
  if (breath_ > kInaudible / 10) {
    for (float& sample : wave) {
      hiss_ += (noise_.swing() - hiss_) * kHissShare;
      sample += breathBand_(hiss_) * breath_;
      breath_ *= breathDecay_;
    }
  }
  const float from = envelope_;
  const float slope = (target - from) / kBlockFrames;
  const Frame gains = gains_;
  for (int frame = 0; frame < kBlockFrames; ++frame) {
    block[frame] += gains * (wave[frame] * (from + slope * static_cast<float>(frame)));
  }
  envelope_ = target;
  if (last) instrument_ = nullptr;
}

}  // namespace echoes::sound
