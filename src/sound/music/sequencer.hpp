#pragma once

#include <array>
#include <cstddef>

#include "sound/music/arranger.hpp"

namespace echoes::sound {

/// Plays a score for as long as it is asked to, with no reverb. Does not allocate.
class Sequencer {
 public:
  explicit Sequencer(const Score& score) : score_(&score) {}

  /// Each of up to two `echoes` plays what the tune played `kEchoSeconds` ago.
  void addTo(Block& block, int echoes);
  /// Cuts every note, ready to begin again at the start of a section. For when it can no longer be heard.
  void stop();

 private:
  struct Memory {
    int blocksLeft = 0;  ///< until it is repeated; 0 when free
    Stroke stroke;
  };

  void strike(const Stroke& stroke);
  void repeatTune(int echoes);

  const Score* score_;
  int section_ = 0;
  int block_ = 0;
  Arrangement arrangement_;
  std::size_t nextNote_ = 0;
  std::array<Memory, 24> memories_;
  std::array<Voice, 48> voices_;
};

}  // namespace echoes::sound
