#include "sound/mixing/music_stream.hpp"

#include "sound/synth/playback.hpp"

namespace echoes::sound {

void MusicStream::write(std::span<const float> samples) {
  std::size_t at = written_ * kChannels;
  for (const std::int16_t sample : toPcm16(samples)) ring_[at++ % ring_.size()] = sample;
  written_ += samples.size() / kChannels;
}

void MusicStream::restarted() {
  written_ = read_.load();  // Nothing is read meanwhile.
  restarting_ = false;
}

bool MusicStream::read(Block& block) {
  wanted_ = true;
  if (!hasBlock()) return false;
  std::size_t at = read_;
  for (Frame& frame : block) frame = frameOf(ring_, at++ % kFrames);
  read_ = at;
  return true;
}

}  // namespace echoes::sound
