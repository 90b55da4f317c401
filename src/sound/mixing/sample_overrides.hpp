#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "sound/mixing/music_stream.hpp"
#include "sound/sound_slots.hpp"
#include "sound/synth/playback.hpp"

namespace echoes::sound {

/// The samples that replace built-in sounds. The game's thread sets them and frees them; the device's
/// thread reads them between `beginReading` and `endReading`, and never waits.
class SampleOverrides {
 public:
  /// Null brings back the built-in sound.
  void set(Effect effect, std::shared_ptr<const Pcm16> pcm) {
    put(effects_[indexOf(effect)], std::move(pcm));
  }
  void set(Music piece, std::shared_ptr<MusicStream> stream) {
    put(pieces_[indexOf(piece)], std::move(stream));
  }
  void set(Ambience ambience, std::shared_ptr<MusicStream> stream) {
    put(ambiences_[indexOf(ambience)], std::move(stream));
  }

  void beginReading() { ++turns_; }
  void endReading() { ++turns_; }
  /// Null for a slot that has its built-in sound, as one does again once its stream has ended.
  [[nodiscard]] const Pcm16* of(Effect effect) const { return effects_[indexOf(effect)].shown; }
  [[nodiscard]] MusicStream* of(Music piece) const { return unlessEnded(pieces_[indexOf(piece)].shown); }
  [[nodiscard]] MusicStream* of(Ambience ambience) const {
    return unlessEnded(ambiences_[indexOf(ambience)].shown);
  }

 private:
  template <typename Sound>
  struct Override {
    std::shared_ptr<Sound> owned;
    std::atomic<Sound*> shown = nullptr;
  };

  struct Retired {
    std::shared_ptr<const void> sound;
    std::uint32_t turn;
  };

  [[nodiscard]] static MusicStream* unlessEnded(MusicStream* stream) {
    return stream != nullptr && stream->ended() ? nullptr : stream;
  }

  template <typename Sound>
  void put(Override<Sound>& slot, std::shared_ptr<Sound> sound) {
    auto old = std::exchange(slot.owned, std::move(sound));
    slot.shown = slot.owned.get();

    // Only a reading that was under way when samples were taken down can still hold them.
    const std::uint32_t turn = turns_;
    std::erase_if(retired_, [turn](const Retired& retired) { return retired.turn != turn; });
    if (turn % 2 == 1) retired_.push_back({std::move(old), turn});
  }

  std::array<Override<const Pcm16>, kEffects.size()> effects_;
  std::array<Override<MusicStream>, kPieces.size()> pieces_;
  std::array<Override<MusicStream>, kAmbiences.size()> ambiences_;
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
