#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <iterator>
#include <set>
#include <utility>
#include <vector>

#include "sound/music/arranger.hpp"

namespace echoes::sound {
namespace {

using base::Theme;

/// The seconds, in a piece's first three minutes, at which players join, leave or take other roles.
std::vector<double> textureChangesOf(Music piece) {
  std::vector<double> times;
  std::set<std::pair<Role, const Instrument*>> last;
  for (int section = 0, elapsed = 0; elapsed < 180 * kBlocksPerSecond; ++section) {
    const auto [blocks, notes] = arrange(scoreOf(piece), section);
    decltype(last) band;
    for (const Note& note : notes) {
      if (note.role != Role::Glint) band.emplace(note.role, note.stroke.instrument);
    }
    if (section > 0 && band != last) times.push_back(static_cast<double>(elapsed) / kBlocksPerSecond);
    last = band;
    elapsed += blocks;
  }
  return times;
}

std::vector<Note> notesOf(Theme theme, int section, Role role) {
  std::vector<Note> notes;
  std::ranges::copy_if(arrange(scoreOf(musicOf(theme)), section).notes, std::back_inserter(notes),
                       [&](const Note& note) { return note.role == role; });
  return notes;
}

std::vector<int> pitchesOf(const std::vector<Note>& notes) {
  std::vector<int> pitches(notes.size());
  std::ranges::transform(notes, pitches.begin(), [](const Note& note) { return note.stroke.pitch; });
  return pitches;
}

/// The last note to have begun by a time, allowing for the players' loose timing.
const Note& noteAt(const std::vector<Note>& notes, int block) {
  return *std::prev(std::ranges::upper_bound(notes, block + 6, {}, &Note::block));
}

TEST(Forms, NoTwoPiecesChangeTextureAtTheSameTimes) {
  std::vector<std::vector<double>> changes;
  for (const Music piece : kPieces) {
    const std::vector<double> own = textureChangesOf(piece);
    ASSERT_GE(own.size(), 6U) << nameOf(piece);
    for (std::size_t other = 0; other < changes.size(); ++other) {
      SCOPED_TRACE(testing::Message() << nameOf(piece) << " and " << kPieceNames[other]);
      const auto shared = [&](double time) {
        return std::ranges::any_of(changes[other],
                                   [&](double theirs) { return std::abs(time - theirs) < 0.5; });
      };
      EXPECT_GE(std::abs(own.front() - changes[other].front()), 1);
      // A hundred changes in three minutes must meet now and then, but never twice running.
      EXPECT_LE(std::ranges::count_if(own, shared), 2);
      EXPECT_EQ(std::ranges::adjacent_find(own, std::logical_and(), shared), own.end());
    }
    changes.push_back(own);
  }
}

TEST(Forms, ASpliceMovesBarsAndCutsAHeldNote) {
  const Melody line = readMelody("1 2 | - 3 | 4 5");
  EXPECT_FLOAT_EQ(spliced(line, "12")[1].length, 1);
  const Melody cut = spliced(line, "1.3");
  ASSERT_EQ(cut.size(), 4U);
  EXPECT_FLOAT_EQ(cut[1].length, 0.5F);
  EXPECT_FLOAT_EQ(spliced(line, "31")[2].start, 1);
  EXPECT_EQ(cut[2].degree, 3);
  const SectionChords chords = spliced(readChanges("1 2 3 4 5 6 7 1"), ".4.7");
  EXPECT_TRUE(std::ranges::equal(chords, std::vector<Triad>{{0}, {3}, {3}, {6}}));
}

TEST(Forms, SandfallIsAPalindromeWithACrabCanonAtItsHeart) {
  const int sections = static_cast<int>(scoreOf(musicOf(Theme::Sandfall)).form.size());
  for (int section = 0; section <= sections / 2; ++section) {
    const int opposite = sections - 1 - section;
    std::vector<int> back =
        pitchesOf(notesOf(Theme::Sandfall, opposite, opposite == section ? Role::Counter : Role::Tune));
    std::ranges::reverse(back);
    EXPECT_GE(back.size(), 8U);
    EXPECT_EQ(pitchesOf(notesOf(Theme::Sandfall, section, Role::Tune)), back) << section;
  }
}

TEST(Forms, ThePlayhousesTuneHasALongLowShadow) {
  const auto tune = notesOf(Theme::Playhouse, 1, Role::Tune);
  const auto shadow = notesOf(Theme::Playhouse, 1, Role::Counter);
  EXPECT_GE(shadow.size(), 8U);
  EXPECT_LT(shadow.size(), tune.size() / 2);
  for (const Note& note : shadow) {
    const Stroke& caster = noteAt(tune, note.block).stroke;
    EXPECT_EQ(note.stroke.pitch, caster.pitch - 24);
    EXPECT_GT(note.stroke.seconds, caster.seconds - 0.01F);
  }
}

TEST(Forms, RimeholdsTuneBurnsDownAndIsHandedOnOverAGround) {
  const auto tune = notesOf(Theme::Rimehold, 1, Role::Tune);
  const auto handings = notesOf(Theme::Rimehold, 1, Role::Counter);
  ASSERT_EQ(handings.size(), 3U);
  for (const Note& giver : handings) {
    const Stroke& before = noteAt(tune, giver.block - 20).stroke;
    const Stroke& after = noteAt(tune, giver.block).stroke;
    EXPECT_EQ(before.instrument, giver.stroke.instrument);
    EXPECT_NE(after.instrument, before.instrument);
    EXPECT_GT(after.force, before.force);
  }
  for (int section = 0; section < 8; ++section) {
    std::set<int> ground;
    for (const int pitch : pitchesOf(notesOf(Theme::Rimehold, section, Role::Figure)))
      ground.insert((pitch - 66) % 12);
    EXPECT_EQ(ground, (std::set{0, 2, 7})) << section;
  }
}

TEST(Forms, TheFarSidesVoicesChangePlaces) {
  const auto upper = notesOf(Theme::FarSide, 1, Role::Tune);
  const auto lower = notesOf(Theme::FarSide, 1, Role::Counter);
  const int twoBars = blocksIn(2 * scoreOf(musicOf(Theme::FarSide)).barSeconds);
  for (int block = twoBars; block < 4 * twoBars; block += twoBars) {
    EXPECT_EQ(noteAt(upper, block + 9).stroke.instrument, noteAt(lower, block - 20).stroke.instrument);
    EXPECT_EQ(noteAt(lower, block + 9).stroke.instrument, noteAt(upper, block - 20).stroke.instrument);
    EXPECT_NE(noteAt(upper, block + 9).stroke.instrument, noteAt(lower, block + 9).stroke.instrument);
  }
}

}  // namespace
}  // namespace echoes::sound
