#include "sound/music/arranger.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace echoes::sound {

namespace {

/// The level of a player marked 1, which leaves the effects room above the music.
constexpr float kBandLevel = 0.165F;
/// How long a soloist keeps the tune in a duet that passes it to and fro.
constexpr int kTurnBars = 2;

float forceOf(Role role, const MelodyNote& tone) {
  const float passing = tone.length < 0.1F ? 0.68F : 0.86F;
  return (isWeighty(tone) ? 1 : passing) * (role == Role::Tune ? 1 : 0.9F);
}

bool isSlow(const Part& player) { return player.instrument->attack > 0.2F; }

/// Quiet sections stay quiet, so that the form keeps its breaths.
Section varied(Section section, NoiseSource& random) {
  using enum Treatment;
  constexpr std::array kChoices{Plain,     Ornamented, Ornamented, Mirrored,
                                Sequenced, Improvised, Improvised, Sparse};
  if (section.treatment != Sparse && random.percent(section.treatment == Plain ? 60 : 80)) {
    section.treatment = kChoices[random.below(kChoices.size())];
  }
  if (random.percent(25)) section.theme = static_cast<PhraseKind>(random.below(3));
  if (random.percent(45)) section.soloist = 1 - section.soloist;
  if (section.texture > Density::Light && random.percent(30)) {
    section.texture = section.texture == Density::Full ? Density::Flowing : Density::Light;
  }
  return section;
}

/// A section's place in the form, which repeats without its introduction.
int placeInForm(const Score& score, int index) {
  if (index < score.introduction) return index;
  const int repeated = static_cast<int>(score.form.size()) - score.introduction;
  return score.introduction + (index - score.introduction) % repeated;
}

class Arranger {
 public:
  Arranger(const Score& score, int index)
      : score_(score),
        random_(static_cast<std::uint32_t>(index * 131 + score.key.tonic)),
        section_(score.form[placeInForm(score, index)]) {
    const bool again = index >= static_cast<int>(score.form.size());
    if (again) section_ = varied(section_, random_);
    Melody written = readMelody(phrase().tune);
    changes_ = readChanges(phrase().chords);
    if (again && !score.figure.ground) changes_ = reharmonised(changes_, written, score.key, random_);
    chords_ = spliced(changes_, section_.bars);
    if (again && section_.treatment == Treatment::Sparse && random_.percent(50)) {
      written = develop(written, Treatment::Improvised, changes_, random_);
    }
    tune_ = develop(written, section_.treatment, changes_, random_);
    // These two leave nothing to chance, and would come back the same.
    const bool fixed =
        section_.treatment == Treatment::Mirrored || section_.treatment == Treatment::Sequenced;
    if (again && fixed && random_.percent(60))
      tune_ = develop(tune_, Treatment::Ornamented, changes_, random_);
  }

  Arrangement arrange() {
    const Density texture = section_.texture;
    addTuneAndDuet();
    if (texture != Density::Bare && texture != Density::Light) addChords();
    if (texture != Density::Still || score_.figure.ground) addBacking(Role::Figure, score_.figure);
    if (texture != Density::Bare) addBacking(Role::Bass, score_.bass);
    if (texture == Density::Full) addBacking(Role::Pulse, score_.pulse);
    if (texture == Density::Full && section_.duet == Duet::Solo) {
      addLine(Role::Counter, score_.counter, counterTo(tune_, changes_));
    }
    addGlints(texture <= Density::Still ? 75 : 30);
    std::ranges::sort(result_.notes, {}, &Note::block);
    result_.blocks = blockAt(static_cast<float>(bars()));
    return result_;
  }

 private:
  [[nodiscard]] const Phrase& phrase() const {
    return score_.phrases[static_cast<std::size_t>(section_.theme)];
  }
  [[nodiscard]] int bars() const { return static_cast<int>(chords_.size()); }
  [[nodiscard]] int blockAt(float bar) const {
    return static_cast<int>(std::lround(bar * score_.barSeconds * kBlocksPerSecond));
  }
  /// The section's own soloist on an even turn, and the other on an odd one.
  [[nodiscard]] const Part& soloist(int turn) const { return score_.soloists[(section_.soloist + turn) % 2]; }

  /// No two notes are struck quite alike or quite in time, and each phrase swells to its middle.
  void add(Role role, const Part& player, const MelodyNote& tone, float force) {
    const float swell = 0.86F + 0.14F * std::sin(kTurn / 2 * tone.start / static_cast<float>(bars()));
    const int block = blockAt(tone.start) + random_.below(6);
    result_.notes.add({block,
                       role,
                       {.instrument = player.instrument,
                        .pitch = score_.key.pitchOf(tone.degree) + 12 * player.octave,
                        .seconds = tone.length * score_.barSeconds,
                        .level = player.level * score_.level * kBandLevel,
                        .pan = player.pan,
                        .force = force * swell * (0.95F + 0.05F * random_.swing())}});
  }

  /// `line` is counted in the phrase's bars.
  void addLine(Role role, const Part& player, const Melody& line) {
    for (const MelodyNote& tone : spliced(line, section_.bars)) add(role, player, tone, forceOf(role, tone));
  }

  void addTuneAndDuet() {
    switch (section_.duet) {
      case Duet::Solo: addLine(Role::Tune, soloist(0), tune_); break;
      case Duet::Crab:
        addLine(Role::Tune, soloist(0), tune_);
        addLine(Role::Counter, soloist(1), develop(tune_, Treatment::Backwards, changes_, random_));
        break;
      case Duet::Shadow:
        addLine(Role::Tune, soloist(0), tune_);
        addLine(Role::Counter, score_.counter, shadowOf(tune_, changes_));
        break;
      case Duet::Relay: addRelay(); break;
      case Duet::Exchange:
        addExchanged(Role::Tune, tune_, 0);
        addExchanged(Role::Counter, fittedTo(readMelody(phrase().second), changes_), 1);
        break;
    }
  }

