#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "sound/music/melody_and_chords.hpp"
#include "sound/sound_slots.hpp"
#include "sound/synth/instruments.hpp"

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

/// Eight bars, in the notation of `readChanges` and `readMelody`.
struct Phrase {
  std::string_view chords;
  std::string_view tune;
};

/// A call ends away from home, its answer comes back, and the bridge is a contrast to both.
enum class PhraseKind : std::uint8_t { Call, Answer, Bridge };

/// How much of the band plays under the tune.
enum class Density : std::uint8_t {
  Bare,     ///< a few notes of the chord, and silence
  Still,    ///< held chords
  Light,    ///< the figure and the bass
  Flowing,  ///< chords, figure and bass
  Full,     ///< those, with the pulse and a second line
};

struct Section {
  PhraseKind theme = PhraseKind::Call;
  Treatment treatment = Treatment::Plain;
  Density texture = Density::Flowing;
  int soloist = 0;  ///< which of `Score::soloists` has the tune
};

struct Part {
  const Instrument* instrument = nullptr;
  int octave = 0;  ///< above the key's tonic
  float level = 1;
  float pan = 0;
};

/// A player who repeats a pattern of one or two bars, whose degrees count from each chord's root.
struct Backing {
  Part player;
  std::array<std::string_view, 3> patterns;  ///< calmest first
};

struct Score {
  MusicalKey key;
  float level = 1;                ///< evens the loudness of the pieces
  bool fromTheTop = false;        ///< when it is chosen again; otherwise it takes up the section that it left
  std::array<Phrase, 3> phrases;  ///< by `PhraseKind`
  std::span<const Section> form;
  std::array<Part, 2> soloists;
  Part counter;
  Part chords;
  Backing figure;
  Backing bass;
  Backing pulse;
  Part glints;  ///< stray high notes: drips, sparks, snow
};

[[nodiscard]] const Score& scoreOf(Music piece);

}  // namespace echoes::sound
