#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "sound/music/bar_order.hpp"
#include "sound/music/melody_and_chords.hpp"
#include "sound/music/variations.hpp"
#include "sound/sound_slots.hpp"
#include "sound/synth/instruments.hpp"

namespace echoes::sound {

/// An echo repeats the tune so much later. It is a whole number of every piece's beats, so the two make a
/// round.
inline constexpr float kEchoSeconds = 3;

/// Eight bars, in the notation of `readChanges` and `readMelody`.
struct Phrase {
  std::string_view chords;
  std::string_view tune;
  std::string_view second;  ///< the other voice of a `Duet::Exchange`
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

/// Who else has a share in the tune.
enum class Duet : std::uint8_t {
  Solo,      ///< nobody, though a full texture adds a second line
  Crab,      ///< the other soloist plays it backwards at the same time
  Shadow,    ///< the second line's player draws out its main notes
  Relay,     ///< each soloist burns down over two bars, and hands it to the other
  Exchange,  ///< the other soloist has the phrase's second voice, and they change places every two bars
};

struct Section {
  PhraseKind theme = PhraseKind::Call;
  Treatment treatment = Treatment::Plain;
  Density texture = Density::Flowing;
  int soloist = 0;  ///< which of `Score::soloists` has the tune
  BarOrder bars = kWholePhrase;
  Duet duet = Duet::Solo;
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
  bool ground = false;  ///< it never stops, and its degrees count from the tonic under any chord
};

struct Score {
  MusicalKey key;
  float barSeconds = kEchoSeconds;
  float level = 1;                ///< evens the loudness of the pieces
  bool fromTheTop = false;        ///< when it is chosen again; otherwise it takes up the section that it left
  std::array<Phrase, 3> phrases;  ///< by `PhraseKind`
  std::span<const Section> form;
  int introduction = 0;  ///< how many sections of the form are heard only the first time
  std::array<Part, 2> soloists;
  Part counter;
  Part chords;
  std::string_view chordRhythm;  ///< one bar, for chords that are struck once the band moves, and not held
  Backing figure;
  Backing bass;
  Backing pulse;
  Part glints;  ///< stray high notes: drips, sparks, snow
};

[[nodiscard]] const Score& scoreOf(Music piece);

}  // namespace echoes::sound
