#pragma once

#include <cstdint>

#include "sound/music/harmony.hpp"

namespace echoes::sound {

/// What a section does with its phrase's tune.
enum class Treatment : std::uint8_t {
  Plain,
  Ornamented,  ///< long notes break into steps that lead to the next
  Mirrored,    ///< upside down
  Sequenced,   ///< the opening two bars, moved onto each chord in turn
  Improvised,  ///< the same rhythm and ending, by a new path
  Sparse,      ///< every other bar, leaving room for an echo to answer
};

/// The weighty notes of the result fit the chords if the tune's do.
[[nodiscard]] Melody develop(const Melody& tune, Treatment treatment, const Changes& changes,
                             NoiseSource& random);

/// A slow second line of chord notes that moves against the tune, and avoids doubling it.
[[nodiscard]] Melody counterTo(const Melody& tune, const Changes& changes);

}  // namespace echoes::sound
