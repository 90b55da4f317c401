#include "editor/background_analysis.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <string>

#include "support/levels.hpp"

namespace echoes::editor {
namespace {

/// With no thread, as in a browser, so that every run is the same.
class InTheBackground : public testing::Test {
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
  BackgroundAnalysis background{document, base::Scheduler::Mode::BetweenFrames,
                                analysis::SearchRequest::kUsualEffort};
};

TEST_F(InTheBackground, WinsLatchAtOnceAndFlagsAShortcutAfterAnEdit) {
  EXPECT_LT(workUntilAWin(), 400) << "a slice is 5,000 steps";
  workUntil([&] { return background.status()->finished; });
  EXPECT_EQ(background.status()->win->casts, 1);
  document.setPar(1);
  EXPECT_EQ(workUntilAWin(), 1) << "the first slice tries the last win";
  EXPECT_FALSE(background.seesShortcut());

  paint({21, 6}, world::Tile::Empty);
  workUntil([&] { return background.status()->finished; });
  EXPECT_TRUE(background.seesShortcut());
  EXPECT_EQ(background.status()->win->casts, 0);

  paint({26, 6}, world::Tile::Empty);
  background.update();
  EXPECT_FALSE(background.status().has_value());
}

TEST_F(InTheBackground, AKeptWinIsTunedWithinOneStepOfUndo) {
  document.setMap({support::gridOf("P.....G\n#######")});
  const std::string before = document.text();
  const content::Script recorded =
      support::scriptOf("wait for 9\nhold right for 20\nwait for 3\nhold right for 90");
  background.scripts().keep(recorded);
  EXPECT_EQ(document.level().solution, recorded);
  EXPECT_EQ(document.level().par, 0);
  background.audit({});
  workUntil([&] { return background.report() != nullptr && background.status()->finished; });
  EXPECT_TRUE(background.status()->finished);
  EXPECT_NE(background.report(), nullptr);
  EXPECT_FALSE(background.scripts().busy() || background.auditIsStale())
      << "the audit waits for the tuned solution";
  EXPECT_NE(document.text().find("until"), std::string::npos);
  EXPECT_TRUE(content::runScript(world::Level(document.level().grid), *document.level().solution).cleared());
  document.undo();
  EXPECT_EQ(document.text(), before);
  EXPECT_THROW(background.scripts().keep(support::scriptOf("wait for 9")), EditError);
}

TEST_F(InTheBackground, AKeptWinOfTwoRoomsGivesEachAScriptThatPassesTheAudit) {
  document.setMap({support::gridOf("P...W...G\n#########")});
  background.scripts().keep(
      support::scriptOf("wait for 9\nhold right for 20\nwait for 3\nhold right for 90"));
  background.audit({});
  workUntil([&] { return background.report() != nullptr; });
  EXPECT_EQ(document.level().roomSolutions.size(), 2U);
  EXPECT_FALSE(background.scripts().fellShort());
  EXPECT_TRUE(background.report()->passed());
}

}  // namespace
}  // namespace echoes::editor
