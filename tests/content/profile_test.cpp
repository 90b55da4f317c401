#include <gtest/gtest.h>

#include "content/profile/save_file.hpp"
#include "content/profile/settings_file.hpp"
#include "support/levels.hpp"

namespace echoes::content {
namespace {

TEST(Progress, KeepsEachBest) {
  MapProgress map;
  EXPECT_TRUE(map.add({{500, 1}}).first);
  const Bests bests = map.add({{300, 2}});
  EXPECT_TRUE(bests.fastest && !bests.fewestCasts && !bests.first);
  EXPECT_FALSE(map.add({.record = {1, 0}, .acrossMaps = true}).fastest);
  EXPECT_EQ(map.fastest, (Record{300, 2}));
  EXPECT_EQ(map.fewestCasts, (Record{500, 1}));
}

TEST(Progress, OneHardLevelNeverBlocksTheGame) {
  const std::vector<std::string> order{"a", "b", "c", "d", "e"};
  Progress progress;
  EXPECT_TRUE(progress.isOpen(order, 2));
  EXPECT_FALSE(progress.isOpen(order, 3));
  progress.skip({"a"});
  EXPECT_TRUE(progress.isOpen(order, 3));
  EXPECT_EQ(progress.continueAt(order), 1U);
}

TEST(SaveFile, ReadsBackWholeAndNeverInPart) {
  Progress progress{.current = "b", .playSteps = 5'000'000'000, .lessons = {"rewind"}};
  LevelRef own{"own/Zoë's \"cave\".toml", {7, "levels/cave.toml", "abc", -5}};
  progress.clear(own, {{500, 1, {70, true}}, true});
  own.marks.map = 8;
  progress.clear(own, {{400, 2}});
  const content::Run way{
      {{1, 2}, 3, true}, 40, {true}, support::scriptOf("hold right for 50\nrespawn"), {5, 9}};
  progress.meet({"b"}).changeOn(9).resume = Resume{{{4, 0}, 2}, 90, {60}, way, true};
  progress.seeHints({"b"}, {.room = 1}, 2);
  progress.seeHints({"b"}, {.room = 12}, 1);
  progress.seeHints({"b"}, HintList::ofEmber(), 3);
  progress.skip({"b"});
  const std::string text = printSave(progress);
  EXPECT_EQ(support::valueOf(parseSave(text)), progress);
  for (std::size_t size = 0; size + 1 < text.size(); ++size)
    EXPECT_TRUE(hasErrors(parseSave(text.substr(0, size)).problems)) << size;
}

TEST(SaveFile, ALineThatIsNotTomlCostsOnlyItsLevel) {
  Progress progress;
  progress.clear({"a", {1}}, {{100, 1}});
  progress.clear({"b", {2}}, {{200, 7}});
  progress.clear({"c", {3}}, {{300, 3}});
  const std::string text = printSave(progress);
  for (const std::string_view good : {"casts = 7", R"([level."b"])"}) {
    const Parsed<Progress> save = parseSave(std::string(text).insert(text.find(good) + 8, "\"?"));
    EXPECT_TRUE(hasErrors(save.problems)) << good;
    ASSERT_TRUE(save.value) << good;
    EXPECT_EQ(save.value->of("a"), progress.of("a")) << good;
    EXPECT_EQ(save.value->of("c"), progress.of("c")) << good;
  }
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
