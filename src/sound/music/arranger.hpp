#pragma once

#include <cstdint>

#include "sound/music/score.hpp"
#include "sound/synth/voice.hpp"

namespace echoes::sound {

enum class Role : std::uint8_t { Tune, Counter, Chords, Figure, Bass, Pulse, Glint };

struct Note {
  int block = 0;  ///< when it starts, from the start of its section
  Role role = Role::Tune;
  Stroke stroke;
};

struct Arrangement {
  int blocks = 0;                      ///< how long it lasts
  base::FixedVector<Note, 384> notes;  ///< in order of time
};

/// Every note of one section, counted from 0 without end. The first time through the form is as written;
/// later times vary the treatments, soloists, chords and patterns. Does not allocate.
[[nodiscard]] Arrangement arrange(const Score& score, int section);

}  // namespace echoes::sound
