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

void MusicBus::loop(Deck& deck, Block& block) {
  const Pcm16& pcm = *deck.pcm;
  if (framesOf(pcm) < 2) return;
  // A file that was not cut to loop would click at its seam, so the step there is let down gently.
  const std::size_t last = framesOf(pcm) - 1;
  const Frame step = frameOf(pcm, last) * 2 - frameOf(pcm, last - 1) - frameOf(pcm, 0);
  for (Frame& frame : block) {
    if (deck.at >= framesOf(pcm)) deck.at = 0;
    frame = frameOf(pcm, deck.at);
    frame += step * (1 - eased(static_cast<float>(deck.at) / kBlockFrames));
    ++deck.at;
  }
}

void MusicBus::play(Deck& deck, const MusicState& state, Block& performed, Block& recorded) {
  const bool chosen = state.piece == deck.piece;
  if (!chosen && deck.fade == 0) return;
  if (const Pcm16* pcm = overrides_.of(deck.piece); pcm != deck.pcm) {
    cutOff_.add(std::exchange(deck.last, {}));
    deck.sequencer.stop();
    deck.pcm = pcm;
    deck.at = 0;
    deck.fade = 0;
  }
  // With nothing to fade from, a piece begins on its first note.
  const bool alone =
      std::ranges::all_of(decks_, [&](const Deck& other) { return &other == &deck || other.fade == 0; });
  const float from = deck.fade;
  const float rise = alone ? 20 * kFadeInStep : kFadeInStep;
  deck.fade = std::clamp(from + (chosen ? rise : -kFadeOutStep), 0.0F, 1.0F);

  Block block;
  if (deck.pcm) {
    loop(deck, block);
  } else {
    deck.sequencer.addTo(block, state.echoes);
  }
  Block& out = deck.pcm ? recorded : performed;
  const float slope = (deck.fade - from) / kBlockFrames;
  for (int frame = 0; frame < kBlockFrames; ++frame) {
    const float share = from + slope * static_cast<float>(frame);
    deck.last = block[frame] * (share * (2 - share));
    out[frame] += deck.last;
  }
  if (deck.fade > 0) return;
  deck.sequencer.stop();
  if (scoreOf(deck.piece).fromTheTop) deck.at = 0;
}

void MusicBus::applyRewindAndPause(Block& block, const MusicState& state) {
  for (Frame& frame : block) {
    reversed_.record(frame);
    const float rewinding = rewinding_.toward(state.rewinding ? 1 : 0);
    if (rewinding > 0) frame += (reversed_.play() - frame) * rewinding;
    const Frame muffled = muffle_[1](muffle_[0](frame)) * 0.65F;
    frame += (muffled - frame) * paused_.toward(state.paused ? 1 : 0);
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
