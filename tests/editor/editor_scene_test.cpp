#include <gmock/gmock.h>

#include <set>

#include "content/share/share_code.hpp"
#include "editing.hpp"
#include "support/levels.hpp"

namespace echoes::editor {
namespace {

using platform::MenuAction;
using platform::PadButton;
using platform::Scancode;
using testing::HasSubstr;

TEST_F(Editing, OpensWithTheStoneBrushAndTheRightButtonErases) {
  open();
  click(middleTile());
  EXPECT_THAT(machine.title, testing::StartsWith("*a.toml"));
  EXPECT_THAT(saved(), HasSubstr("\nP.#.G\n"));
  click(middleTile(), platform::MouseButton::Right);
  EXPECT_EQ(saved(), kLevel);
}

TEST_F(Editing, EveryCommandHasAKeyOfItsOwn) {
  for (int index = 0; const CommandInfo& info : allCommands()) {
    EXPECT_EQ(static_cast<int>(info.command), index++);
    EXPECT_EQ(commandOf({info.shortcut.key, true, false, info.shortcut.modifiers, info.shortcut.symbol}),
              info.command);
  }
}

TEST_F(Editing, ANameComesBackAsTypedAndItsLettersAreNoCommands) {
  open();
  ask(EditorCommand::Details);
  ask(EditorCommand::FlipAcross);
  send(platform::TextEvent{"Zoë's \"'''\" \\ ☕x"});
  tap(Scancode::Backspace);
  const content::LevelFile level = support::valueOf(content::parseLevel(saved(), kFile));
  EXPECT_EQ(level.name, "Zoë's \"'''\" \\ ☕");
  EXPECT_THAT(files.at(kFile), HasSubstr(" # mine\nmap = '''\n.....\n.....\nP...G\n"));
}

TEST_F(Editing, ClosingWithUnsavedWorkAsksAndAFailedSaveLosesNothing) {
  open();
  click(middleTile());
  files.readOnly = true;
  send(platform::WindowEvent::CloseAsked);
  settle();
  tap(Scancode::Enter);
  settle();
  EXPECT_FALSE(game().finished());
  EXPECT_THAT(warnings, testing::Contains(HasSubstr("a.toml")));

  files.mend();
  send(platform::WindowEvent::CloseAsked);
  settle();
  tap(Scancode::Enter);
  wait(60);
  EXPECT_TRUE(game().finished());
  EXPECT_THAT(files.at(kFile), HasSubstr("P.#.G"));
  EXPECT_TRUE(files.list("/home/recovery").empty());
}

TEST_F(Editing, WorkComesBackAfterACrash) {
  open();
  click(middleTile());
  wait(31);
  launch(game::ToEditor{kFile});
  choose("keep");
  EXPECT_THAT(saved(), HasSubstr("P.#.G"));
}

TEST_F(Editing, AnOutsideChangeReloadsOrWithUnsavedWorkAsks) {
  open();
  files.put(kFile, "map = 'P'");
  wait(13);
  EXPECT_EQ(machine.title, "a.toml - Needs a goal");

  click(middleTile());
  files.put(kFile, kLevel);
  wait(30);
  choose("mine");
  EXPECT_EQ(files.at(kFile), kLevel);
  EXPECT_THAT(saved(), HasSubstr("'''\n#\n'''"));
}

TEST_F(Editing, AClearOfTheMakersOwnIsKeptAsTheSolution) {
  open();
  ask(EditorCommand::Play);
  ASSERT_TRUE(showing<game::ToTryOut>());
  hold(Scancode::Right, 50);
  wait(90);
  ASSERT_TRUE(showing<game::ToEditor>());
  ask(EditorCommand::Keep);
  const content::LevelFile level = support::valueOf(content::parseLevel(saved(), kFile));
  EXPECT_EQ(level.par, 0);
  EXPECT_TRUE(level.solution.has_value());
}

TEST_F(Editing, KeepingAWinAsksBeforeItReplacesOneThatClears) {
  const std::string solved = std::string(kLevel) + "solution = 'hold right until cleared # mine'\n";
  open(solved);
  ask(EditorCommand::Keep);
  choose("cancel");
  EXPECT_EQ(saved(), solved);
}

TEST_F(Editing, AFirstWinIsTheSolutionEvenWithTheEmber) {
  open("map = '''\n#####\nP.*.G\n#####\n'''\n");
  ask(EditorCommand::Keep);
  EXPECT_THAT(saved(), HasSubstr("\nsolution = "));
}

TEST_F(Editing, EachRoomAndTheEmberHaveFieldsForTheirHints) {
  open("room_frames = ['up 1']\nroom_hints = [['a']] # kept\nmap = '''\nP.W.*.G\n#######\n'''\n");
  ask(EditorCommand::Details);
  // Past the author, the level's empty field, and the first room's two.
  for (int field = 0; field < 5; ++field) tap(Scancode::Tab);
  send(platform::TextEvent{"second"});
  for (int field = 0; field < 2; ++field) tap(Scancode::Tab);
  send(platform::TextEvent{"warm"});
  photograph("room-hints");
  const std::string text = saved();
  EXPECT_THAT(text, HasSubstr("room_frames = ['up 1']\nroom_hints = [['a'], [\"second\"]] # kept\n"));
  EXPECT_EQ(support::valueOf(content::parseLevel(text, kFile)).emberHints, std::vector<std::string>{"warm"});
}

TEST_F(Editing, TabFromAnEmptiedHintGoesToTheNext) {
  open("hints = ['a', 'b']\n" + std::string(kLevel));
  ask(EditorCommand::Details);
  for (const Scancode key : {Scancode::Tab, Scancode::Tab, Scancode::Backspace, Scancode::Tab}) tap(key);
  send(platform::TextEvent{"c"});
  EXPECT_EQ(support::valueOf(content::parseLevel(saved(), kFile)).hints.size(), 1U);
}

TEST_F(Editing, PlaysFromThePointerAndTheSameKeyReturns) {
  open();
  send(platform::PointerMoveEvent{{middleTile().x, middleTile().y + 32}});
  ask(EditorCommand::PlayFromPointer);
  ASSERT_TRUE(showing<game::ToTryOut>());
  EXPECT_EQ(showing<game::ToTryOut>()->from, (world::Cell{2, 2})) << "it stands on the stone, not in it";
  tap(Scancode::P);
  settle();
  EXPECT_TRUE(showing<game::ToEditor>());
}

TEST_F(Editing, PlaysFromThePointerInAFileWithNoMapYet) {
  open("");
  send(platform::PointerMoveEvent{{middleTile().x, middleTile().y}});
  ask(EditorCommand::PlayFromPointer);
  ASSERT_TRUE(showing<game::ToTryOut>());
  EXPECT_EQ(showing<game::ToTryOut>()->from, (world::Cell{14, 8}));
  wait(120);
  tap(Scancode::P);
  settle();
  EXPECT_EQ(saved(), "");
}

TEST_F(Editing, TakesAnInputThatComesBeforeItsFirstFrame) {
  machine.events.emplace_back(platform::PointerMoveEvent{{5, 5}});
  open();
  EXPECT_TRUE(machine.events.empty());
  EXPECT_NE(showing<game::ToEditor>(), nullptr);
}

TEST_F(Editing, TheBarsGrowOnlyAfterTheFirstTouchHasPainted) {
  using enum platform::FingerPhase;
  machine.window = {1024, 768};
  open();
  const gfx::Rect pane = widget("map").box;
  const gfx::Pixel at = middleTile();
  finger(0, Down, at);
  settle();
  EXPECT_EQ(widget("map").box, pane);
  finger(0, Up, at);
  settle();
  const gfx::Rect grown = widget("map").box;
  EXPECT_NE(grown, pane);
  EXPECT_THAT(saved(), HasSubstr("\n.....\n.....\nP.#.G\n"));

  for (const platform::FingerPhase phase : {Down, Up, Down}) finger(0, phase, at);
  tap(Scancode::F9);
  settle();
  EXPECT_EQ(widget("map").box, grown) << "a key in the middle of a stroke must not move the map under it";
}

TEST_F(Editing, AShareCodeIsCopiedAndPastingItPlaysIt) {
  open();
  ask(EditorCommand::Share);
  const std::string code = machine.copied;
  machine.copied = code.substr(0, code.size() - 3);
  ask(EditorCommand::Paste);
  EXPECT_TRUE(showing<game::ToEditor>());
  EXPECT_EQ(warnings.size(), 1U);

  machine.copied = "try this: " + code;
  ask(EditorCommand::Paste);
  ASSERT_TRUE(showing<game::ToTryOut>());
  EXPECT_EQ(showing<game::ToTryOut>()->level.name, "A");
}

TEST_F(Editing, ShareGivesALinkWhichThePasteButtonPlays) {
  open();
  context().transfers.pageAddress = "https://example.org/";
  choose("Share");
  EXPECT_THAT(machine.copied, testing::StartsWith("https://example.org/#level=echoes1-"));
  choose("Paste");
  ASSERT_TRUE(showing<game::ToTryOut>());
  EXPECT_EQ(showing<game::ToTryOut>()->level.name, "A");
}

TEST_F(Editing, ABareMapGoesOnAsTomlOnceItNeedsAName) {
  open("P.G\n###\n", "/maps/b.txt");
  ask(EditorCommand::Details);
  choose("convert");
  EXPECT_THAT(machine.title, testing::StartsWith("b.toml"));
  EXPECT_THAT(files.at("/maps/b.toml"), HasSubstr("identity"));
  EXPECT_THAT(files.at("/maps/b.toml"), HasSubstr("P.G\n###\n"));
  EXPECT_EQ(files.at("/maps/b.txt"), "P.G\n###\n");
}

TEST_F(Editing, AFileThatIsNotTomlIsLeftAloneAndAnEmptyOneCanBeDrawnOn) {
  open("name = 'x\n");
  settle();
  EXPECT_TRUE(showing<game::ToLevelSelect>());
  EXPECT_THAT(warnings, testing::Contains(HasSubstr("a.toml:1:")));

  open("");
  EXPECT_EQ(saved(), "");
  click(middleTile());
  EXPECT_THAT(saved(), HasSubstr("\n..............#...............\n"));
}

TEST_F(Editing, EveryTileOfTheRegistryHasAButtonAndAKey) {
  open();
  for (int index = 0; const world::TileInfo& info : kPaletteTiles) {
    const std::string name = "tile." + std::string(info.name.english());
    touch(name);
    EXPECT_TRUE(widget(name).chosen);
    EXPECT_THAT(widget(name).tip, HasSubstr(tr(info.rule)));

    ask(EditorCommand::NextTile);
    EXPECT_FALSE(widget(name).chosen);
    const std::array<platform::Modifiers, 3> held{
        {{}, {platform::Modifier::Shift}, {platform::Modifier::Alt}}};
    const auto digit = static_cast<Scancode>(static_cast<int>(Scancode::Digit1) + index % 10);
    send(platform::KeyEvent{digit, true, false, held.at(index++ / 10)});
    EXPECT_TRUE(widget(name).chosen) << name;
  }
}

TEST_F(Editing, KeysAloneDrawAndPressButtons) {
  open();
  for (const Scancode key : {Scancode::Enter, Scancode::Up}) tap(key);
  press(Scancode::Enter);
  tap(Scancode::Right);
  release(Scancode::Enter);
  EXPECT_THAT(saved(), HasSubstr("\n..##.\nP...G\n"));

  for (const Scancode key : {Scancode::Tab, Scancode::Right, Scancode::Enter, Scancode::Escape}) tap(key);
  EXPECT_TRUE(widget("Eraser").chosen);
  tap(Scancode::Enter);
  EXPECT_THAT(saved(), HasSubstr("\n..#..\nP...G\n"));
}

TEST_F(Editing, APadAloneDrawsErasesUndoesAndResizes) {
  open();
  for (const PadButton button :
       {PadButton::South, PadButton::RightShoulder, PadButton::South, PadButton::Down, PadButton::West,
        PadButton::Left, PadButton::West, PadButton::LeftTrigger}) {
    tap(button);
  }
  EXPECT_THAT(saved(), HasSubstr("\nP.=.G\n##.##\n"));

  for (int moves = 0; moves < 9; ++moves) tap(PadButton::Right);
  send(platform::PadEvent{PadButton::South, true});
  tap(PadButton::Right);
  send(platform::PadEvent{PadButton::South, false});
  EXPECT_THAT(saved(), HasSubstr("\nP.=.G.\n"));
}

TEST_F(Editing, APadReachesEveryControl) {
  open();
  for (const std::string page : {"tab.Solver", "tab.Details", "tab.Audit"}) {
    click(page);
    tap(PadButton::North);
    std::set<std::string> reached;
    std::vector<ui::Form> toTry{*game().sceneStack().form()};
    while (!toTry.empty()) {
      const ui::Form from = toTry.back();
      toTry.pop_back();
      for (const MenuAction direction :
           {MenuAction::Up, MenuAction::Down, MenuAction::Left, MenuAction::Right}) {
        ui::Form moved = from;
        moved.handle({.menu = direction});
        if (reached.insert(moved.focused()).second) toTry.push_back(moved);
      }
    }
    for (const ui::Widget& each : layout().widgets)
      EXPECT_TRUE(!each.press || reached.contains(each.name)) << each.name;
  }
}

TEST_F(Editing, AnyKeyClosesTheListOfKeysAndDoesNothingElse) {
  open();
  ask(EditorCommand::Help);
  EXPECT_TRUE(sees("Show the whole map"));
  ask(EditorCommand::Eraser);
  EXPECT_TRUE(widget("Brush").chosen);
}

TEST_F(Editing, AClickThatLeavesAFieldKeepsItsTextAndDoesNotPaint) {
  open();
  touch("tab.Details");
  touch("field.1");
  send(platform::TextEvent{"Ann"});
  click("field.1");
  send(platform::TextEvent{"e"});
  click(middleTile());
  touch("par.more");
  const content::LevelFile level = support::valueOf(content::parseLevel(saved(), kFile));
  EXPECT_EQ(level.author, "Anne");
  EXPECT_EQ(level.par, 0);
  EXPECT_THAT(files.at(kFile), HasSubstr("\nP...G\n"));
}

}  // namespace
}  // namespace echoes::editor
