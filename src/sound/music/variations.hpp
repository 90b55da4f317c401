#pragma once

#include <cstdint>

#include "sound/music/melody_and_chords.hpp"

namespace echoes::sound {

/// What a section does with its phrase's tune.
enum class Treatment : std::uint8_t {
  Plain,
  Ornamented,  ///< long notes break into steps that lead to the next
  Mirrored,    ///< upside down
  Backwards,   ///< from its last note to its first
  Sequenced,   ///< the opening two bars, moved onto each chord in turn
  Improvised,  ///< the same rhythm and ending, by a new path
  Sparse,      ///< every other bar, leaving room for an echo to answer
};

/// The weighty notes of the result fit the chords if the tune's do.
[[nodiscard]] Melody develop(const Melody& tune, Treatment treatment, const Changes& changes,
                             NoiseSource& random);

/// A line with its weighty notes moved onto the chords.
[[nodiscard]] Melody fittedTo(Melody line, const Changes& changes);

/// A slow second line of chord notes that moves against the tune, and avoids doubling it.
[[nodiscard]] Melody counterTo(const Melody& tune, const Changes& changes);

/// The tune's main notes, each drawn out to the next or to the end of its bar.
[[nodiscard]] Melody shadowOf(const Melody& tune, const Changes& changes);

}  // namespace echoes::sound
