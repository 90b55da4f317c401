#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include "sound/effects/recipes.hpp"
#include "sound/measures.hpp"
#include "sound/music/arranger.hpp"

namespace echoes::sound {

namespace {

constexpr int kTwentyMinutes = 20 * 60 * kBlocksPerSecond;

std::vector<int> signsInEachBar(std::string_view line) {
  std::vector<int> signs{0};
  for (const char sign : line) {
    if (sign == '|') signs.push_back(0);
    if (std::string_view("1234567-.").find(sign) != std::string_view::npos) ++signs.back();
  }
  return signs;
}

bool isIn(const Mode& mode, int semitones) {
  return std::ranges::count(mode, (semitones % 12 + 12) % 12) == 1;
}

TEST(Notation, ReadsOctavesRestsAndTies) {
  const Melody melody = readMelody("5, . 1' - | - 3");
  ASSERT_EQ(melody.size(), 3U);
  EXPECT_EQ(melody[0].degree, -3);
  EXPECT_FLOAT_EQ(melody[0].length, 0.25F);
  EXPECT_EQ(melody[1].degree, 7);
  EXPECT_FLOAT_EQ(melody[1].end(), 1.5F);
  EXPECT_FLOAT_EQ(melody[2].start, 1.5F);
}

TEST(Harmony, VoicesMoveByAThirdAtMost) {
  Voicing last{-3, 0, 2};
  for (const Triad chord : readChanges("1 6 4 5 1 3 7 1")) {
    const Voicing next = leadVoices(last, chord);
    for (std::size_t voice = 0; voice < next.size(); ++voice) {
      EXPECT_TRUE(chord.has(next[voice]));
      EXPECT_LE(std::abs(next[voice] - last[voice]), 2);
    }
    last = next;
  }
}

TEST(Voice, PlaysItsPitchAndEnds) {
  for (const Instrument* instrument : {&kHarp, &kPiano, &kFlute, &kCello, &kBell, &kDulcimer, &kChoir}) {
    Voice voice({.instrument = instrument, .pitch = 69, .seconds = 0.3F});
    Samples samples;
    for (int count = 0; count < 8 * kBlocksPerSecond && voice.sounding(); ++count) {
      Block block;
      voice.addTo(block);
      if (count > blocksIn(0.3F)) continue;
      for (const Frame frame : block) samples.insert(samples.end(), {frame.left, frame.right});
    }
    EXPECT_EQ(strongestPitch(samples), 69);
    EXPECT_FALSE(voice.sounding());
  }
}

TEST(Voice, ABackwardNoteGrowsToItsEndAndStops) {
  Voice voice({.instrument = &kBackwardLute, .seconds = 0.5F});
  Samples samples;
  for (int count = 0; count < kBlocksPerSecond; ++count) {
    Block block;
    voice.addTo(block);
    for (const Frame frame : block) samples.insert(samples.end(), {frame.left, frame.right});
  }
  const double end = loudnessOf(between(samples, 0.4, 0.5));
  EXPECT_GT(end, loudnessOf(between(samples, 0.05, 0.15)) + 10);
  EXPECT_GT(end, loudnessOf(between(samples, 0.7, 0.8)) + 40);
}

class Scores : public testing::TestWithParam<Music> {
 protected:
  static const Score& score() { return scoreOf(GetParam()); }
};

TEST_P(Scores, EveryPhraseIsEightEvenBars) {
  for (const Phrase& phrase : score().phrases) {
    const std::vector<int> signs = signsInEachBar(phrase.tune);
    EXPECT_EQ(signs, std::vector(kPhraseBars, signs[0])) << phrase.tune;
    EXPECT_TRUE(phrase.second.empty() || signsInEachBar(phrase.second) == signs) << phrase.second;
    EXPECT_EQ(readMelody(phrase.chords).size(), Changes().size());
  }
}

TEST_P(Scores, EverySectionNamesBarsOfItsPhrase) {
  for (const Section& section : score().form) {
    EXPECT_EQ(section.bars.find_first_not_of("12345678."), std::string_view::npos) << section.bars;
    EXPECT_LE(section.bars.size(), SectionChords::kCapacity) << section.bars;
  }
}

TEST_P(Scores, AnEchoComesInOnTheBeat) {
  const auto signs = static_cast<float>(signsInEachBar(score().phrases[0].tune)[0]);
  const float late = kEchoSeconds / score().barSeconds * signs;
  EXPECT_NEAR(late, std::round(late), 0.001);
}

TEST_P(Scores, WeightyNotesFitTheirChordsUnderEveryTreatment) {
  using enum Treatment;
  NoiseSource chance;
  for (const Phrase& phrase : score().phrases) {
    const Melody written = readMelody(phrase.tune);
    for (const Treatment treatment :
         {Plain, Ornamented, Mirrored, Backwards, Sequenced, Improvised, Sparse}) {
      const Changes changes = reharmonised(readChanges(phrase.chords), written, score().key, chance);
      for (const MelodyNote& tone : develop(written, treatment, changes, chance)) {
        const Triad chord = changes[tone.bar()];
        EXPECT_TRUE(chord.restsIn(score().key));
        EXPECT_TRUE(!isWeighty(tone) || chord.has(tone.degree)) << phrase.tune << " at bar " << tone.start;
      }
    }
  }
}

TEST_P(Scores, TwentyMinutesStayInKeyAndKeepChanging) {
  std::set<std::vector<int>> sections;
  std::set<std::vector<int>> tunes;
  int quiet = 0;
  int played = 0;
  for (int elapsed = 0; elapsed < kTwentyMinutes; ++played) {
    const auto [blocks, notes] = arrange(score(), played);
    elapsed += blocks;
    EXPECT_LT(notes.size(), notes.kCapacity);
    std::vector<int> pitches;
    std::vector<int> tune;
    for (const Note& note : notes) {
      const int pitch = note.stroke.pitch;
      ASSERT_TRUE(isIn(score().key.mode, pitch - score().key.tonic) && pitch >= 30 && pitch <= 102) << pitch;
      ASSERT_LT(note.block, blocks);
      pitches.push_back(pitch);
      if (note.role == Role::Tune) tune.push_back(pitch);
    }
    std::ranges::sort(pitches);
    sections.insert(pitches);
    tunes.insert(tune);
    if (notes.size() < 60) ++quiet;
  }
  EXPECT_GE(sections.size(), played - 1U);
  EXPECT_GE(tunes.size(), 20U);
  EXPECT_GE(quiet, 8);
}

TEST_P(Scores, EveryPitchedEffectIsInKey) {
  for (const Effect effect : kEffects) {
    const Recipe recipe = recipeOf(effect);
    for (const Chime& chime : recipe.chimes) {
      EXPECT_TRUE(recipe.mix.detune == 0 && isIn(score().key.mode, chime.semitones)) << nameOf(effect);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Pieces, Scores, testing::ValuesIn(kPieces), [](const auto& tested) {
  std::string name(nameOf(tested.param));
  std::erase(name, '-');
  return name;
});

}  // namespace

}  // namespace echoes::sound
