#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "sound/music/development.hpp"
#include "sound/slots.hpp"
#include "sound/synth/instruments.hpp"

namespace echoes::sound {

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
