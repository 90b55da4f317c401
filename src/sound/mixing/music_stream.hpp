#pragma once

#include <atomic>
#include <cstddef>
#include <span>

#include "sound/synth/signal.hpp"

namespace echoes::sound {

/// Carries a recorded piece, a few seconds ahead, from the one thread that reads its file to the device's.
/// Neither ever waits for the other.
class MusicStream {
 public:
  static constexpr std::size_t kFrames = 1 << 17;

  // For the thread that feeds it.

  /// In frames. There is none until the piece is first chosen, so a piece that is not heard costs nothing.
  [[nodiscard]] std::size_t room() const {
    return wanted_ && !restarting_ ? kFrames - (written_ - read_) : 0;
  }
  /// No more than there was room for.
  void write(std::span<const float> samples);
  /// Whether the feeder is to go back to the top of the piece, and then call `restarted`.
  [[nodiscard]] bool restarting() const { return restarting_; }
  void restarted();
  /// No more will come.
  void abandon() { abandoned_ = true; }

  // For the device's thread.

  /// False, with nothing read, if the feeder has fallen behind.
  [[nodiscard]] bool read(Block& block);
  void askToRestart() { restarting_ = true; }
  /// It was abandoned, and has run dry.
  [[nodiscard]] bool ended() const { return abandoned_ && !hasBlock(); }

 private:
  [[nodiscard]] bool hasBlock() const { return !restarting_ && written_ - read_ >= kBlockFrames; }

  Pcm16 ring_ = Pcm16(kFrames * kChannels);
  /// Counts of frames, which wrap round in step with the ring.
  std::atomic<std::size_t> written_ = 0;
  std::atomic<std::size_t> read_ = 0;
  std::atomic<bool> wanted_ = false;
  std::atomic<bool> restarting_ = false;
  std::atomic<bool> abandoned_ = false;
};

}  // namespace echoes::sound
