#include "game/menus.hpp"
#include "game/pack_order.hpp"
#include "game/replay/replay_cursor.hpp"

namespace echoes::game {
namespace {

using TheLevelSelect = InTheMenus;

TEST_F(TheLevelSelect, CrossesPacksWithAPad) {
  files.put("/home/levels/caves/bat.toml", strollNamed("Bat"));
  files.put("/home/levels/dunes/fox.toml", strollNamed("Fox"));
  start(ToLevelSelect{"levels/caves/bat.toml"});
  enter(Pad::Right);
  EXPECT_TRUE(sees("dunes"));
  enter(Pad::LeftShoulder);
  EXPECT_TRUE(sees("caves"));
  enter(Pad::Down, Pad::South, Pad::South);
  EXPECT_EQ(playing(), "Fox");
}

TEST_F(TheLevelSelect, SaysWhereABrokenLevelIsWrongAndOffersTheEditor) {
  files.put("/home/levels/odd.txt", "#####\n#P?G#\n#####\n");
  start(ToLevelSelect{});
  enter(Key::Right);
  EXPECT_TRUE(sees("line 2, column 3:"));
  enter(Key::Enter);
  choose("edit");
  ASSERT_TRUE(showing<ToEditor>());
  EXPECT_EQ(showing<ToEditor>()->file, "/home/levels/odd.txt");
}

TEST_F(TheLevelSelect, ScrollsALongPackWhoseLevelsLeadOnPastABrokenOne) {
  for (int number = 1; number <= 9; ++number) {
    const std::string name = "Cave " + std::to_string(number);
    files.put("/home/levels/caves/" + name + ".toml", number == 8 ? "map =" : strollNamed(name));
  }
  start(ToLevelSelect{"levels/caves/Cave 1.toml"});
  EXPECT_FALSE(sees("Cave 7"));
  for (int notch = 0; notch < 6; ++notch) send(platform::WheelEvent{.up = -1});
  enter(Key::Enter, Key::Enter);
  ASSERT_EQ(playing(), "Cave 7");
  EXPECT_EQ(std::get<ToPlay>(afterLevel(context(), showing<ToPlay>()->level).value()).level.file.name,
            "Cave 9");
}

TEST_F(TheLevelSelect, ShowsTheParOfASolutionWithoutWritingItIntoTheLevel) {
  files.put("/home/levels/walk.toml", "solution = 'hold right until cleared'\nmap = '''\nP..G\n####\n'''\n");
  start(ToLevelSelect{"levels/walk.toml"});
  EXPECT_TRUE(sees("par is 0"));
  enter(Key::Enter, Key::Enter);
  ASSERT_EQ(playing(), "walk");
  EXPECT_EQ(showing<ToPlay>()->level.file.par, std::nullopt);
}

TEST_F(TheLevelSelect, FollowsTheMouseAcrossCardsAndTabs) {
  for (int index = 0; index < 8; ++index) {
    const std::string name = "Own " + std::to_string(index);
    files.put("/home/levels/" + name + ".toml", strollNamed(name));
  }
  files.put("/home/levels/caves/bat.toml", strollNamed("Bat"));
  start(ToLevelSelect{});
  focus("card.1");
  EXPECT_EQ(widget("title").label, "Own 0");
  choose("tab.1");
  EXPECT_EQ(widget("chapter").label, "caves");
  choose("tab.0");
  choose("later");
  EXPECT_EQ(widget("title").label, "Own 4");
  choose("leave");
  EXPECT_TRUE(showing<ToMap>());
}

TEST_F(TheLevelSelect, ListsAReplayThatBelongsToNoLevel) {
  start(ToLevelSelect{.purpose = SelectPurpose::Watch});
  EXPECT_TRUE(sees("None yet"));
  files.put("/home/replays/sent.toml", printReplay(replayOf(campaign.levels[4].file.value())));
  start(ToLevelSelect{.purpose = SelectPurpose::Watch});
  EXPECT_TRUE(sees("Elm"));
  enter(Key::Enter);
  choose("watch");
  ASSERT_TRUE(showing<ToReplay>());
  EXPECT_EQ(showing<ToReplay>()->file, "/home/replays/sent.toml");
}

class TheReplayViewer : public InTheMenus {
 protected:
  void watch(const content::Replay& shown) { start(ToReplay{"/run.toml", printReplay(shown)}); }
  [[nodiscard]] bool standsAt(world::Steps step) {
    return sees(clockText(step) + " / " + clockText(replay.steps));
  }

