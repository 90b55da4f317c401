#include "sound/mixing/ambience_bus.hpp"

#include <utility>

namespace echoes::sound {

AmbienceBus::AmbienceBus(const SampleOverrides& overrides) : overrides_(overrides) {
  decks_.reserve(kAmbiences.size());
  for (const Ambience ambience : kAmbiences) decks_.push_back({ambience, Soundscape(ambience)});
}

void AmbienceBus::cutOff(Deck& deck) {
  cutOff_.add(std::exchange(deck.last, {}));
  deck.fader.jumpTo(0);
}

void AmbienceBus::play(Deck& deck, float gain, int tonic, HallBlock& mix) {
  if (gain == 0 && deck.fader.value() == 0) return;
  MusicStream* stream = overrides_.of(deck.ambience);
  if (std::exchange(deck.stream, stream) != stream) cutOff(deck);

  HallBlock block;
  if (stream == nullptr) {
    block = deck.builtIn.next(tonic);
  } else if (!stream->read(block.dry)) {
    cutOff(deck);
    return;
  }
  for (int frame = 0; frame < kBlockFrames; ++frame) {
    const float level = deck.fader.toward(gain);
    deck.last = block.dry[frame] * level;
    mix.dry[frame] += deck.last;
    mix.sent[frame] += block.sent[frame] * level;
  }
}

HallBlock AmbienceBus::next(std::optional<Ambience> chosen, float gain, int tonic) {
  HallBlock mix;
  for (Deck& deck : decks_) play(deck, deck.ambience == chosen ? gain : 0, tonic, mix);
  cutOff_.addTo(mix.dry);
  return mix;
}

}  // namespace echoes::sound
