#include <gmock/gmock.h>

#include <future>

#include "editing.hpp"
#include "editor/document/document_file.hpp"
#include "support/levels.hpp"

namespace echoes::editor {
namespace {

using platform::Scancode;
using testing::HasSubstr;

class SavingALevel : public Editing {
 protected:
  std::string identityIn(const storage::Path& path) {
    return support::valueOf(content::parseLevel(files.at(path), "a.toml")).identity;
  }
  void failToSave() {
    click(middleTile());
    files.capacity = files.bytesUsed();
    EXPECT_EQ(saved(), kLevel);
    EXPECT_FALSE(sees("Saved"));
    EXPECT_THAT(warnings,
                testing::Contains(testing::AllOf(HasSubstr("not saved"), HasSubstr("disk is full"))));
  }
};

TEST_F(SavingALevel, AFailedSaveSaysWhyAndIsTriedAgain) {
  open();
  failToSave();
  files.mend();
  wait(130);
  EXPECT_THAT(files.at(kFile), HasSubstr("P.#.G"));
  EXPECT_TRUE(sees("Saved a.toml"));
  EXPECT_TRUE(files.list("/home/recovery").empty());
}

TEST_F(SavingALevel, ItIsNotTriedAgainOverAnOutsideChange) {
  open();
  failToSave();
  files.put(kFile, "map = 'PG'");
  files.mend();
  wait(150);
  EXPECT_EQ(files.at(kFile), "map = 'PG'");
  EXPECT_TRUE(sees("Changed outside"));
}

TEST_F(SavingALevel, ItIsNotTriedAgainOnceTheWorkIsGivenUp) {
  open();
  failToSave();
  ask(EditorCommand::Leave);
  choose("discard");
  files.mend();
  wait(130);
  EXPECT_EQ(files.at(kFile), kLevel);
  EXPECT_TRUE(files.list("/home/recovery").empty());
}

TEST_F(SavingALevel, SavesThatWaitForASlowDiskAreToldOfOnlyWhenDone) {
  files.put(kFile, kLevel);
  storage::WriteQueue writes(storage::WriteQueue::Mode::OwnThread);
  DocumentFile level({files, kHome}, {files, kHome}, writes, kFile);
  std::promise<void> diskWakes;
  writes.post("slow", [woken = diskWakes.get_future().share()] { woken.wait(); });
  level.document().setPar(1);
  level.save();
  EXPECT_FALSE(level.takeSaveNews());
  EXPECT_TRUE(level.unsaved());
  diskWakes.set_value();
  writes.flush();
  level.document().setPar(2);
  level.save();
  writes.flush();
  EXPECT_EQ(level.takeSaveNews().value().outcome, storage::SaveOutcome::Saved)
      << "the first is no outside change";
  EXPECT_THAT(files.at(kFile), HasSubstr("par = 2"));
}

TEST_F(SavingALevel, AReadOnlyFileIsReplacedOnlyIfTheMakerSaysSo) {
  open();
  files.readOnlyFiles.insert(kFile);
  click(middleTile());
  EXPECT_EQ(saved(), kLevel);
  EXPECT_FALSE(sees("Saved"));
  choose("force");
  EXPECT_THAT(files.at(kFile), HasSubstr("P.#.G"));
}

TEST_F(SavingALevel, LeavingAReadOnlyFileCanSaveUnderATypedName) {
  open();
  files.readOnlyFiles.insert(kFile);
  click(middleTile());
  ask(EditorCommand::Leave);
  choose("save");
  choose("save-as");
  tap(Scancode::Z);
  send(platform::TextEvent{"Zig Zag.toml"});
  tap(Scancode::Enter);
  settle();
  EXPECT_TRUE(showing<game::ToTitle>());
  EXPECT_EQ(files.at(kFile), kLevel);
  EXPECT_THAT(files.at("/maps/zig-zag.toml"), HasSubstr("P.#.G"));
}

TEST_F(SavingALevel, SaveAsAsksBeforeItReplacesAFile) {
  open();
  ask(EditorCommand::SaveAs);
  files.put("/maps/a-2.toml", "theirs");
  choose("beside");
  EXPECT_EQ(files.at("/maps/a-2.toml"), "theirs");
  choose("replace");
  EXPECT_THAT(files.at("/maps/a-2.toml"), HasSubstr("P...G"));
}

TEST_F(SavingALevel, ANewLevelTakesAnotherNameIfItsOwnIsTakenMeanwhile) {
  launch(game::ToEditor{});
  files.readOnly = true;
  ask(EditorCommand::Save);
  files.put("/home/levels/untitled.toml", "theirs");
  files.mend();
  wait(130);
  EXPECT_EQ(files.at("/home/levels/untitled.toml"), "theirs");
  EXPECT_TRUE(files.has("/home/levels/untitled-2.toml"));
}

TEST_F(SavingALevel, TypedTextAndAStrokeGoWithASaveOrALeaving) {
  open();
  send(platform::PointerButtonEvent{.at = {middleTile().x, middleTile().y}, .down = true});
  EXPECT_THAT(saved(), HasSubstr("P.#.G"));
  ask(EditorCommand::Details);
  send(platform::TextEvent{"Typed"});
  ask(EditorCommand::Open);
  choose("save");
  EXPECT_THAT(files.at(kFile), HasSubstr("Typed"));
}

TEST_F(SavingALevel, ANameThatIsTooLongStaysInItsField) {
  open();
  ask(EditorCommand::Details);
  send(platform::TextEvent{std::string(1001, 'x')});
  EXPECT_EQ(saved(), kLevel);
  EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("1000 characters")));
  tap(Scancode::Backspace);
  EXPECT_THAT(saved(), HasSubstr(std::string(1000, 'x')));
}