  /// The two play one note together as the tune changes hands.
  void addRelay() {
    int bearer = 0;
    for (const MelodyNote& tone : spliced(tune_, section_.bars)) {
      const int turn = tone.bar() / kTurnBars;
      const float burnt = tone.start / kTurnBars - static_cast<float>(turn);
      add(Role::Tune, soloist(turn), tone, forceOf(Role::Tune, tone) * (1 - 0.4F * burnt));
      if (std::exchange(bearer, turn) != turn) add(Role::Counter, soloist(turn + 1), tone, 0.45F);
    }
  }

  /// A line keeps the octave and the side of one soloist, its `place`, whichever of them is playing it.
  void addExchanged(Role role, const Melody& line, int place) {
    for (const MelodyNote& tone : spliced(line, section_.bars)) {
      Part player = soloist(place + tone.bar() / kTurnBars);
      player.octave = score_.soloists[place].octave;
      player.pan = score_.soloists[place].pan;
      add(role, player, tone, forceOf(role, tone));
    }
  }

  void addChords() {
    std::array<Voicing, SectionChords::kCapacity> voicings{};
    Voicing last{-3, 0, 2};
    for (int bar = 0; bar < bars(); ++bar) last = voicings[bar] = leadVoices(last, chords_[bar]);
    const bool struck = !score_.chordRhythm.empty() && section_.texture != Density::Still;
    for (int voice = 0; voice < 3; ++voice) {
      Part player = score_.chords;
      player.pan = 0.6F * static_cast<float>(voice - 1);
      for (int bar = 0; bar < bars();) {
        const int degree = voicings[bar][voice];
        // A voice that keeps its note from one chord to the next holds it, for two bars at most.
        const int held = !struck && bar + 1 < bars() && voicings[bar + 1][voice] == degree ? 2 : 1;
        if (struck) {
          addStrokes(player, bar, degree);
        } else {
          add(Role::Chords, player, {static_cast<float>(bar), static_cast<float>(held), degree}, 1);
        }
        bar += held;
      }
    }
  }

  void addStrokes(const Part& player, int bar, int degree) {
    for (const MelodyNote& beat : readMelody(score_.chordRhythm)) {
      add(Role::Chords, player, {static_cast<float>(bar) + beat.start, beat.length, degree}, 1);
    }
  }

  void addBacking(Role role, const Backing& backing) {
    const bool calm = section_.texture <= Density::Still;
    const int energy = calm ? 0 : random_.below(2) + (section_.texture == Density::Light ? 0 : 1);
    for (int bar = 0; bar < bars(); ++bar) {
      if (section_.texture == Density::Bare && bar % 2 == 1 && !backing.ground) continue;
      // The band eases off under the end of the phrase.
      const Melody pattern = readMelody(backing.patterns[bar + 1 == bars() ? 0 : energy]);
      const int patternBars = pattern[pattern.size() - 1].bar() + 1;
      // A drone struck again on the same note would partly cancel itself, so it is held.
      const bool tied = role == Role::Bass && pattern.size() == 1 && isSlow(backing.player) && bar % 2 == 1 &&
                        chords_[bar] == chords_[bar - 1];
      if (tied) {
        result_.notes.back().stroke.seconds += score_.barSeconds;
        continue;
      }
      for (const MelodyNote& tone : pattern) {
        if (tone.bar() == bar % patternBars) addOverChord(role, backing, tone, bar);
      }
    }
  }

  void addOverChord(Role role, const Backing& backing, MelodyNote tone, int bar) {
    const Triad chord = backing.ground ? Triad{} : chords_[bar];
    const float within = tone.start - static_cast<float>(tone.bar());
    tone.start = static_cast<float>(bar) + within;
    tone.degree += withinOctave(chord.root + 2) - 2;
    // A ninth is colour when it is a whole tone above the root, and a wrong note when it is half.
    const bool grates = score_.key.pitchOf(tone.degree) - score_.key.pitchOf(tone.degree - 1) == 1;
    if (grates) tone.degree = chord.nearest(tone.degree);
    // Strings are left to ring until the chord changes, as under a pedal.
    if (role == Role::Figure) tone.length = std::min(0.95F - within, 0.5F);
    add(role, backing.player, tone, within == 0 ? 1 : 0.8F);
  }

  void addGlints(int likelihood) {
    const float step =
        std::ranges::min(readMelody(score_.figure.patterns[1]), {}, &MelodyNote::length).length;
    for (int bar = 0; bar < bars(); ++bar) {
      if (!random_.percent(likelihood)) continue;
      Part player = score_.glints;
      player.pan = 0.85F * random_.swing();
      const float start = static_cast<float>(bar) + step * static_cast<float>(1 + random_.below(4));
      add(Role::Glint, player, {start, 0.15F, chords_[bar].nearest(random_.below(6))}, 1);
    }
  }

  const Score& score_;
  NoiseSource random_;
  Section section_;
  Changes changes_;  ///< by the phrase's bars, as `tune_` is
  Melody tune_;
  SectionChords chords_;
  Arrangement result_;
};

}  // namespace

Arrangement arrange(const Score& score, int section) { return Arranger(score, section).arrange(); }

}  // namespace echoes::sound
