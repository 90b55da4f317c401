#include <gtest/gtest.h>

#include "content/profile/save_file.hpp"
#include "content/profile/settings_file.hpp"
#include "support/levels.hpp"

namespace echoes::content {
namespace {

world::World worldAfter(world::Steps clock, int casts) {
  world::World world = world::makeWorldAt({{1, 0}, casts, true});
  world.clock = clock;
  return world;
}

TEST(Progress, KeepsEachBestAndDropsAStaleCheckpoint) {
  const world::TileGrid grid = support::gridOf(".W.");
  Progress progress;
  EXPECT_TRUE(progress.clear("a", grid, worldAfter(500, 1), {}).first);
  const Bests bests = progress.clear("a", grid, worldAfter(300, 2), {});
  EXPECT_TRUE(bests.fastest && !bests.fewestCasts && !bests.first);
  progress.reachWaystone("a", grid, worldAfter(90, 1), {});
  EXPECT_EQ(progress.resumeOf("a", grid)->clock, 90);
  EXPECT_FALSE(progress.resumeOf("a", support::gridOf(".W#")));
}

TEST(Progress, OneHardLevelNeverBlocksTheGame) {
  const std::vector<std::string> order{"a", "b", "c", "d", "e"};
  Progress progress;
  EXPECT_TRUE(progress.isOpen(order, 2));
  EXPECT_FALSE(progress.isOpen(order, 3));
  progress.skip("a");
  EXPECT_TRUE(progress.isOpen(order, 3));
  EXPECT_EQ(progress.continueAt(order), 1U);
}

TEST(SaveFile, ReadsBackWholeAndNeverInPart) {
  const world::TileGrid grid = support::gridOf(".W.");
  Progress progress{.current = "own/Zoë's \"cave\".toml", .playSteps = 5'000'000'000, .lessons = {"rewind"}};
  progress.clear(progress.current, grid, worldAfter(500, 1), {70, true});
  progress.reachWaystone("b", grid, worldAfter(90, 2), {});
  progress.seeHints("b", 2);
  progress.skip("b");
  const std::string text = printSave(progress);
  EXPECT_EQ(parseSave(text), progress);
  for (std::size_t size = 0; size + 1 < text.size(); ++size)
    EXPECT_FALSE(parseSave(text.substr(0, size))) << size;
}

TEST(SettingsFile, AMistakeCostsOneSetting) {
  for (const std::string mistake : {"scale = 99", "scale = \"3", "scale 3", "scale = [3,", "scale = [}\n3]",
                                    "scael = 3", "[window", "scale = 2.5", "scale = \xE9", "fit = yes"}) {
    const SettingsFile file = parseSettings("\xEF\xBB\xBFspeed = 60\r\n" + mistake + "\r\ntimer = true", {});
    EXPECT_EQ(file.settings, (Settings{.timer = true, .assists = {60}})) << mistake;
    ASSERT_EQ(file.problems.size(), 1U) << mistake;
    EXPECT_EQ(file.problems[0].at.line, 2) << mistake;
  }
}

TEST(SettingsFile, AListMaySpanLinesAndHoldBrackets) {
  const SettingsFile file =
      parseSettings("key_jump = [\n\"[\", # left\n\"=\",\n]\n", {.keys = {{"jump", {"Z"}}}});
  EXPECT_EQ(file.settings.keys.at("jump"), (std::vector<std::string>{"[", "="}));
}

TEST(SettingsFile, AnUpdateKeepsWhatThePlayerWrote) {
  EXPECT_EQ(updateSettings("scale = 2 # [usual] = 3", {}, {.scale = 4}), "scale = 4 # [usual] = 3");
  EXPECT_EQ(parseSettings("scale = 4 # caf\xE9", {}).settings.scale, 4);
  EXPECT_EQ(updateSettings("# mine\nscale = 2  # small\nspeed = 60", {}, {.scale = 3, .timer = true}),
            "# mine\nscale = 3  # small\nspeed = 60\ntimer = true\n");
}

}  // namespace
}  // namespace echoes::content