TEST_F(SavingALevel, ANewLevelKeepsOneIdentityAndACopyGetsAnother) {
  launch(game::ToEditor{kFile});
  saved();
  const std::string first = identityIn(kFile);
  EXPECT_THAT(first, testing::MatchesRegex("[0-9a-f]{16}"));
  click(middleTile());
  launch(game::ToEditor{kFile});
  choose("keep");
  saved();
  EXPECT_EQ(identityIn(kFile), first);

  ask(EditorCommand::SaveAs);
  choose("own");
  const std::string second = identityIn("/home/levels/a-2.toml");
  EXPECT_THAT(second, testing::AllOf(testing::SizeIs(16), testing::Ne(first)));
  ask(EditorCommand::Undo);
  ask(EditorCommand::Save);
  EXPECT_EQ(identityIn("/home/levels/a-2.toml"), second);
}

TEST_F(SavingALevel, AFileWithNoIdentityIsGivenNone) {
  open();
  click(middleTile());
  launch(game::ToEditor{kFile});
  choose("keep");
  EXPECT_THAT(saved(), testing::Not(HasSubstr("identity")));
}

TEST(LevelFileNames, AreNoneThatWindowsOrAPackReserves) {
  for (const std::string name : {"Aux", "CON", "nul", "prn.", " com1", "LPT9", "Act"})
    EXPECT_THAT(storage::fileStemFor(name), testing::EndsWith("-level"));
  for (const std::string name : {"auxiliary", "com", "com10", "con-1"})
    EXPECT_EQ(storage::fileStemFor(name), name);
}

TEST(SharedLevels, OneWhoseNameIsTakenIsKeptOnceUnderAnother) {
  testing_support::FakeFiles files;
  storage::LevelStore levels(files, "/home");
  files.put("/home/levels/gift.toml", "map = 'P.G'");
  const content::LevelFile gift = support::valueOf(content::parseLevel("PG\n##\n", "gift.txt"));
  for (int time = 0; time < 2; ++time) levels.keepShared(gift);
  EXPECT_EQ(files.at("/home/levels/gift.toml"), "map = 'P.G'");
  EXPECT_EQ(files.at("/home/levels/gift-2.toml"), printLevel(gift));
  EXPECT_EQ(files.list("/home/levels").size(), 2U);
}

}  // namespace
}  // namespace echoes::editor
