#include "platform/media/looping_sound.hpp"

#include <cmath>

#include "base/translation.hpp"

namespace echoes::platform {
namespace {

constexpr AudioFrames kShortLoopFrames = 1 << 16;
constexpr std::ptrdiff_t kRecentSamples = 64 * kStereo;

/// How far `next` is from where the two samples before it were heading.
float swerveOf(float beforeLast, float last, float next) { return 2 * last - beforeLast - next; }

}  // namespace

LoopingSound::LoopingSound(std::unique_ptr<AudioDecoder> decoder, int rate)
    : decoder_(std::move(decoder)), loop_(decoder_->facts().loop), rate_(rate), resampler_(rate) {}

std::vector<float> LoopingSound::next(std::size_t frames) {
  std::vector<float> samples;
  if (resampler_.take(frames, samples) > 0) return samples;
  const AudioBlock block = nextBlock();
  recent_.insert(recent_.end(), block.samples.end() - std::min(std::ssize(block.samples), kRecentSamples),
                 block.samples.end());
  recent_.erase(recent_.begin(), recent_.end() - std::min(std::ssize(recent_), kRecentSamples));
  resampler_.add(block);
  resampler_.take(frames, samples);
  return samples;
}

void LoopingSound::restart() {
  decoder_->seek(0);
  resampler_ = Resampler(rate_);
  position_ = 0;
  recent_.clear();
  shortLoop_ = repeated_ = {};
}

AudioBlock LoopingSound::nextBlock() {
  if (!repeated_.samples.empty()) return repeated_;
  AudioBlock block = decodeWithinLoop();
  if (block.frames() > 0) return block;

  if (position_ <= loop_.start) loop_.start = 0;  // The tag was past the end.
  if (shortLoop_.frames() > 0 && shortLoop_.frames() == position_ - loop_.start) {
    hideSeam(shortLoop_);
    repeated_.rate = shortLoop_.rate;
    while (repeated_.frames() < kShortLoopFrames)
      repeated_.samples.insert(repeated_.samples.end(), shortLoop_.samples.begin(), shortLoop_.samples.end());
    return repeated_;
  }
  decoder_->seek(loop_.start);
  position_ = loop_.start;
  shortLoop_ = {};
  block = decodeWithinLoop();
  if (block.frames() == 0) throw MediaError(tr("it holds no sound"));
  hideSeam(block);
  return block;
}

AudioBlock LoopingSound::decodeWithinLoop() {
  if (position_ == loop_.end) return {};
  AudioBlock block = decoder_->next();
  if (loop_.end) block.keepFirst(*loop_.end - position_);
  position_ += block.frames();
  if (position_ > loop_.start && position_ - loop_.start <= kShortLoopFrames) keepForShortLoop(block);
  return block;
}

void LoopingSound::keepForShortLoop(AudioBlock block) {
  if (shortLoop_.samples.empty()) shortLoop_.rate = block.rate;
  if (block.rate != shortLoop_.rate) return;
  block.dropFirst(loop_.start - (position_ - block.frames()));
  shortLoop_.samples.insert(shortLoop_.samples.end(), block.samples.begin(), block.samples.end());
}

/// A file that was not cut to loop would click, so a step at its seam is let down gently. One that is no
/// sharper than the sound before it is the sound's own, and stays.
void LoopingSound::hideSeam(AudioBlock& block) const {
  constexpr int kEasingsASecond = 400;
  if (recent_.size() < 2 * kStereo) return;
  const auto frames = static_cast<int>(std::min<AudioFrames>(block.frames(), block.rate / kEasingsASecond));
  for (std::size_t side = 0; side < kStereo; ++side) {
    float sharpest = 0;
    std::size_t at = 2 * kStereo + side;
    for (; at < recent_.size(); at += kStereo)
      sharpest = std::max(sharpest,
                          std::abs(swerveOf(recent_[at - 2 * kStereo], recent_[at - kStereo], recent_[at])));
    const float step = swerveOf(recent_[at - 2 * kStereo], recent_[at - kStereo], block.samples[side]);
    if (std::abs(step) <= 2 * sharpest) continue;
    for (int frame = 0; frame < frames; ++frame) {
      const float share = static_cast<float>(frame) / static_cast<float>(frames);
      block.samples[frame * kStereo + side] += step * (1 - share * share * (3 - 2 * share));
    }
  }
}

}  // namespace echoes::platform
