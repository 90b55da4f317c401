#pragma once

#include <array>
#include <string_view>

#include "base/fixed_vector.hpp"
#include "sound/synth/signal.hpp"

namespace echoes::sound {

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

/// Semitones above the tonic.
using Mode = std::array<int, 7>;
inline constexpr Mode kMajor{0, 2, 4, 5, 7, 9, 11};
inline constexpr Mode kMinor{0, 2, 3, 5, 7, 8, 10};
inline constexpr Mode kHarmonicMinor{0, 2, 3, 5, 7, 8, 11};
inline constexpr Mode kDorian{0, 2, 3, 5, 7, 9, 10};
inline constexpr Mode kLydian{0, 2, 4, 6, 7, 9, 11};
inline constexpr Mode kMixolydian{0, 2, 4, 5, 7, 9, 10};
/// Its steps are the same going down as going up.
inline constexpr Mode kMixolydianFlatSixth{0, 2, 4, 5, 7, 8, 10};
inline constexpr Mode kLydianFlatSeventh{0, 2, 4, 6, 7, 9, 10};

/// A degree brought into the octave from 0 to 6.
[[nodiscard]] constexpr int withinOctave(int degree) { return (degree % 7 + 7) % 7; }

struct MusicalKey {
  int tonic = 60;
  Mode mode = kMajor;

  [[nodiscard]] int pitchOf(int degree) const {
    return tonic + (degree - withinOctave(degree)) / 7 * 12 + mode[withinOctave(degree)];
  }
};

/// The triad of the scale on one degree.
struct Triad {
  int root = 0;

  [[nodiscard]] bool has(int degree) const {
    const int above = withinOctave(degree - root);
    return above == 0 || above == 2 || above == 4;
  }
  /// The chord's note nearest to a degree; of two, the lower.
  [[nodiscard]] int nearest(int degree) const {
    if (has(degree)) return degree;
    return has(degree - 1) ? degree - 1 : degree + 1;
  }
  /// Major or minor, as opposed to diminished or augmented.
  [[nodiscard]] bool restsIn(const MusicalKey& key) const {
    return key.pitchOf(root + 4) - key.pitchOf(root) == 7;
  }
  bool operator==(const Triad&) const = default;
};

/// A chord for each bar of a phrase.
using Changes = std::array<Triad, kPhraseBars>;

/// Reads roots such as "1 1 6 6 4 4 5 5".
[[nodiscard]] Changes readChanges(std::string_view text);

/// Swaps some inner chords for their neighbours a third away, where the tune's weighty notes still fit.
[[nodiscard]] Changes reharmonised(Changes changes, const Melody& tune, const MusicalKey& key,
                                   NoiseSource& random);

/// Whether a note starts a bar or lasts long enough to be heard against the chord.
[[nodiscard]] bool isWeighty(const MelodyNote& tone);

/// Three degrees, lowest first.
using Voicing = std::array<int, 3>;

/// The whole chord, around the tonic, with the least movement from the last.
[[nodiscard]] Voicing leadVoices(const Voicing& from, Triad chord);

}  // namespace echoes::sound
