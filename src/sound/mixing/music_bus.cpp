#include "sound/mixing/music_bus.hpp"

#include <algorithm>
#include <utility>

namespace echoes::sound {

namespace {

/// The old key leaves faster than the new one comes, so that they clash little.
constexpr float kFadeOutStep = 1.0F / blocksIn(1.4F);
constexpr float kFadeInStep = 1.0F / blocksIn(2);

}  // namespace

MusicBus::MusicBus(const SampleOverrides& overrides) : overrides_(overrides) {
  decks_.reserve(kPieces.size());
  for (const Music piece : kPieces) decks_.push_back({piece, Sequencer(scoreOf(piece))});
}

void MusicBus::cutOff(Deck& deck) {
  cutOff_.add(std::exchange(deck.last, {}));
  deck.sequencer.stop();
  deck.fade = 0;
}

void MusicBus::play(Deck& deck, const MusicState& state, Block& performed, Block& recorded) {
  const bool chosen = state.piece == deck.piece;
  if (!chosen && deck.fade == 0) return;
  MusicStream* stream = overrides_.of(deck.piece);
  if (std::exchange(deck.stream, stream) != stream) cutOff(deck);

  Block block;
  if (stream == nullptr) {
    deck.sequencer.addTo(block, state.echoes);
  } else if (!stream->read(block)) {
    cutOff(deck);
    return;
  }
  // With nothing to fade from, a piece begins on its first note.
  const bool alone =
      std::ranges::all_of(decks_, [&](const Deck& other) { return &other == &deck || other.fade == 0; });
  const float from = deck.fade;
  const float rise = alone ? 20 * kFadeInStep : kFadeInStep;
  deck.fade = std::clamp(from + (chosen ? rise : -kFadeOutStep), 0.0F, 1.0F);

  Block& out = stream ? recorded : performed;
  const float slope = (deck.fade - from) / kBlockFrames;
  for (int frame = 0; frame < kBlockFrames; ++frame) {
    const float share = from + slope * static_cast<float>(frame);
    deck.last = block[frame] * (share * (2 - share));
    out[frame] += deck.last;
  }
  if (deck.fade > 0) return;
  deck.sequencer.stop();
  if (stream != nullptr && scoreOf(deck.piece).fromTheTop) stream->askToRestart();
}

void MusicBus::applyRewindAndPause(Block& block, const MusicState& state) {
  for (Frame& frame : block) {
    reversed_.record(frame);
    const float rewinding = rewinding_.toward(state.rewinding ? 1 : 0);
    if (rewinding > 0) frame += (reversed_.play() - frame) * rewinding;
    frame = paused_(frame, state.paused ? 1 : 0);
  }
}

Block MusicBus::next(const MusicState& state) {
  if (state.piece) tonic_ = scoreOf(*state.piece).key.tonic;
  Block performed;
  Block mix;  // A recording brings its own room.
  for (Deck& deck : decks_) play(deck, state, performed, mix);
  reverb_.addTo(mix, performed, 0.55F);
  for (int frame = 0; frame < kBlockFrames; ++frame) mix[frame] += performed[frame];
  cutOff_.addTo(mix);
  applyRewindAndPause(mix, state);
  return mix;
}

}  // namespace echoes::sound
