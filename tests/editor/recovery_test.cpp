#include <gmock/gmock.h>

#include "content/toml/toml_writer.hpp"
#include "editing.hpp"
#include "editor/document/document_file.hpp"
#include "storage/files/disk.hpp"

namespace echoes::editor {
namespace {

using platform::Scancode;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class Recovering : public Editing {
 protected:
  /// Ends the program with no last write, and starts it again.
  void killAndLaunch(game::Request first) {
    const testing_support::FakeFiles asKilled = files;
    launch();
    files = asKilled;
    launch(std::move(first));
  }
  void killAndOpenFromTheList(int card) {
    killAndLaunch(game::ToTitle{game::TitleRow::Editor});
    openFromTheTitle(card);
  }
  void openFromTheTitle(int card = 0) {
    choose("editor");
    choose("card." + std::to_string(card));
    ASSERT_TRUE(showing<game::ToEditor>());
  }
  void paint() {
    click(middleTile());
    wait(31);
  }
  [[nodiscard]] std::vector<storage::RecoveredWork> waiting() { return context().recovery.list(); }

  /// A second editor, which stores its work and runs until the result is destroyed.
  DocumentFile otherEditor(const storage::Path& path) {
    DocumentFile other({files, kHome}, {files, kHome}, otherWrites_, path);
    other.document().setCaption(LevelField::Author, "Other");
    other.safeguard(other.document().text());
    return other;
  }

  /// Puts in place a recovery file that release 1.0 wrote, and gives its text.
  std::string putOldWork(std::string_view start) {
    std::string text;
    for (const storage::Path& path : storage::disk().list(ECHOES_SOURCE_DIR "/tests/fixtures/1.0-recovery")) {
      if (!path.filename().string().starts_with(start)) continue;
      files.put("/home/recovery" / path.filename(), storage::disk().read(path, content::kMaxFileBytes));
      if (path.extension() != ".origin") text = files.at("/home/recovery" / path.filename());
    }
    return text;
  }

 private:
  storage::WriteQueue otherWrites_{storage::WriteQueue::Mode::BetweenFrames};
};

TEST_F(Recovering, WorkPaintedOnAFullDiskIsStoredOnceThereIsRoom) {
  open();
  files.capacity = files.bytesUsed();
  paint();
  wait(300);
  EXPECT_THAT(warnings, testing::ElementsAre(HasSubstr("the disk is full")));
  files.mend();
  wait(130);
  killAndLaunch(game::ToEditor{kFile});
  choose("keep");
  EXPECT_THAT(saved(), HasSubstr("P.#.G"));
}

TEST_F(Recovering, TwoEditorsOnNewLevelsBothComeBack) {
  launch(game::ToEditor{});
  static_cast<void>(otherEditor(""));
  paint();
  killAndLaunch(game::ToTitle{});
  EXPECT_TRUE(sees("Unsaved work is waiting"));
  photograph("recovery-title");
  for (int editor = 0; editor < 2; ++editor) {
    killAndOpenFromTheList(0);
    choose("keep");
    ask(EditorCommand::Save);
  }
  EXPECT_THAT(files.at("/home/levels/untitled.toml"), HasSubstr(".#."));
  EXPECT_THAT(files.at("/home/levels/untitled-2.toml"), HasSubstr("Other"));
  EXPECT_THAT(files.list("/home/recovery"), IsEmpty());
}

TEST_F(Recovering, TwoEditorsOnOneFileBothComeBackAndNeitherReplacesTheOther) {
  open();
  static_cast<void>(otherEditor(kFile));
  paint();
  killAndLaunch(game::ToEditor{kFile});
  EXPECT_TRUE(sees("More recovered work"));
  choose("keep");
  EXPECT_THAT(saved(), HasSubstr("P.#.G"));
  launch(game::ToEditor{kFile});
  EXPECT_TRUE(sees("The file has changed since."));
  choose("keep");
  EXPECT_THAT(saved(), HasSubstr("P.#.G"));
  choose("save-as");
  choose("beside");
  EXPECT_THAT(files.at("/maps/a-2.toml"), HasSubstr("Other"));
}

TEST_F(Recovering, TheWorkOfARunningEditorIsNeitherOfferedNorRemoved) {
  files.put(kFile, kLevel);
  std::optional<DocumentFile> other = otherEditor(kFile);
  launch(game::ToEditor{kFile});
  EXPECT_FALSE(sees("Work recovered"));
  paint();
  EXPECT_THAT(waiting(), IsEmpty());
  ask(EditorCommand::Leave);
  choose("discard");
  other.reset();
  ASSERT_THAT(waiting(), SizeIs(1));
  EXPECT_EQ(waiting()[0].level.author, "Other");
}

TEST_F(Recovering, WorkOnASecondUntitledLevelOutlivesTheRenamingOfTheFirst) {
  files.put("/home/levels/untitled.toml", kLevel);
  launch(game::ToEditor{});
  paint();
  files.rename("/home/levels/untitled.toml", "/home/levels/first.toml");
  killAndOpenFromTheList(0);
  choose("keep");
  ask(EditorCommand::Save);
  EXPECT_THAT(files.at("/home/levels/untitled.toml"), HasSubstr(".#."));
  EXPECT_EQ(files.at("/home/levels/first.toml"), kLevel);
}

TEST_F(Recovering, WorkFollowsALevelThatWasMoved) {
  open();
  paint();
  files.remove(kFile);
  files.put("/home/levels/moved.toml", kLevel);
  killAndOpenFromTheList(0);
  choose("keep");
  ask(EditorCommand::Save);
  EXPECT_THAT(files.at("/home/levels/moved.toml"), HasSubstr("P.#.G"));
  EXPECT_FALSE(files.has(kFile));
}

TEST_F(Recovering, WorkOpensThoughItsFileIsDeletedOrBroken) {
  open();
  paint();
  files.put(kFile, "map = '");
  killAndOpenFromTheList(0);
  choose("later");
  files.remove(kFile);
  killAndOpenFromTheList(0);
  choose("keep");
  EXPECT_THAT(saved(), HasSubstr("P.#.G"));
}

TEST_F(Recovering, WorkThatCannotBePlayedYetIsListed) {
  open("map = 'P'");
  paint();
  killAndLaunch(game::ToTitle{game::TitleRow::Editor});
  choose("editor");
  EXPECT_TRUE(sees("Recovered work"));
  choose("card.0");
  choose("keep");
  EXPECT_THAT(saved(), HasSubstr("\n#\n"));
}

TEST_F(Recovering, TextThatIsBeingTypedComesBack) {
  open();
  ask(EditorCommand::Details);
  for (int field = 0; field < 2; ++field) tap(Scancode::Tab);
  send(platform::TextEvent{"Stand on the pl"});
  wait(31);
  killAndLaunch(game::ToEditor{kFile});
  choose("keep");
  EXPECT_THAT(saved(), HasSubstr("\"Stand on the pl\""));
}

TEST_F(Recovering, AStrokeThatIsBeingDrawnComesBack) {
  open();
  send(platform::PointerButtonEvent{.at = {middleTile().x, middleTile().y}, .down = true});
  wait(31);
  killAndLaunch(game::ToEditor{kFile});
  choose("keep");
  EXPECT_THAT(saved(), HasSubstr("P.#.G"));
}

TEST_F(Recovering, APageThatIsClosedStoresWhatWasTypedSinceItsLastFrame) {
  open();
  ask(EditorCommand::Details);
  machine.events.emplace_back(platform::TextEvent{"Last words"});
  files.capacity = 0;
  EXPECT_FALSE(game().storeNow());
  files.mend();
  EXPECT_TRUE(game().storeNow());
  killAndLaunch(game::ToEditor{kFile});
  choose("keep");
  EXPECT_THAT(saved(), HasSubstr("Last words"));
}

TEST_F(Recovering, AnEditorThatIsToldToEndStoresAllFirstEvenUnderATryOut) {
  open();
  ask(EditorCommand::Details);
  send(platform::TextEvent{"Typed"});
  launch(game::ToEditor{kFile});
  choose("keep");
  click(middleTile());
  ask(EditorCommand::Play);
  launch();
  ASSERT_THAT(waiting(), SizeIs(1));
  EXPECT_THAT(waiting()[0].work->text, testing::AllOf(HasSubstr("Typed"), HasSubstr("P.#.G")));
}

TEST_F(Recovering, WorkGoesOnlyWhenTheMakerSaysSo) {
  open();
  paint();
  killAndLaunch(game::ToEditor{kFile});
  choose("later");
  ask(EditorCommand::Leave);
  EXPECT_THAT(waiting(), SizeIs(1));
  photograph("recovery-menu");
  choose("editor");
  photograph("recovery-list");
  choose("card.0");
  choose("discard");
  ask(EditorCommand::Leave);
  EXPECT_THAT(files.list("/home/recovery"), IsEmpty());
  EXPECT_EQ(files.at(kFile), kLevel);
}

TEST_F(Recovering, ADamagedRecoveryFileIsNamedAndKept) {
  open();
  paint();
  launch();
  const storage::Path file = waiting().at(0).file;
  const std::string whole = files.at(file);
  for (const std::string& damaged :
       {whole.substr(0, whole.size() - 1), std::string("\xFF\xFE"), std::string()}) {
    files.put(file, damaged);
    launch(game::ToEditor{kFile});
    EXPECT_THAT(widget("message").label, HasSubstr(file.string() + " cannot be opened: it is damaged"));
    photograph("recovery-damaged");
    choose("keep");
    paint();
    ask(EditorCommand::Save);
    ask(EditorCommand::Leave);
    EXPECT_EQ(files.at(file), damaged);
    files.put(kFile, kLevel);
  }
  EXPECT_THAT(warnings, IsEmpty());
  openFromTheTitle();
  choose("delete");
  EXPECT_THAT(files.list("/home/recovery"), IsEmpty());
}

TEST_F(Recovering, BehindItsQuestionAGoodSolutionIsSaidToClear) {
  open(std::string(kLevel) + "solution = 'hold right until cleared'\n");
  ask(EditorCommand::Details);
  send(platform::TextEvent{"B"});
  launch(game::ToEditor{kFile});
  EXPECT_TRUE(sees("Work recovered"));
  EXPECT_TRUE(sees("It clears with 0 casts"));
}

TEST_F(Recovering, WorkOfTheFirstReleaseIsOfferedForItsLevel) {
  const std::string work = putOldWork("a-");
  open();
  choose("keep");
  for (int flip = 0; flip < 2; ++flip) ask(EditorCommand::FlipAcross);
  wait(31);
  killAndLaunch(game::ToEditor{kFile});
  EXPECT_FALSE(sees("More recovered work"));
  choose("keep");
  EXPECT_THAT(work, HasSubstr("G...P"));
  EXPECT_EQ(saved(), work);
  EXPECT_THAT(files.list("/home/recovery"), IsEmpty());
}

TEST_F(Recovering, WorkOfTheFirstReleaseIsListedWithoutItsLevel) {
  for (const auto& [start, file] :
       {std::pair{"b-", "b.txt"}, {"untitled-", "untitled.toml"}, {"a-", "a.toml"}}) {
    const std::string work = putOldWork(start);
    launch(game::ToTitle{game::TitleRow::Editor});
    openFromTheTitle();
    choose("keep");
    ask(EditorCommand::Save);
    EXPECT_EQ(content::withoutKey(files.at(storage::Path("/home/levels") / file), "identity"), work);
    EXPECT_THAT(files.list("/home/recovery"), IsEmpty());
  }
}

TEST(RecoveryFile, ReadsBackAnyPathAndTextAndKnowsANewerFormat) {
  const storage::UnsavedWork work{"\xEF\xBB\xBF# level: x\r\nmap = 'PG'", "/caf\xE9/100%41\n.toml",
                                  storage::fingerprintOf("")};
  std::string bytes = printUnsavedWork(work);
  EXPECT_EQ(storage::parseUnsavedWork(bytes).value, work);
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_FALSE(storage::parseUnsavedWork(bytes.substr(0, size)).value) << size;
  bytes[bytes.find('2')] = '3';
  EXPECT_THAT(storage::parseUnsavedWork(bytes).problems.at(0).message, HasSubstr("newer"));
}

}  // namespace
}  // namespace echoes::editor
