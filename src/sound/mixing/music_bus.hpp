#pragma once

#include <array>
#include <optional>
#include <vector>

#include "sound/effects/recipes.hpp"
#include "sound/mixing/reverse_playback.hpp"
#include "sound/mixing/sample_overrides.hpp"
#include "sound/music/sequencer.hpp"
#include "sound/synth/reverb.hpp"

namespace echoes::sound {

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

  [[nodiscard]] Block next(const MusicState& mood);
  /// The pitch of the key of the last piece chosen.
  [[nodiscard]] int tonic() const { return tonic_; }

 private:
  /// Each piece has its own, so that any number of quick changes fade cleanly.
  struct Deck {
    Music piece;
    Sequencer sequencer;
    float fade = 0;              ///< 0 to 1
    const Pcm16* pcm = nullptr;  ///< the override; read only while it is still the slot's
    std::size_t at = 0;
    Frame last;
  };

  void play(Deck& deck, const MusicState& mood, Block& performed, Block& recorded);
  static void loop(Deck& deck, Block& block);
  void colour(Block& block, const MusicState& mood);

  const SampleOverrides& overrides_;
  std::vector<Deck> decks_;
  int tonic_ = kEffectTonic;
  FadeOut stump_;
  Reverb reverb_{3.6F};
  ReversePlayback backwards_;
  SmoothedValue rewinding_{0.12F};
  SmoothedValue paused_{0.25F};
  std::array<LowPass, 2> muffle_{LowPass(620), LowPass(620)};
};

}  // namespace echoes::sound
