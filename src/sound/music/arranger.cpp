#include "sound/music/arranger.hpp"

#include <algorithm>
#include <cmath>

namespace echoes::sound {

namespace {

/// The level of a player marked 1, which leaves the effects room above the music.
constexpr float kBandLevel = 0.165F;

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

class Arranger {
 public:
  Arranger(const Score& score, int index)
      : score_(score), random_(static_cast<std::uint32_t>(index * 131 + score.key.tonic)) {
    const bool again = index >= static_cast<int>(score.form.size());
    section_ = score.form[index % score.form.size()];
    if (again) section_ = varied(section_, random_);
    const Phrase& phrase = score.phrases[static_cast<std::size_t>(section_.theme)];
    Melody written = readMelody(phrase.tune);
    result_.changes = readChanges(phrase.chords);
    if (again) result_.changes = reharmonised(result_.changes, written, score.key, random_);
    if (again && section_.treatment == Treatment::Sparse && random_.percent(50)) {
      written = develop(written, Treatment::Improvised, result_.changes, random_);
    }
    tune_ = develop(written, section_.treatment, result_.changes, random_);
    // These two leave nothing to chance, and would come back the same.
    const bool fixed =
        section_.treatment == Treatment::Mirrored || section_.treatment == Treatment::Sequenced;
    if (again && fixed && random_.percent(60))
      tune_ = develop(tune_, Treatment::Ornamented, result_.changes, random_);
  }

  Arrangement arrange() {
    const Density texture = section_.texture;
    addTune();
    if (texture != Density::Bare && texture != Density::Light) addChords();
    if (texture != Density::Still) addBacking(Role::Figure, score_.figure);
    if (texture != Density::Bare) addBacking(Role::Bass, score_.bass);
    if (texture == Density::Full) {
      addBacking(Role::Pulse, score_.pulse);
      for (const MelodyNote& tone : counterTo(tune_, result_.changes))
        add(Role::Counter, score_.counter, tone, 0.9F);
    }
    addGlints(texture <= Density::Still ? 75 : 30);
    std::ranges::sort(result_.notes, {}, &Note::block);
    return result_;
  }

 private:
  /// No two notes are struck quite alike or quite in time, and each phrase swells to its middle.
  void add(Role role, const Part& player, const MelodyNote& tone, float force) {
    const float swell = 0.86F + 0.14F * std::sin(kTurn / 2 * tone.start / kPhraseBars);
    const int block = static_cast<int>(std::lround(tone.start * kBarBlocks)) + random_.below(6);
    result_.notes.add({block,
                       role,
                       {.instrument = player.instrument,
                        .pitch = score_.key.pitchOf(tone.degree) + 12 * player.octave,
                        .seconds = tone.length * kBarSeconds,
                        .level = player.level * score_.level * kBandLevel,
                        .pan = player.pan,
                        .force = force * swell * (0.95F + 0.05F * random_.swing())}});
  }

  void addTune() {
    for (const MelodyNote& tone : tune_) {
      const float force = tone.length < 0.1F ? 0.68F : 0.86F;
      add(Role::Tune, score_.soloists[section_.soloist], tone, isWeighty(tone) ? 1 : force);
    }
  }

  /// A voice that keeps its note from one chord to the next holds it, for two bars at most.
  void addChords() {
    std::array<Voicing, kPhraseBars> voicings{};
    Voicing last{-3, 0, 2};
    for (int bar = 0; bar < kPhraseBars; ++bar) last = voicings[bar] = leadVoices(last, result_.changes[bar]);
    for (int voice = 0; voice < 3; ++voice) {
      Part player = score_.chords;
      player.pan = 0.6F * static_cast<float>(voice - 1);
      for (int bar = 0; bar < kPhraseBars;) {
        const int degree = voicings[bar][voice];
        const int bars = bar + 1 < kPhraseBars && voicings[bar + 1][voice] == degree ? 2 : 1;
        add(Role::Chords, player, {static_cast<float>(bar), static_cast<float>(bars), degree}, 1);
        bar += bars;
      }
    }
  }

  void addBacking(Role role, const Backing& backing) {
    const bool calm = section_.texture <= Density::Still;
    const int energy = calm ? 0 : random_.below(2) + (section_.texture == Density::Light ? 0 : 1);
    for (int bar = 0; bar < kPhraseBars; ++bar) {
      if (section_.texture == Density::Bare && bar % 2 == 1) continue;
      // The band eases off under the end of the phrase.
      const Melody pattern = readMelody(backing.patterns[bar + 1 == kPhraseBars ? 0 : energy]);
      const int bars = pattern[pattern.size() - 1].bar() + 1;
      // A drone struck again on the same note would partly cancel itself, so it is held.
      const bool tied = role == Role::Bass && pattern.size() == 1 && isSlow(backing.player) && bar % 2 == 1 &&
                        result_.changes[bar] == result_.changes[bar - 1];
      if (tied) {
        result_.notes.back().stroke.seconds += kBarSeconds;
        continue;
      }
      for (const MelodyNote& tone : pattern) {
        if (tone.bar() == bar % bars) addOverChord(role, backing.player, tone, bar);
      }
    }
  }

  void addOverChord(Role role, const Part& player, MelodyNote tone, int bar) {
    const Triad chord = result_.changes[bar];
    const float within = tone.start - static_cast<float>(tone.bar());
    tone.start = static_cast<float>(bar) + within;
    tone.degree += withinOctave(chord.root + 2) - 2;
    // A ninth is colour when it is a whole tone above the root, and a wrong note when it is half.
    const bool grates = score_.key.pitchOf(tone.degree) - score_.key.pitchOf(tone.degree - 1) == 1;
    if (grates) tone.degree = chord.nearest(tone.degree);
    // Strings are left to ring until the chord changes, as under a pedal.
    if (role == Role::Figure) tone.length = std::min(0.95F - within, 0.5F);
    add(role, player, tone, within == 0 ? 1 : 0.8F);
  }

  void addGlints(int likelihood) {
    const float step =
        std::ranges::min(readMelody(score_.figure.patterns[1]), {}, &MelodyNote::length).length;
    for (int bar = 0; bar < kPhraseBars; ++bar) {
      if (!random_.percent(likelihood)) continue;
      Part player = score_.glints;
      player.pan = 0.85F * random_.swing();
      const float start = static_cast<float>(bar) + step * static_cast<float>(1 + random_.below(4));
      add(Role::Glint, player, {start, 0.15F, result_.changes[bar].nearest(random_.below(6))}, 1);
    }
  }

  const Score& score_;
  NoiseSource random_;
  Section section_;
  Melody tune_;
  Arrangement result_;
};

}  // namespace

Arrangement arrange(const Score& score, int section) { return Arranger(score, section).arrange(); }

}  // namespace echoes::sound
