#include <gmock/gmock.h>

#include "game/menus.hpp"
#include "game/stages.hpp"

namespace echoes::game {
namespace {

using storage::StoredReplay;
using world::EventKind;

class OneRun : public InALevel {
 protected:
  void edit(const std::string& text) {
    pause();
    files.put(kPath, text);
    wait(20);
    choose("resume");
  }
  [[nodiscard]] storage::LevelRecords recordsNow() {
    return records({support::valueOf(content::parseLevel(files.at(kPath), kPath)), kPath});
  }
  /// Clears the level, and looks for all of the run in its replay.
  void expectWhole() {
    runUntil(EventKind::Ember);
    hold(Key::C, 8);
    runUntil(EventKind::Clear);
    const content::Replay replay = recordsNow().replay(StoredReplay::Fastest).value().replay;
    EXPECT_EQ(replay.room, 1);
    EXPECT_EQ(replay.steps, world.clock);
    EXPECT_EQ(replay.hash, hashOf(world));
    EXPECT_EQ(mismatchOf(replay, runReplay(replay)), std::nullopt);
    EXPECT_EQ(recordsNow().standing().fastest, clearOf(replay).value().record);
  }
  void expectRewindToReachTheStart() {
    hold(Key::C, 300);
    tap(Key::Down);
    EXPECT_EQ(x(), kStartX);
    EXPECT_EQ(world.clock, 1);
  }

  const std::string torch =
      edited("#............................#\n#.P", "#..t.........................#\n#.P");
  const std::string nearerGoal = edited("*.......G.", "*.....G...");
};

TEST_F(OneRun, GoesOnAcrossContinue) {
  open();
  settings().assists.speed = 80;
  runUntil(EventKind::Death);
  wait(60);
  settings().assists.speed = 100;
  reachWaystone();
  open();
  EXPECT_EQ(x(), kWaystoneX);
  expectWhole();
  EXPECT_EQ(recordsNow().standing().fastest.value().assists.speed, 80);
}

TEST_F(OneRun, GoesOnAcrossContinueOnAnEditedMap) {
  open();
  reachWaystone();
  open(nearerGoal);
  EXPECT_EQ(x(), kWaystoneX);
  expectWhole();
}

TEST_F(OneRun, GoesOnAcrossASwitchOfHarmlessSpikes) {
  open();
  reachWaystone();
  pause();
  settings().assists.harmlessSpikes = true;
  choose("resume");
  runUntil(EventKind::Ember);
  open();
  settings().assists.harmlessSpikes = false;
  runUntil(EventKind::Clear);
  const content::Replay replay = recordsNow().replay(StoredReplay::First).value().replay;
  EXPECT_EQ(replay.steps, world.clock);
  EXPECT_EQ(mismatchOf(replay, runReplay(replay)), std::nullopt);
}

TEST_F(OneRun, NotesHarmlessSpikesThatWereOnForAPart) {
  open();
  wait(5);
  settings().assists.harmlessSpikes = true;
  runUntil(EventKind::Waystone);
  settings().assists.harmlessSpikes = false;
  open();
  expectWhole();
  EXPECT_TRUE(recordsNow().standing().fastest.value().assists.harmlessSpikes);
}

TEST_F(OneRun, GoesOnAcrossEditsWhileItPlays) {
  open();
  reachWaystone();
  edit(edited("Two Rooms", "Renamed"));
  edit(torch);
  edit(nearerGoal);
  EXPECT_EQ(x(), kWaystoneX);
  expectWhole();
}

TEST_F(OneRun, RewindsToItsStartAcrossAllOfThese) {
  open();
  reachWaystone();
  open();
  settings().assists.harmlessSpikes = true;
  wait(10);
  edit(nearerGoal);
  expectRewindToReachTheStart();
}

TEST_F(OneRun, SetsNoRecordOnceAnEditHasShutTheWayThatItCame) {
  const std::string walled = edited("^.....W", "^..^^^W");
  open();
  reachWaystone();
  edit(walled);
  EXPECT_EQ(x(), kWaystoneX);
  EXPECT_TRUE(sees("this run sets no record"));
  open(walled);
  runUntil(EventKind::Clear);
  EXPECT_TRUE(recordsNow().standing().cleared);
  EXPECT_FALSE(recordsNow().standing().fastest);

  open();
  EXPECT_EQ(x(), kWaystoneX) << "the first map's waystone comes back with it";
  expectWhole();
}

TEST_F(OneRun, IsKeptThroughARace) {
  open();
  const ChosenLevel played = level();
  reachWaystone();
  runUntil(EventKind::Clear);
  open();
  wait(200);
  reachWaystone();
  const std::optional<content::Resume> saved = recordsNow().standing().resume;
  ASSERT_TRUE(saved);

  launch(ToPlay{played, ToPlay::Start::Race});
  reachWaystone();
  pause();
  EXPECT_EQ(widget("levels").tip, "This try ends if you leave.");
  choose("restart");
  reachWaystone();
  clearFromWaystone();
  choose("play-again");
  EXPECT_EQ(recordsNow().standing().resume, saved);
}

TEST_F(OneRun, IsCalledSavedOnlyOnceItIs) {
  open();
  files.capacity = files.bytesUsed();
  reachWaystone();
  pause();
  EXPECT_EQ(widget("levels").tip, "Your progress is not saved yet. The game keeps trying.");
  files.mend();
  wait(150);
  EXPECT_EQ(widget("levels").tip, "Your last waystone is saved.");
}

TEST_F(InTheMenus, TheTotalsCountWhatTheCardsShowAfterARelease) {
  haveCleared(0);
  haveCleared(1);
  std::string lit = strollNamed("Ash");
  lit.replace(lit.find("#....."), 2, "#t");
  std::string walled = strollNamed("Birch");
  walled.replace(walled.find("*..."), 3, "*.^");
  launch(ToMap{"birch"}, content::parsePack({{"act-1/1-ash.toml", lit}, {"act-1/2-birch.toml", walled}}));
  EXPECT_EQ(widget("total.cleared").label, "2/2");
  EXPECT_EQ(widget("total.on-par").label, "1/2");
  EXPECT_EQ(widget("time").label, "–");
  EXPECT_THAT(widget("time.remark").label, testing::StartsWith("earlier map 0:0"));
  photograph("earlier-map");
  enter(Key::Enter);
  EXPECT_TRUE(sees("Watch your best on the earlier map"));
  EXPECT_FALSE(sees("Race your best"));
  enter(Key::Escape, Key::Left);
  EXPECT_EQ(widget("casts.remark").label, "★ par");
}

}  // namespace
}  // namespace echoes::game
