#include <gtest/gtest.h>

#include "content/replay/replay.hpp"
#include "game/play/room_ways.hpp"
#include "game/stages.hpp"

namespace echoes::game {
namespace {

using LargeLevel = InALevel;
using SlowedGame = InALevel;
using WindowName = InALevel;

TEST(RoomWays, AskingAgainAboutARoomPlaysNothing) {
  const content::LevelFile file = support::valueOf(content::parseLevel(kTwoRooms, "two-rooms.toml"));
  const world::Level level(file.grid);
  RoomWays ways(file, level);
  EXPECT_EQ(ways.stepsPlayed(), 0);
  ASSERT_TRUE(ways.through(level.start()));
  const std::int64_t once = ways.stepsPlayed();
  EXPECT_GT(once, 0);
  EXPECT_EQ(ways.through(level.start())->script, file.solution);
  EXPECT_EQ(ways.stepsPlayed(), once);
  EXPECT_EQ(ways.through({13, 5})->room.number, 2);
  EXPECT_FALSE(ways.through({3, 3}));
}

TEST_F(LargeLevel, HundredsOfRoomsAndALongSolutionPauseAndAreShown) {
  std::string text = "map = '''\nP" + std::string(500, 'W') + "G\n" + std::string(502, '#') +
                     "\n'''\nsolution = '''\nhold right for 6000\n";
  for (int line = 0; line < 20'000; ++line) text += "left\n";
  open(text + "'''\n");
  pause();
  choose("hints");
  choose("show-me");
  EXPECT_TRUE(sees("watch"));
}

TEST_F(LargeLevel, TheLongestWordsLeaveTheGameInViewAndTheButtonsInReach) {
  std::string sentences;
  while (sentences.size() < 9'900) sentences += "Mind the spikes, and jump late. ";
  open("name = '" + std::string(1000, 'W') + "'\nhints = ['" + sentences + "', '" + std::string(10'000, 'w') +
       "']\n" + std::string(kTwoRooms.substr(kTwoRooms.find("map ="))));
  tap(Key::H);
  wait(30);
  photograph("long-hint");
  for (const DrawnText& text : texts())
    EXPECT_TRUE(text.box.bottom() < 30 || text.box.y > 200) << text.box.y << ": " << text.line;
  pause();
  photograph("long-name");
  choose("hints");
  photograph("long-hints-page");
  EXPECT_EQ(widget("message").label, "◆ " + std::string(10'000, 'w'));
  choose("earlier-hints");
  photograph("long-hints-earlier");
  EXPECT_EQ(widget("message").label, "◆ " + sentences);
  choose("latest-hints");
  choose("show-me");
  EXPECT_TRUE(sees("watch"));
}

TEST_F(SlowedGame, TheOfferToBeShownIsTakenUpAsSoonAsAtFullSpeed) {
  for (const int speed : {100, 50}) {
    open();
    settings().assists.speed = speed;
    tap(Key::H);
    tap(Key::H);
    wait(10);
    tap(Key::H);
    EXPECT_FALSE(sees("watch")) << "a double tap, at " << speed;
    wait(12);
    tap(Key::H);
    EXPECT_TRUE(sees("watch")) << speed;
  }
}

TEST_F(WindowName, ASceneThatComesBackHasItsOwnAgain) {
  const content::Replay replay{.levelName = "Other",
                               .grid = support::gridOf("P.G\n###"),
                               .run = {.script = support::scriptOf("hold right for 9")}};
  files.put("/home/replays/sent.toml", printReplay(replay));
  launch(ToLevelSelect{.purpose = SelectPurpose::Watch});
  tap(Key::Enter);
  choose("watch");
  EXPECT_EQ(machine.title, "Other");
  tap(Key::Escape);
  settle();
  ASSERT_TRUE(showing<ToLevelSelect>());
  EXPECT_EQ(machine.title, "");
}

TEST_F(WindowName, AMenuKeepsThatOfTheLevelBeneathIt) {
  open();
  pause();
  EXPECT_EQ(machine.title, "Two Rooms");
}

}  // namespace
}  // namespace echoes::game
