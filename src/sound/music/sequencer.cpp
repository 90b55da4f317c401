#include "sound/music/sequencer.hpp"

#include <algorithm>

namespace echoes::sound {

namespace {

/// Glass to one side, and a music box an octave higher to the other.
constexpr std::array<Part, 2> kEchoPlayers{{{&kGlass, 0, 0.62F, -0.65F}, {&kMusicBox, 1, 0.3F, 0.65F}}};

/// An echo lets go early, since the chord may have moved on.
constexpr float kLongestEcho = 0.8F;

}  // namespace

void Sequencer::strike(const Stroke& stroke) {
  *std::ranges::min_element(voices_, {}, &Voice::strength) = Voice(stroke);
}

void Sequencer::repeatTune(int echoes) {
  for (Memory& memory : memories_) {
    if (memory.blocksLeft == 0) continue;
    --memory.blocksLeft;
    if (memory.blocksLeft > 0) continue;
    const Stroke& heard = memory.stroke;
    for (int echo = 0; echo < std::min(echoes, 2); ++echo) {
      const Part& player = kEchoPlayers[echo];
      strike({player.instrument, heard.pitch + 12 * player.octave, std::min(heard.seconds, kLongestEcho),
              heard.level * player.level, player.pan, heard.force});
    }
  }
}

void Sequencer::addTo(Block& block, int echoes) {
  if (block_ == 0) {
    arrangement_ = arrange(*score_, section_);
    nextNote_ = 0;
  }
  repeatTune(echoes);
  const auto& notes = arrangement_.notes;
  for (; nextNote_ < notes.size() && notes[nextNote_].block <= block_; ++nextNote_) {
    const Note& note = notes[nextNote_];
    strike(note.stroke);
    if (note.role != Role::Tune) continue;
    *std::ranges::min_element(memories_, {}, &Memory::blocksLeft) = {blocksIn(kEchoSeconds), note.stroke};
  }
  for (Voice& voice : voices_) voice.addTo(block);
  if (++block_ == arrangement_.blocks) {
    block_ = 0;
    ++section_;
  }
}

void Sequencer::stop() {
  block_ = 0;
  if (score_->fromTheTop) section_ = 0;
  memories_ = {};
  voices_ = {};
}

}  // namespace echoes::sound