  content::Replay replay = replayOf(campaign.levels[0].file.value());
};

TEST_F(TheReplayViewer, PlaysToTheEndAndKeepsNothing) {
  watch(replay);
  wait(replay.steps);
  EXPECT_TRUE(standsAt(replay.steps));
  EXPECT_TRUE(sees("again"));
  EXPECT_EQ(progress(), content::Progress{});
  EXPECT_EQ(warnings, std::vector<std::string>{});
}

TEST_F(TheReplayViewer, PausesStepsAndScrubsWithKeys) {
  watch(replay);
  enter(Key::Space, Key::R, Key::Right, Key::Right, Key::Right, Key::Left);
  EXPECT_TRUE(standsAt(2));
  hold(Key::Right, 300);
  EXPECT_TRUE(standsAt(replay.steps));
  hold(Key::C, 300);
  EXPECT_TRUE(standsAt(0));
}

TEST_F(TheReplayViewer, ChangesSpeedWithAPad) {
  watch(replay);
  enter(Pad::South, Pad::North, Pad::Up);
  tap(Pad::South);
  wait(29);
  tap(Pad::South);
  EXPECT_TRUE(standsAt(60));
  enter(Pad::East);
  EXPECT_TRUE(showing<ToTitle>());
}

TEST_F(TheReplayViewer, IsScrubbedWithTheMouse) {
  watch(replay);
  click("pause");
  click("timeline");
  EXPECT_TRUE(standsAt(replay.steps / 2));
  const gfx::Rect timeline = widget("timeline").box;
  send(platform::PointerButtonEvent{{timeline.x, timeline.y}});
  EXPECT_TRUE(standsAt(0));
  send(platform::PointerMoveEvent{{900, 0}});
  EXPECT_TRUE(standsAt(replay.steps));
  choose("leave");
  EXPECT_TRUE(showing<ToTitle>());
}

TEST_F(TheReplayViewer, WritesItsTimeLevelWithItsSpeed) {
  watch(replay);
  const std::vector<DrawnText> drawn = texts();
  const auto time = std::ranges::find(drawn, widget("time").label, &DrawnText::line);
  const auto speed = std::ranges::find(drawn, widget("speed").label, &DrawnText::line);
  ASSERT_TRUE(time != drawn.end() && speed != drawn.end());
  EXPECT_EQ(time->box.y, speed->box.y);
}

TEST_F(TheReplayViewer, WarnsOfAReplayThatWasTamperedWith) {
  ++replay.hash;
  watch(replay);
  EXPECT_EQ(
      warnings,
      std::vector{std::string("This replay does not end as it was recorded. It may have been edited.")});
}

TEST_F(TheReplayViewer, SaysWhyAFileCannotBeShown) {
  files.put("/cut.toml", "format = 1\nmap = '''");
  for (const std::string_view file : {"/cut.toml", "/missing.toml"}) {
    start(ToReplay{file});
    EXPECT_TRUE(sees("This replay cannot be shown")) << file;
    enter(Key::Enter);
    EXPECT_TRUE(showing<ToTitle>()) << file;
  }
}

TEST_F(TheReplayViewer, WindsToTheWorldThatPlayingReachesThroughRespawns) {
  replay.run.script =
      support::scriptOf("hold right for 40\nrespawn\nwait for 700\npress cast\nhold right until cleared");
  const auto level = std::make_shared<const world::Level>(replay.grid);
  ReplayCursor played(level, replay);
  ReplayCursor wound(level, replay);
  while (!played.ended()) {
    played.advance();
    wound.windTo(played.position());
    ASSERT_EQ(hashOf(wound.world()), hashOf(played.world())) << played.position();
  }
  EXPECT_EQ(hashOf(played.world()), hashOf(content::runReplay(replay).world));
}

}  // namespace
}  // namespace echoes::game
