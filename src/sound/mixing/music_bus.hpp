#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "sound/effects/recipes.hpp"
#include "sound/mixing/sample_overrides.hpp"
#include "sound/music/sequencer.hpp"
#include "sound/synth/reverb.hpp"
#include "sound/synth/signal.hpp"

namespace echoes::sound {

/// What has just been heard, in reverse at double speed, which keeps it in key. Two heads take turns to run
/// back from the present, so it can go on for as long as a rewind does.
class ReversePlayback {
 public:
  void record(Frame frame) { tape_[++now_ % kTapeFrames] = frame; }

  /// Reads the frame to go with the one last recorded.
  [[nodiscard]] Frame play() {
    const std::size_t run = now_ % kRunFrames;
    const float share = eased(std::abs(2 * static_cast<float>(run) / kRunFrames - 1));
    return tone_(head(run) * (1 - share) + head((run + kRunFrames / 2) % kRunFrames) * share);
  }

 private:
  static constexpr std::size_t kRunFrames = 1 << 15;
  static constexpr std::size_t kTapeFrames = 4 * kRunFrames;

  /// The present moves on a frame while a head moves back two.
  [[nodiscard]] Frame head(std::size_t run) const { return tape_[(now_ - 3 * run) % kTapeFrames]; }

  std::vector<Frame> tape_ = std::vector<Frame>(kTapeFrames);
  std::size_t now_ = 0;
  LowPass tone_{2600};
};

/// What the game is doing, as far as the music cares.
struct MusicState {
  std::optional<Music> piece;
  int echoes = 0;
  bool rewinding = false;
  bool paused = false;
};

/// The pieces, the fades between them, and what rewinding and pausing do to them.
class MusicBus {
 public:
  explicit MusicBus(const SampleOverrides& overrides);

  [[nodiscard]] Block next(const MusicState& state);
  /// The pitch of the key of the last piece chosen.
  [[nodiscard]] int tonic() const { return tonic_; }

 private:
  /// Each piece has its own, so that any number of quick changes fade cleanly.
  struct Deck {
    Music piece;
    Sequencer sequencer;
    float fade = 0;                 ///< 0 to 1
    MusicStream* stream = nullptr;  ///< the override; used only while it is still the slot's
    Frame last;
  };

  void play(Deck& deck, const MusicState& state, Block& performed, Block& recorded);
  /// Silences a deck at once, with no click. It fades in again if it is still chosen.
  void cutOff(Deck& deck);
  void applyRewindAndPause(Block& block, const MusicState& state);

  const SampleOverrides& overrides_;
  std::vector<Deck> decks_;
  int tonic_ = kEffectTonic;
  FadeOut cutOff_;
  Reverb reverb_{3.6F};
  ReversePlayback reversed_;
  SmoothedValue rewinding_{0.12F};
  Muffler paused_{620, 0.65F};
};

}  // namespace echoes::sound
