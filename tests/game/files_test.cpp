#include <gmock/gmock.h>

#include "content/share/share_code.hpp"
#include "game/play/race_opponent.hpp"
#include "game/stages.hpp"

namespace echoes::game {
namespace {

using testing::HasSubstr;
using world::EventKind;

TEST_F(InALevel, AWaystoneIsOnDiskAtOnceAndPlayContinuesFromIt) {
  open();
  reachWaystone();
  const world::Steps clock = world.clock;
  files.powerCutAtCall = files.calls;
  launch();
  files.mend();
  open();
  EXPECT_EQ(x(), kWaystoneX);
  EXPECT_GT(world.clock, clock);
}

TEST_F(InALevel, AWaystoneThatAnEditTookAwayIsNotUsed) {
  open();
  reachWaystone();
  open(edited("W.....*", "#..W..*"));
  EXPECT_EQ(x(), kStartX);
}

TEST_F(InALevel, AClearIsOnDiskAtItsMomentWithTheAssistsThatItHad) {
  open();
  const std::string key = records(level()).level().key;
  settings().assists.speed = 70;
  wait(10);
  settings().assists.speed = 100;
  reachWaystone();
  runUntil(EventKind::Clear);
  const content::MapProgress saved = storage::Stores(files, kHome).progress.now().of(key).maps.at(0);
  EXPECT_TRUE(saved.cleared && saved.ember);
  EXPECT_EQ(saved.fastest.value().steps, world.clock);
  EXPECT_EQ(saved.fastest.value().assists.speed, 70);
  wait(120);
  EXPECT_TRUE(sees("70% speed"));
  photograph("clear");
}

TEST_F(InALevel, TheReplayOfARunWithDeathsAndRewindsVerifiesAndCanBeRaced) {
  open();
  const game::ChosenLevel played = level();
  runUntil(EventKind::Death);
  wait(50);
  reachWaystone();
  hold(Key::C, 12);
  runUntil(EventKind::Clear);
  const auto replay = records(played).replay(storage::StoredReplay::First).value().replay;
  EXPECT_EQ(mismatchOf(replay, runReplay(replay)), std::nullopt);
  EXPECT_EQ(replay.hash, hashOf(world));

  const RaceOpponent bestRun = RaceOpponent::of(ToPlay::Start::Race, records(played), played.file).value();
  EXPECT_EQ(bestRun.at(world.clock), world.player.pose());
  EXPECT_EQ(bestRun.at(world.clock + 1), std::nullopt);
  wait(120);
  choose("race");
  wait(30);
  EXPECT_TRUE(sees("The moth flies your best run. It starts when you do."));
  photograph("race");
  tap(Key::Down);
  EXPECT_EQ(world.clock, 1);
}

TEST_F(InALevel, HarmlessSpikesTakeEffectOnLeavingThePauseMenu) {
  open();
  const ChosenLevel played = level();
  pause();
  settings().assists.harmlessSpikes = true;
  choose("resume");
  clearFromWaystone();
  EXPECT_EQ(count(EventKind::Death), 0);
  EXPECT_TRUE(records(played).standing().fastest.value().assists.harmlessSpikes);
}

TEST_F(InALevel, WithNowhereToWriteItPlaysOnAndSaysSo) {
  open();
  files.readOnly = true;
  reachWaystone();
  wait(20);
  EXPECT_TRUE(sees("Your progress cannot be saved."));
  photograph("cannot-save");
  clearFromWaystone();
}

TEST_F(InALevel, AnEditedFileIsPlayedAtOnceFromTheSameWaystone) {
  open();
  reachWaystone();
  pause();
  files.put(kPath, edited("*.......G", "G........"));
  wait(20);
  choose("resume");
  EXPECT_EQ(x(), kWaystoneX);
  runUntil(EventKind::Clear);
  EXPECT_LT(x(), 320);
}

TEST_F(InALevel, ABrokenEditSaysWhyAndKeepsTheOldLevel) {
  open();
  files.put(kPath, edited("W.....*", "W..?..*"));
  wait(40);
  EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("two-rooms.toml:11:17:")));
  EXPECT_TRUE(sees("That edit cannot be played"));
  photograph("broken-edit");
  reachWaystone();
  files.put(kPath, edited("Two Rooms", "Mended"));
  wait(20);
  EXPECT_EQ(machine.title, "Mended");
  EXPECT_FALSE(sees("That edit cannot be played"));
}

TEST_F(InALevel, ADroppedLevelReplayOrCodeOpensAndABrokenOneSaysWhy) {
  const auto drop = [this](const storage::Path& path) {
    send(platform::FileDropEvent{path});
    settle();
  };
  launch();
  files.put("/desk/broken.toml", edited("W.", "W?"));
  drop("/desk/broken.toml");
  drop("/desk/gone.toml");
  EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("broken.toml:11:15:"), HasSubstr("gone.toml")));
  ASSERT_TRUE(showing<game::ToTitle>());

  files.put(kPath, std::string(kTwoRooms));
  drop(kPath);
  choose("play");
  ASSERT_TRUE(showing<game::ToPlay>());
  const game::ChosenLevel played = level();
  reachWaystone();
  clearFromWaystone();
  drop(records(played).replay(storage::StoredReplay::First).value().file);
  choose("watch");
  EXPECT_TRUE(showing<game::ToReplay>());

  files.put("/desk/message.txt", content::makeShareCode(played.file).value.value());
  drop("/desk/message.txt");
  EXPECT_TRUE(sees("Keep in your levels"));
}

}  // namespace
}  // namespace echoes::game
