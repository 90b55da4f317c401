#pragma once

#include <string_view>

#include "base/fixed_vector.hpp"

namespace echoes::sound {

/// Every bar of every piece is as long as an echo's delay, so an echo turns the tune into a round.
inline constexpr float kBarSeconds = 3;
inline constexpr int kPhraseBars = 8;

struct MelodyNote {
  float start = 0;   ///< bars
  float length = 0;  ///< bars
  int degree = 0;    ///< steps of the scale above the tonic: 7 is the octave

  [[nodiscard]] int bar() const { return static_cast<int>(start); }
  [[nodiscard]] float end() const { return start + length; }
};

using Melody = base::FixedVector<MelodyNote, 96>;

/// Reads a line such as "5, - 1 2 | 1' - . .". `1` to `7` are degrees of the scale; `,` after one lowers it
/// an octave and `'` raises it; `-` holds and `.` rests; `|` ends a bar, whose signs share its time evenly.
[[nodiscard]] Melody readMelody(std::string_view text);

}  // namespace echoes::sound
