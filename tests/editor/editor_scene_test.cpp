#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <chrono>
#include <string>
#include <thread>

#include "content/share/share_code.hpp"
#include "editor/ui/commands.hpp"
#include "support/harness.hpp"
#include "support/levels.hpp"

namespace echoes::editor {
namespace {

using platform::Scancode;
using testing::HasSubstr;

class Editing : public testing::Test, public support::Harness {
 protected:
  static constexpr const char* kFile = "/desk/a.toml";
  static constexpr const char* kLevel =
      "name = 'A' # mine\nmap = '''\n.....\n.....\nP...G\n#####\n#####\n'''\n";
  /// Just left of the middle of the pane, where the middle of a map is.
  static constexpr gfx::Pixel kMiddleTile{358, 260};

  void open(std::string text = kLevel, const storage::Path& path = kFile) {
    files.put(path, std::move(text));
    launch(game::ToEditor{path});
  }
  void ask(Command command) {
    const Shortcut chord = infoOf(command).chord;
    send(platform::KeyEvent{chord.key, true, false, chord.modifiers, chord.symbol});
    release(chord.key);
    settle();
  }
  std::string saved() {
    ask(Command::Save);
    return files.at(kFile);
  }
  void awaitTitle(std::string_view words) {
    for (int tries = 0; tries < 60'000 && machine.title.find(words) == std::string::npos; ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
      wait();
    }
    ASSERT_THAT(machine.title, HasSubstr(words));
  }
};

TEST_F(Editing, OpensWithTheStoneBrushAndTheRightButtonErases) {
  open();
  click(kMiddleTile);
  EXPECT_THAT(machine.title, testing::StartsWith("*a.toml"));
  EXPECT_THAT(saved(), HasSubstr("\nP.#.G\n"));
  click(kMiddleTile, platform::MouseButton::Right);
  EXPECT_EQ(saved(), kLevel);
}

TEST_F(Editing, EveryCommandHasAKeyOfItsOwn) {
  for (int index = 0; const CommandInfo& info : allCommands()) {
    EXPECT_EQ(static_cast<int>(info.command), index++);
    EXPECT_EQ(commandOf({info.chord.key, true, false, info.chord.modifiers, info.chord.symbol}),
              info.command);
  }
}

TEST_F(Editing, ANameComesBackAsTypedAndItsLettersAreNoCommands) {
  open();
  ask(Command::Details);
  ask(Command::FlipAcross);
  send(platform::TextEvent{"Zoë's \"'''\" \\ ☕x"});
  tap(Scancode::Backspace);
  const content::LevelFile level = support::valueOf(content::parseLevel(saved(), kFile));
  EXPECT_EQ(level.name, "Zoë's \"'''\" \\ ☕");
  EXPECT_THAT(files.at(kFile), HasSubstr(" # mine\nmap = '''\n.....\n.....\nP...G\n"));
}

TEST_F(Editing, ClosingWithUnsavedWorkAsksAndAFailedSaveLosesNothing) {
  open();
  click(kMiddleTile);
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
  click(kMiddleTile);
  wait(31);
  launch(game::ToEditor{kFile});
  choose("Keep them");
  EXPECT_THAT(saved(), HasSubstr("P.#.G"));
}

TEST_F(Editing, AnOutsideChangeReloadsOrWithUnsavedWorkAsks) {
  open();
  files.put(kFile, "map = 'P'");
  wait(13);
  EXPECT_EQ(machine.title, "a.toml - Needs a goal");

  click(kMiddleTile);
  files.put(kFile, kLevel);
  wait(30);
  choose("Keep mine");
  EXPECT_EQ(files.at(kFile), kLevel);
  EXPECT_THAT(saved(), HasSubstr("'''\n#\n'''"));
}

TEST_F(Editing, AClearOfTheMakersOwnIsKeptAsTheSolution) {
  open();
  ask(Command::Play);
  ASSERT_TRUE(showing<game::ToTryOut>());
  hold(Scancode::Right, 50);
  wait(90);
  ASSERT_TRUE(showing<game::ToEditor>());
  ask(Command::Keep);
  const content::LevelFile level = support::valueOf(content::parseLevel(saved(), kFile));
  EXPECT_EQ(level.par, 0);
  EXPECT_TRUE(level.solution.has_value());
}

TEST_F(Editing, KeepingAWinAsksBeforeItReplacesOneThatClears) {
  const std::string solved = std::string(kLevel) + "solution = 'hold right until cleared # mine'\n";
  open(solved);
  awaitTitle("Won with 0 casts");
  ask(Command::Keep);
  choose("Cancel");
  EXPECT_EQ(saved(), solved);
}

TEST_F(Editing, AFirstWinIsTheSolutionEvenWithTheEmber) {
  open("map = '''\n#####\nP.*.G\n#####\n'''\n");
  awaitTitle("Won with 0 casts");
  ask(Command::Keep);
  EXPECT_THAT(saved(), HasSubstr("\nsolution = "));
}

TEST_F(Editing, TabFromAnEmptiedHintGoesToTheNext) {
  open("hints = ['a', 'b']\n" + std::string(kLevel));
  ask(Command::Details);
  for (const Scancode key : {Scancode::Tab, Scancode::Tab, Scancode::Backspace, Scancode::Tab}) tap(key);
  send(platform::TextEvent{"c"});
  EXPECT_EQ(support::valueOf(content::parseLevel(saved(), kFile)).hints.size(), 1U);
}

TEST_F(Editing, PlaysFromThePointerAndTheSameKeyReturns) {
  open();
  send(platform::PointerMoveEvent{{kMiddleTile.x, kMiddleTile.y + 32}});
  ask(Command::PlayFromPointer);
  ASSERT_TRUE(showing<game::ToTryOut>());
  EXPECT_EQ(showing<game::ToTryOut>()->from, (world::Cell{2, 2})) << "it stands on the stone, not in it";
  tap(Scancode::P);
  settle();
  EXPECT_TRUE(showing<game::ToEditor>());
}

TEST_F(Editing, AShareCodeIsCopiedAndPastingItPlaysIt) {
  open();
  awaitTitle("Won with 0 casts");
  ask(Command::Share);
  const std::string code = machine.copied;
  machine.copied = code.substr(0, code.size() - 3);
  ask(Command::Paste);
  EXPECT_TRUE(showing<game::ToEditor>());
  EXPECT_EQ(warnings.size(), 1U);

  machine.copied = "try this: " + code;
  ask(Command::Paste);
  ASSERT_TRUE(showing<game::ToTryOut>());
  EXPECT_EQ(showing<game::ToTryOut>()->level.name, "A");
}

TEST_F(Editing, ABareMapGoesOnAsTomlOnceItNeedsAName) {
  open("P.G\n###\n", "/desk/b.txt");
  ask(Command::Details);
  choose("Go on in b.toml");
  EXPECT_EQ(showing<game::ToEditor>()->file, "/desk/b.toml");
  EXPECT_THAT(files.at("/desk/b.toml"), HasSubstr("P.G\n###\n"));
  EXPECT_EQ(files.at("/desk/b.txt"), "P.G\n###\n");
}

TEST_F(Editing, AFileThatIsNotTomlIsLeftAloneAndAnEmptyOneCanBeDrawnOn) {
  open("name = 'x\n");
  settle();
  EXPECT_TRUE(showing<game::ToLevelSelect>());
  EXPECT_THAT(warnings, testing::Contains(HasSubstr("a.toml:1:")));

  open("");
  EXPECT_EQ(saved(), "");
  click(kMiddleTile);
  EXPECT_THAT(saved(), HasSubstr("\n..............#...............\n"));
}

}  // namespace
}  // namespace echoes::editor
