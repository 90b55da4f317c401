#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "sound/sound_slots.hpp"
#include "sound/synth/signal.hpp"

namespace echoes::sound {

[[nodiscard]] inline std::size_t framesOf(const Pcm16& pcm) { return pcm.size() / kChannels; }
[[nodiscard]] inline Frame frameOf(const Pcm16& pcm, std::size_t index) {
  return Frame{static_cast<float>(pcm[2 * index]), static_cast<float>(pcm[2 * index + 1])} * kPcmStep;
}

/// The samples that replace built-in sounds. The game's thread sets them and frees them; the device's
/// thread reads them between `beginReading` and `endReading`, and never waits.
class SampleOverrides {
 public:
  /// Null brings back the built-in sound.
  void set(Effect effect, std::unique_ptr<const Pcm16> pcm) { put(indexOf(effect), std::move(pcm)); }
  void set(Music piece, std::unique_ptr<const Pcm16> pcm) {
    put(kEffects.size() + indexOf(piece), std::move(pcm));
  }

  void beginReading() { ++turns_; }
  void endReading() { ++turns_; }
  /// Null for a slot that has its built-in sound.
  [[nodiscard]] const Pcm16* of(Effect effect) const { return shown_[indexOf(effect)]; }
  [[nodiscard]] const Pcm16* of(Music piece) const { return shown_[kEffects.size() + indexOf(piece)]; }

 private:
  static constexpr std::size_t kSlots = kEffects.size() + kPieces.size();

  struct Retired {
    std::unique_ptr<const Pcm16> pcm;
    std::uint32_t turn;
  };

  void put(std::size_t slot, std::unique_ptr<const Pcm16> pcm) {
    auto old = std::exchange(owned_[slot], std::move(pcm));
    shown_[slot] = owned_[slot].get();

    // Only a reading that was under way when samples were taken down can still hold them.
    const std::uint32_t turn = turns_;
    std::erase_if(retired_, [turn](const Retired& retired) { return retired.turn != turn; });
    if (turn % 2 == 1) retired_.push_back({std::move(old), turn});
  }

  std::array<std::unique_ptr<const Pcm16>, kSlots> owned_;
  std::array<std::atomic<const Pcm16*>, kSlots> shown_{};
  std::vector<Retired> retired_;
  std::atomic<std::uint32_t> turns_ = 0;  ///< odd while the device's thread reads
};

/// Lets a sound that was cut off sink to silence from where it stood, since a jump to zero is a click.
class FadeOut {
 public:
  void add(Frame last) { level_ += last; }
  void addTo(Block& block) {
    for (Frame& frame : block) {
      level_ = level_ * 0.99F + kFloor;
      frame += level_;
    }
  }

 private:
  Frame level_;
};

}  // namespace echoes::sound
