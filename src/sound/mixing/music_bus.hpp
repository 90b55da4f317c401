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
struct Mood {
  std::optional<Piece> piece;
  int echoes = 0;
  bool rewinding = false;
  bool paused = false;
};

/// The pieces, the fades between them, and what rewinding and pausing do to them.
class MusicBus {
 public:
  explicit MusicBus(const Overrides& overrides);

  [[nodiscard]] Block next(const Mood& mood);
  /// The pitch of the key of the last piece chosen.
  [[nodiscard]] int tonic() const { return tonic_; }

 private:
  /// Each piece has its own, so that any number of quick changes fade cleanly.
  struct Deck {
    Piece piece;
    Performer performer;
    float fade = 0;              ///< 0 to 1
    const Pcm16* pcm = nullptr;  ///< the override; read only while it is still the slot's
    std::size_t at = 0;
    Frame last;
  };

  void play(Deck& deck, const Mood& mood, Block& performed, Block& recorded);
  static void loop(Deck& deck, Block& block);
  void colour(Block& block, const Mood& mood);

  const Overrides& overrides_;
  std::vector<Deck> decks_;
  int tonic_ = kEffectTonic;
  Stump stump_;
  Reverb reverb_{3.6F};
  Backwards backwards_;
  Glide rewinding_{0.12F};
  Glide paused_{0.25F};
  std::array<LowPass, 2> muffle_{LowPass(620), LowPass(620)};
};

}  // namespace echoes::sound
