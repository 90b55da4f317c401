#pragma once

#include <optional>
#include <vector>

#include "sound/ambience/soundscape.hpp"
#include "sound/mixing/sample_overrides.hpp"

namespace echoes::sound {

/// The ambiences, built in or from files, and the fades between them. One that is not heard costs nothing.
class AmbienceBus {
 public:
  explicit AmbienceBus(const SampleOverrides& overrides);

  /// `tonic` is the pitch of the key that is playing.
  [[nodiscard]] HallBlock next(std::optional<Ambience> chosen, float gain, int tonic);

 private:
  struct Deck {
    Ambience ambience;
    Soundscape builtIn;
    SmoothedValue fader{1.5F};
    MusicStream* stream = nullptr;  ///< the override; used only while it is still the slot's
    Frame last;
  };

  void play(Deck& deck, float gain, int tonic, HallBlock& mix);
  /// Silences a deck at once, with no click. It fades in again if it is still chosen.
  void cutOff(Deck& deck);

  const SampleOverrides& overrides_;
  std::vector<Deck> decks_;
  FadeOut cutOff_;
};

}  // namespace echoes::sound
