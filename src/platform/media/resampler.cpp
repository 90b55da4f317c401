#include "platform/media/resampler.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace echoes::platform {
namespace {

/// A sinc under a Blackman window, `crossings` from its middle, that ends at `last`.
double windowedSinc(double crossings, double last) {
  if (std::abs(crossings) >= last) return 0;
  const double angle = std::numbers::pi * crossings;
  const double window = 0.42 + 0.5 * std::cos(angle / last) + 0.08 * std::cos(2 * angle / last);
  return crossings == 0 ? 1 : std::sin(angle) / angle * window;
}

}  // namespace

void Resampler::add(const AudioBlock& block) {
  if (block.rate != fromRate_) prepareFor(block.rate);
  const std::size_t spent = std::min(at_, input_.size() / kStereo) - kPastFrames;
  input_.erase(input_.begin(), input_.begin() + static_cast<std::ptrdiff_t>(spent * kStereo));
  at_ -= spent;
  for (const float sample : block.samples)
    input_.push_back(std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F));
}

void Resampler::finish() { input_.resize(input_.size() + reach_ * kStereo); }

std::size_t Resampler::take(std::size_t frames, std::vector<float>& out) {
  const std::size_t taps = 2 * reach_;
  std::size_t taken = 0;
  for (; taken < frames && (at_ + reach_) * kStereo < input_.size(); ++taken) {
    const float* weights = &weights_[static_cast<std::size_t>(fraction_ * phases_ / toRate_) * taps];
    const float* samples = &input_[(at_ + 1 - reach_) * kStereo];
    float left = 0;
    float right = 0;
    for (std::size_t tap = 0; tap < taps; ++tap) {
      left += samples[tap * kStereo] * weights[tap];
      right += samples[tap * kStereo + 1] * weights[tap];
    }
    out.push_back(left);
    out.push_back(right);
    fraction_ += fromRate_;
    at_ += fraction_ / toRate_;
    fraction_ %= toRate_;
  }
  return taken;
}

void Resampler::prepareFor(int fromRate) {
  // Enough to be exact for every usual rate.
  constexpr int kMaxPhases = 640;
  fromRate_ = fromRate;
  if (fromRate == toRate_) {
    reach_ = 1;
    phases_ = 1;
    weights_ = {1, 0};
    return;
  }
  // Going down, the filter is wider, to take out what the slower rate cannot hold.
  const double scale = std::min(1.0, static_cast<double>(toRate_) / fromRate);
  const auto reach = static_cast<int>(kCrossings / scale);
  reach_ = reach;
  phases_ = std::min(toRate_ / std::gcd(fromRate, toRate_), kMaxPhases);
  weights_.clear();
  for (int phase = 0; phase < phases_; ++phase) {
    for (int frame = 1 - reach; frame <= reach; ++frame) {
      const double distance = frame - static_cast<double>(phase) / phases_;
      weights_.push_back(static_cast<float>(scale * windowedSinc(distance * scale, kCrossings)));
    }
  }
}

}  // namespace echoes::platform
