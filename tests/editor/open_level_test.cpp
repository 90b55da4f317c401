#include "editor/document/open_level.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "content/script/script_player.hpp"
#include "editor/background_analysis.hpp"
#include "support/fake_files.hpp"
#include "support/levels.hpp"

namespace echoes::editor {
namespace {

using Outside = OpenLevel::Outside;

class LevelOnDisk : public testing::Test {
 protected:
  static constexpr const char* kPath = "/desk/a.toml";
  static constexpr const char* kText = "\xEF\xBB\xBFpar = 1\r\nmap = 'PG'";
  static constexpr const char* kMine = "\xEF\xBB\xBFpar = 2\r\nmap = 'PG'";
  static constexpr const char* kTheirs = "map = 'P.G'";

  LevelOnDisk() { files.put(kPath, kText); }
  OpenLevel open(const storage::Path& path = kPath) { return {{files, "/home"}, {files, "/home"}, path}; }
  static Outside lookTwice(OpenLevel& level) {
    for (int step = 1; step < 12; ++step)
      EXPECT_EQ(level.watchStep(), Outside::Nothing) << "a file that is being written is left alone";
    return level.watchStep();
  }

  testing_support::FakeFiles files;
};

TEST_F(LevelOnDisk, OpeningAndSavingChangesNoByte) {
  EXPECT_TRUE(open().save());
  EXPECT_EQ(files.at(kPath), kText);
}

TEST_F(LevelOnDisk, ASaveThatFailsAnywhereLeavesTheOldFileOrTheNew) {
  int failures = 0;
  for (int call = 0; call < 12; ++call) {
    files.mend();
    files.put(kPath, kText);
    OpenLevel level = open();
    level.document().setPar(2);
    files.powerCutAtCall = files.calls + call;
    try {
      EXPECT_TRUE(level.save());
    } catch (const storage::FileError&) {
      ++failures;
    }
    EXPECT_EQ(files.at(kPath), level.unsaved() ? kText : kMine);
  }
  EXPECT_GT(failures, 2);
  EXPECT_EQ(files.at(kPath), kMine);
}

TEST_F(LevelOnDisk, AnOutsideChangeReloadsAndCanBeUndone) {
  OpenLevel level = open();
  files.put(kPath, kTheirs);
  EXPECT_EQ(lookTwice(level), Outside::Reloaded);
  EXPECT_EQ(level.document().text(), kTheirs);
  EXPECT_FALSE(level.unsaved());
  level.document().undo();
  EXPECT_EQ(level.document().text(), kText);
}

TEST_F(LevelOnDisk, AnOutsideChangeIsNeverOverwrittenUnasked) {
  OpenLevel level = open();
  level.document().setPar(2);
  files.put(kPath, kTheirs);
  EXPECT_FALSE(level.save());
  EXPECT_EQ(lookTwice(level), Outside::Clash);
  EXPECT_EQ(files.at(kPath), kTheirs);
  level.keepMine();
  EXPECT_TRUE(level.save());
  EXPECT_EQ(files.at(kPath), kMine);
  EXPECT_EQ(lookTwice(level), Outside::Nothing);
}

TEST_F(LevelOnDisk, ABrokenOrDeletedFileCostsNoWork) {
  OpenLevel level = open();
  files.put(kPath, "map = '");
  EXPECT_THROW(lookTwice(level), EditError);
  EXPECT_FALSE(level.save());
  files.remove(kPath);
  EXPECT_EQ(lookTwice(level), Outside::Nothing);
  EXPECT_TRUE(level.unsaved());
  EXPECT_TRUE(level.save());
  EXPECT_EQ(files.at(kPath), kText);
}

TEST_F(LevelOnDisk, WorkOutlivesACrashUntilItIsSaved) {
  {
    OpenLevel crashed = open();
    crashed.document().setPar(2);
    crashed.safeguard();
  }
  files.put("/other/a.toml", kText);
  EXPECT_FALSE(open("/other/a.toml").recover());
  OpenLevel level = open();
  ASSERT_TRUE(level.recover());
  EXPECT_EQ(level.document().text(), kMine);
  EXPECT_EQ(files.at(kPath), kText);
  EXPECT_TRUE(level.save());
  EXPECT_TRUE(files.list("/home/recovery").empty());
}

TEST_F(LevelOnDisk, RecoveredWorkIsNotSavedOverALaterChangeUnasked) {
  OpenLevel crashed = open();
  crashed.document().setPar(2);
  crashed.safeguard();
  files.put(kPath, kTheirs);
  OpenLevel level = open();
  ASSERT_TRUE(level.recover());
  EXPECT_FALSE(level.save());
  EXPECT_EQ(files.at(kPath), kTheirs);
}

TEST_F(LevelOnDisk, WorkIsSafeguardedAgainAfterASecondEditorGivesItUp) {
  OpenLevel first = open();
  first.document().setPar(2);
  first.safeguard();
  OpenLevel second = open();
  ASSERT_TRUE(second.recover());
  second.abandon();
  ASSERT_FALSE(open().recover());
  for (int step = 0; step < 30; ++step) first.safeguardStep();
  EXPECT_TRUE(open().recover());
}

TEST_F(LevelOnDisk, ANewLevelIsSoundAndItsFileTakesItsName) {
  files.put("/home/levels/owls-nest.toml", kText);
  OpenLevel level = open("");
  EXPECT_TRUE(level.document().problems().empty());
  EXPECT_FALSE(level.unsaved());
  level.document().setCaption(LevelField::Name, "../Owl's Nest!");
  EXPECT_TRUE(level.save());
  EXPECT_EQ(files.at("/home/levels/owls-nest-2.toml"), level.document().text());
}

/// With no thread, as in a browser, so that every run is the same.
class Advice : public testing::Test {
 protected:
  /// Returns the slices that it took.
  int workUntil(const std::function<bool()>& done) {
    int slices = 0;
    for (background.update(); !done() && slices < 100'000; background.update()) {
      background.lend({});
      ++slices;
    }
    return slices;
  }
  int workUntilAWin() {
    return workUntil([&] { return background.status()->win.has_value(); });
  }
  void paint(world::Cell cell, world::Tile tile) {
    world::TileGrid grid = document.level().grid;
    grid.set(cell, tile);
    document.setMap({grid});
  }

