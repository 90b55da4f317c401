#pragma once

#include "platform/media/audio_decoder.hpp"

namespace echoes::platform {

/// Brings stereo to one rate with a windowed sinc. Where the blocks were cut makes no difference, whereas
/// SDL2's stream drops a fraction of a frame at each cut, which clicks. At equal rates it changes nothing.
class Resampler {
 public:
  explicit Resampler(int toRate) : toRate_(toRate) {}

  /// Call when `take` has run dry. Clips what is too loud, and silences what is not a number.
  void add(const AudioBlock& block);
  /// Lets out the last frames, which wait for those that would follow them.
  void finish();
  /// Moves up to `frames` onto the end of `out`, and returns how many.
  std::size_t take(std::size_t frames, std::vector<float>& out);

 private:
  /// Frames of the slower rate that count on each side of a moment.
  static constexpr int kCrossings = 12;
  /// What is kept of the past: enough for any rate, should it change.
  static constexpr std::size_t kPastFrames = kCrossings * kMaxAudioRate / kMinAudioRate;

  void prepareFor(int fromRate);

  int toRate_;
  int fromRate_ = 0;
  /// Frames of input that count on each side of a moment.
  std::size_t reach_ = 0;
  /// For each of `phases_` moments between two frames, a row of twice `reach_`.
  std::vector<float> weights_;
  int phases_ = 1;

  std::vector<float> input_ = std::vector<float>(kPastFrames * kStereo);
  /// The next output lies `fraction_ / toRate_` of a frame after frame `at_` of the input.
  std::size_t at_ = kPastFrames;
  int fraction_ = 0;
};

}  // namespace echoes::platform
