#include <gmock/gmock.h>

#include "content/level/par.hpp"
#include "editing.hpp"
#include "editor/tools/map_tools.hpp"
#include "support/levels.hpp"

namespace echoes::editor {
namespace {

using platform::Modifier;
using platform::Scancode;
using testing::HasSubstr;

class EditingRooms : public Editing {
 protected:
  /// A door, a waystone, and an ember that takes a jump.
  static constexpr std::string_view kTwoRooms = R"(map = """
######################
#.........#..........#
#.........#......*...#
#.........A..........#
#aP.......A..W......G#
######################
"""
)";

  void openChanged(std::string_view from = "", std::string_view to = "", std::string_view more = "") {
    std::string text(kTwoRooms);
    open(text.replace(text.find(from), from.size(), to).append(more));
  }
  content::LevelFile savedLevel() { return support::valueOf(content::parseLevel(saved(), kFile)); }
  /// Presses the button of the first finding that has this one, and waits for what follows.
  void remedy(const std::string& name) {
    const ui::Widgets all = layout().widgets;
    const auto found = std::ranges::find_if(all, [&](const ui::Widget& each) {
      return each.name.starts_with("finding.") && each.name.ends_with("." + name);
    });
    ASSERT_NE(found, all.end()) << name;
    choose(found->name);
    wait(5);
  }
  void auditAndWait() {
    wait(5);
    ask(EditorCommand::Audit);
  }
};

TEST_F(EditingRooms, ARoomHasAVerdictThoughTheOneBeforeCannotBeWon) {
  openChanged("A..........#\n#aP.......A", "#..........#\n#.P.......#");
  choose("tab.Rooms");
  EXPECT_EQ(widget("room.1").label, "Room 1: it cannot be won");
  EXPECT_EQ(widget("room.2").label, "Room 2: no cast");
}

TEST_F(EditingRooms, WinsThatAreKeptRoomByRoomBecomeTheSolution) {
  openChanged();
  choose("tab.Rooms");
  EXPECT_EQ(widget("room.ember").label, "The ember can be won");
  choose("room.2");
  choose("room.play");
  hold(Scancode::Right, 150);
  settle();
  EXPECT_EQ(widget("room.keep").label, "Keep my way through");
  choose("room.keep");
  EXPECT_FALSE(savedLevel().solution);
  choose("room.1");
  choose("room.keep");
  const content::LevelFile level = savedLevel();
  EXPECT_EQ(level.par, 1);
  EXPECT_TRUE(worldClearedBySolution(level));
}

TEST_F(EditingRooms, ALevelPassesByButtonsAloneWithNoScriptInSight) {
  openChanged("", "", "solution = 'hold left for 9'\nroom_solutions = ['', '', 'wait for 9']\n");
  auditAndWait();
  EXPECT_TRUE(sees("The kept solution no longer clears"));
  for (const char* name : {"find", "forget", "find"}) {
    for (const ui::Widget& each : layout().widgets) {
      if (each.colour != ui::kWarningColour) continue;
      EXPECT_THAT(each.label, testing::Not(testing::ContainsRegex("_|until|--")));
    }
    remedy(name);
  }
  EXPECT_TRUE(sees("The level passes"));
  EXPECT_TRUE(savedLevel().emberSolution);
}

TEST_F(EditingRooms, AShortcutIsKeptAsATestThatFailsUntilItIsStopped) {
  open(
      "par = 1\nmap = \"\"\"\n.....\nP...G\n#####\n\"\"\"\nsolution = 'press cast, then hold right until "
      "cleared'\n");
  auditAndWait();
  remedy("must-lose");
  EXPECT_EQ(savedLevel().mustLose.size(), 1U);
  EXPECT_TRUE(sees("A try that must lose still wins."));
  remedy("forget");
  remedy("adopt");
  EXPECT_TRUE(sees("The level passes"));
  EXPECT_EQ(savedLevel().par, 0);
}

TEST_F(EditingRooms, GrowingTheMapToTheLeftAndTheTopMovesItsScripts) {
  openChanged("", "",
              "solution = 'hold left until x is 24, then wait for 200, then press cast, then hold right "
              "until cleared'\n");
  send(platform::KeyEvent{Scancode::Left, true, false, {Modifier::Control}});
  ask(EditorCommand::Size);
  send(platform::TextEvent{"30x9", true});
  tap(Scancode::Enter);
  const content::LevelFile level = savedLevel();
  EXPECT_EQ(std::pair(level.grid.columns(), level.grid.rows()), std::pair(30, 9));
  EXPECT_THAT(files.at(kFile), HasSubstr("until x is 40"));
  EXPECT_TRUE(worldClearedBySolution(level));
}

TEST_F(EditingRooms, AFriendsReplayIsTriedOnTheMapAsItIsNowAndLeavesItsDeaths) {
  openChanged("#aP...", "#aP..^");
  const world::TileGrid earlier = support::valueOf(content::parseLevel(kTwoRooms, kFile)).grid;
  const content::Replay replay{
      .grid = earlier,
      .run = {.start = {{2, 4}}, .script = support::valueOf(content::parseScript("hold right for 90"))}};
  send(platform::FileEvent{"friend.toml", std::make_shared<const std::string>(printReplay(replay))});
  settle();
  EXPECT_TRUE(sees("The replay does not clear this map."));
  reach("try.wipe");
  EXPECT_TRUE(sees("at its 1 death"));
  photograph("editor-trail");
  choose("try.must-lose");
  EXPECT_EQ(savedLevel().mustLose.size(), 1U);
}

TEST_F(EditingRooms, ALevelThatCannotLoadIsNeverShownAsWon) {
  openChanged("#aP...", "#aP.P.");
  EXPECT_THAT(machine.title, HasSubstr("It cannot be played yet"));
  EXPECT_FALSE(sees("Won with"));
}

TEST_F(EditingRooms, ASignIsPlacedOnceItHasWordsAndALetterThatCannotBeDrawnIsToldOf) {
  open();
  ask(EditorCommand::Decorate);
  click(middleTile());
  settle();
  send(platform::TextEvent{.text = "hosi", .composing = true});
  tap(Scancode::Enter);
  send(platform::TextEvent{"星 ب"});
  EXPECT_TRUE(sees("cannot draw the letter U+0628"));
  send(platform::KeyEvent{Scancode::Backspace, true, false, {Modifier::Control}});
  photograph("editor-sign");
  tap(Scancode::Enter);
  EXPECT_EQ(savedLevel().decor.at(0).text, "星 ");
  click(middleTile(), platform::MouseButton::Right);
  EXPECT_TRUE(savedLevel().decor.empty());
}

TEST(EditorTools, ALineIsStraightAndAPastedStartIsTheOnlyOne) {
  Document document("P...\n....\n...G\n", "a.txt");
  MapTools tools(document);
  tools.take(Tool::Line);
  tools.press({1, 0}, false);
  tools.drag({1, 2});
  tools.drag({3, 0});
  tools.release();
  tools.paste("P", {0, 2});
  EXPECT_EQ(document.text(), ".###\n....\nP..G\n");
}

TEST(EditorKeys, NoneCollideOnFrenchOrGermanKeyboardsAndTheKeypadWorks) {
  const auto press = [](Scancode key, char symbol, platform::Modifiers held = {}) {
    return platform::KeyEvent{key, true, false, held, symbol};
  };
  const platform::KeyEvent frenchSix = press(Scancode::Digit6, '-');
  EXPECT_EQ(tileOf(frenchSix), kPaletteTiles[5].tile);
  EXPECT_EQ(commandOf(frenchSix), std::nullopt);
  EXPECT_EQ(tileOf(press(Scancode::Digit6, '-', {Modifier::Control})), std::nullopt);
  EXPECT_EQ(commandOf(press(Scancode::Digit6, '-', {Modifier::Control})), EditorCommand::ZoomOut);
  EXPECT_EQ(commandOf(press(Scancode::RightBracket, '+')), EditorCommand::ZoomIn);
  EXPECT_EQ(commandOf(press(Scancode::PageDown, 0)), EditorCommand::NextTile);
  EXPECT_EQ(commandOf(press(Scancode::KeypadMinus, 0)), EditorCommand::ZoomOut);
  EXPECT_EQ(tileOf(press(Scancode::Keypad6, 0)), kPaletteTiles[5].tile);
}

}  // namespace
}  // namespace echoes::editor