  Document document{"map = '''\n" + content::printMap(support::loadRig("latch").grid) + "'''\n", "a.toml"};
  BackgroundAnalysis background{document, base::Scheduler::Mode::BetweenFrames};
};

TEST_F(Advice, WinsLatchAtOnceAndFlagsAShortcutAfterAnEdit) {
  EXPECT_LT(workUntilAWin(), 400) << "a slice is 5,000 steps";
  workUntil([&] { return background.status()->win->casts == 1 && background.status()->searched > 0; });
  EXPECT_EQ(background.status()->win->casts, 1);
  document.setPar(1);
  EXPECT_EQ(workUntilAWin(), 2) << "one slice ends the old search, and the next tries its win first";
  EXPECT_FALSE(background.seesShortcut());

  paint({21, 6}, world::Tile::Empty);
  workUntil([&] { return background.status()->finished; });
  EXPECT_TRUE(background.seesShortcut());
  EXPECT_EQ(background.status()->win->casts, 0);

  paint({26, 6}, world::Tile::Empty);
  background.update();
  EXPECT_FALSE(background.status().has_value());
}

TEST_F(Advice, AKeptWinIsTunedWithinOneStepOfUndo) {
  document.setMap({support::gridOf("P.....G\n#######")});
  const std::string before = document.text();
  const content::Script recorded =
      support::scriptOf("wait for 9\nhold right for 20\nwait for 3\nhold right for 90");
  background.keep(recorded);
  EXPECT_EQ(document.level().solution, recorded);
  EXPECT_EQ(document.level().par, 0);
  background.audit(0);
  workUntil([&] { return background.review()->report.has_value(); });
  EXPECT_FALSE(background.tuning() || background.reviewIsStale()) << "the audit waits for the tuned solution";
  EXPECT_NE(document.text().find("until"), std::string::npos);
  EXPECT_TRUE(content::runScript(world::Level(document.level().grid), *document.level().solution).cleared());
  document.undo();
  EXPECT_EQ(document.text(), before);
  EXPECT_THROW(background.keep(support::scriptOf("wait for 9")), EditError);
}

}  // namespace
}  // namespace echoes::editor
