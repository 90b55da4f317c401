#pragma once

#include <optional>
#include <vector>

#include "sound/mixing/overrides.hpp"

namespace echoes::sound {

/// What the game is doing, as far as the music cares.
struct Mood {
  std::optional<Piece> piece;
  int echoes = 0;
  bool rewinding = false;
  bool paused = false;
};

class MusicBus {
 public:
  explicit MusicBus(const Overrides& /*overrides*/) {}
  [[nodiscard]] Block next(const Mood& /*mood*/) { return {}; }
  [[nodiscard]] int tonic() const { return 62; }
};

}  // namespace echoes::sound
