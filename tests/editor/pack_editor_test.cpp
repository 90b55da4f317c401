#include <gmock/gmock.h>

#include "editing.hpp"
#include "storage/backups.hpp"
#include "storage/transfer/pack_zip.hpp"
#include "support/packs.hpp"

namespace echoes::editor {
namespace {

using testing::ElementsAre;

class PackEditor : public Editing {
 protected:
  static constexpr const char* kFolder = "/home/levels/grove";

  void openPack() {
    for (const storage::NamedFile& file : support::smallPack("/home/levels/grove/"))
      files.put(file.name, file.bytes);
    launch(game::ToEditor{.file = kFolder, .wholePack = true});
  }
  void answer(const std::string& words) {
    send(platform::TextEvent{words, true});
    tap(platform::Scancode::Enter);
    settle();
  }
  [[nodiscard]] std::vector<std::string> names() {
    const content::Pack pack = context().levels.pack(kFolder);
    std::vector<std::string> all;
    all.reserve(pack.levels.size());
    for (const content::PackLevel& level : pack.levels)
      all.push_back(pack.acts.at(level.act).title + "/" + level.file.value().name);
    return all;
  }
};

TEST_F(PackEditor, EachEditOfItsLevelsAndActsIsWrittenAndCanBeUndoneByteForByte) {
  openPack();
  std::vector states{storage::filesIn(files, kFolder)};
  const auto press = [&](const char* button, const char* words = nullptr) {
    choose(button);
    if (words != nullptr) answer(words);
    states.push_back(storage::filesIn(files, kFolder));
  };
  press("add-level", "Кедр");
  EXPECT_TRUE(files.has("/home/levels/grove/кедр.toml"));
  press("up");
  press("duplicate");
  press("rename", "Dogwood");
  EXPECT_THAT(names(), ElementsAre("Grove/Кедр", "Grove/Dogwood", "Grove/Ash", "Deep/Birch"));
  press("down");
  press("down");
  press("add-act", "Last");
  press("add-level", "Elm");
  choose("act.2");
  press("up");
  choose("level.1");
  press("delete");
  EXPECT_THAT(names(), ElementsAre("Grove/Ash", "Last/Elm", "Deep/Dogwood", "Deep/Birch"));
  EXPECT_TRUE(files.has("/home/deleted/levels/grove/кедр.toml"));

  for (std::size_t step = states.size() - 1; step-- > 0;) {
    ask(EditorCommand::Undo);
    EXPECT_EQ(storage::filesIn(files, kFolder), states[step]) << step;
  }
  for (std::size_t step = 1; step < states.size(); ++step) choose("redo");
  EXPECT_EQ(storage::filesIn(files, kFolder), states.back());
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(PackEditor, UndoLeavesAloneWhatAnotherProgramHasWritten) {
  openPack();
  choose("add-level");
  answer("Cedar");
  files.put("/home/levels/grove/cedar.toml", support::walkNamed("Theirs"));
  choose("undo");
  EXPECT_THAT(names(), testing::Contains("Grove/Theirs"));
  EXPECT_THAT(warnings, ElementsAre(testing::HasSubstr("cannot be taken back")));
}

TEST_F(PackEditor, UndoOutlastsAVisitToALevelAndAZip) {
  openPack();
  context().transfers.downloads = "/downloads";
  choose("level.1");
  choose("delete");
  choose("level.1");
  choose("edit");
  ask(EditorCommand::Leave);
  choose("send");
  choose("undo");
  EXPECT_THAT(names(), ElementsAre("Grove/Ash", "Deep/Birch"));
  EXPECT_EQ(context().levels.pack(kFolder).cover.version, 2);
}

TEST_F(PackEditor, UndoGoesBackThroughTheDrawingOfANewLevelWhichIsKept) {
  openPack();
  const auto before = storage::filesIn(files, kFolder);
  choose("add-level");
  answer("Cedar");
  choose("edit");
  ask(EditorCommand::FlipAcross);
  ask(EditorCommand::Save);
  ask(EditorCommand::Leave);
  const auto drawn = storage::filesIn(files, kFolder);
  const std::string cedar = files.read("/home/levels/grove/cedar.toml", content::kMaxFileBytes);
  choose("undo");
  choose("undo");
  EXPECT_EQ(storage::filesIn(files, kFolder), before);
  EXPECT_EQ(files.read("/home/deleted/levels/grove/cedar.toml", content::kMaxFileBytes), cedar);
  choose("redo");
  choose("redo");
  EXPECT_EQ(storage::filesIn(files, kFolder), drawn);
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(PackEditor, ANewPackBeginsWithTheLevelThatItWasStartedFrom) {
  open(support::walkNamed("Ash"));
  ask(EditorCommand::Pack);
  choose("cancel");
  EXPECT_EQ(showing<game::ToEditor>()->file, kFile);
  ask(EditorCommand::Pack);
  answer("Grove");
  EXPECT_THAT(names(), ElementsAre("Grove/Ash"));
  EXPECT_TRUE(files.has(kFile));
}

TEST_F(PackEditor, NoInputMethodHasTheKeysUntilAQuestionIsAsked) {
  openPack();
  EXPECT_EQ(machine.typedField, std::nullopt);
  choose("add-level");
  EXPECT_NE(machine.typedField, std::nullopt);
}

TEST_F(PackEditor, TheFirstActCanTakeTheLevelsSoFar) {
  files.put("/home/levels/grove/ash.toml", support::walkNamed("Ash"));
  launch(game::ToEditor{.file = kFolder, .wholePack = true});
  choose("add-act");
  answer("First");
  EXPECT_THAT(names(), ElementsAre("First/Ash"));
}

TEST_F(PackEditor, AnEditOnAFullDiskIsToldOfAndMadeOnceThereIsRoom) {
  openPack();
  files.capacity = files.bytesUsed();
  choose("author");
  answer("Somebody else");
  EXPECT_THAT(warnings, testing::Contains(testing::HasSubstr("not saved yet")));
  files.mend();
  wait(180);
  EXPECT_EQ(widget("author").label, "Somebody else");
}

TEST_F(PackEditor, APictureMustBeNamedAfterWhatItReplaces) {
  openPack();
  send(platform::FileEvent{"spoke.png", std::make_shared<const std::string>("x")});
  settle();
  EXPECT_THAT(warnings, ElementsAre(testing::HasSubstr("the nearest is spike")));
}

TEST_F(PackEditor, ALevelWithNoWinKeepsItFromBeingSentAndIsPointedAt) {
  openPack();
  context().transfers.downloads = "/downloads";
  choose("add-level");
  answer("Cedar");
  choose("level.1");
  choose("send");
  EXPECT_THAT(warnings, ElementsAre(testing::HasSubstr("Cedar: it has no solution")));
  choose("delete");
  choose("send");
  const storage::PackFiles sent = storage::packIn(storage::unzip(files.at("/downloads/grove-2.zip")), "");
  EXPECT_EQ(sent.parse("").cover.version, 2);
  EXPECT_EQ(sent.files.size(), 4U);
}

TEST_F(PackEditor, ANewPackThatIsGivenNoTitleLeavesNothing) {
  launch(game::ToEditor{.wholePack = true});
  choose("cancel");
  settle();
  EXPECT_NE(showing<game::ToLevelSelect>(), nullptr);
  EXPECT_TRUE(storage::filesIn(files, "/home/levels").empty());
}

}  // namespace
}  // namespace echoes::editor
