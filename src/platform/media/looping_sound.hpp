#pragma once

#include "platform/media/audio_decoder.hpp"
#include "platform/media/resampler.hpp"

namespace echoes::platform {

/// A sound without end: once up to the end of its loop, and then round the loop with no gap.
class LoopingSound {
 public:
  /// It is given out at `rate` Hz.
  LoopingSound(std::unique_ptr<AudioDecoder> decoder, int rate);

  [[nodiscard]] const AudioFacts& facts() const { return decoder_->facts(); }
  /// Up to `frames` more, as interleaved stereo. It decodes one block at most, so it may give none. Throws
  /// what the decoder does.
  [[nodiscard]] std::vector<float> next(std::size_t frames);
  /// Goes back to the first frame, before any loop.
  void restart();

 private:
  [[nodiscard]] AudioBlock nextBlock();
  [[nodiscard]] AudioBlock decodeWithinLoop();
  void keepForShortLoop(AudioBlock block);
  void hideSeam(AudioBlock& block) const;

  std::unique_ptr<AudioDecoder> decoder_;
  AudioLoop loop_;
  int rate_;
  Resampler resampler_;
  AudioFrames position_ = 0;
  /// The last samples before `position_`.
  std::vector<float> recent_;
  /// The beginning of the loop, which may turn out to be all of it.
  AudioBlock shortLoop_;
  /// Some turns of a short loop. To go back in the file thousands of times a second would take a core.
  AudioBlock repeated_;
};

}  // namespace echoes::platform
