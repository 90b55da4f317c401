#include <gmock/gmock.h>

#include "storage/running_copy.hpp"
#include "storage/transfer/folder_merge.hpp"
#include "support/fake_database.hpp"

namespace echoes::storage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

bool never() { return false; }
bool always() { return true; }

struct Tab {
  explicit Tab(testing_support::FakeDatabase& site)
      : files(site.openTab()), game(*files, "/home", WriteQueue::Mode::BetweenFrames, files.get()) {}

  WriteTicket write(const Path& path, const std::string& bytes) {
    return game.writes.post(utf8Of(path), [this, path, bytes] {
      files->makeFolders(path.parent_path());
      writeAtomically(*files, path, bytes);
    });
  }
  void play(int steps) {
    for (int step = 0; step < steps; ++step) game.progress.countStep();
    game.progress.save();
  }
  /// Too few for a failed write to be tried again.
  void passFrames() {
    for (int frame = 0; frame < 20; ++frame) {
      game.writes.update(std::chrono::milliseconds(16));
      game.progress.update();
    }
  }

  std::unique_ptr<MirroredFiles> files;
  RunningCopy game;
};

class BrowserTabs : public testing::Test {
 protected:
  [[nodiscard]] std::vector<std::string> textsOfRecoveredWork() {
    std::vector<std::string> texts;
    for (const RecoveredWork& found : Tab(site).game.recovery.list())
      texts.push_back(found.work.value().text);
    return texts;
  }

  testing_support::FakeDatabase site;
};

TEST_F(BrowserTabs, CallNothingSavedUntilTheBrowserHasAnswered) {
  Tab tab(site);
  site.answers = never;
  tab.play(7);
  tab.passFrames();
  EXPECT_FALSE(tab.game.progress.saved() || tab.game.progress.failing());
  site.answers = always;
  tab.passFrames();
  EXPECT_TRUE(tab.game.progress.saved());
  EXPECT_EQ(Tab(site).game.progress.now().playSteps, 7);
}

TEST_F(BrowserTabs, EachAddTheirOwnChangesOnceThoughNeitherHasHeardOfTheOthers) {
  Tab one(site);
  Tab other(site);
  site.answers = site.tells = never;
  one.game.settings.values().timer = true;
  one.game.settings.save();
  other.game.settings.values().scale = 3;
  other.game.settings.save();
  // As when a page is hidden, each change is sent behind those that have no answer yet.
  for (const int steps : {1, 10}) {
    one.play(steps);
    other.play(100 * steps);
    EXPECT_FALSE(one.game.writes.flush());
    EXPECT_FALSE(other.game.writes.flush());
  }
  site.answers = always;
  one.passFrames();
  other.passFrames();
  EXPECT_GT(site.timesOvertaken(), 0);
  EXPECT_THAT(other.game.notices->take(), IsEmpty());

  const Tab later(site);
  EXPECT_EQ(later.game.progress.now().playSteps, 1111);
  EXPECT_EQ(other.game.progress.now().playSteps, 1111);
  EXPECT_TRUE(later.game.settings.values().timer);
  EXPECT_EQ(later.game.settings.values().scale, 3);
}

TEST_F(BrowserTabs, DoNotSaveALevelOverOneThatAnotherHasJustSaved) {
  Tab one(site);
  Tab other(site);
  site.tells = never;
  one.write("/home/levels/a.toml", "theirs");
  one.passFrames();
  SaveOutcome outcome{};
  const WriteTicket save =
      other.game.writes.post("a", [&] { outcome = other.game.levels.save({"/home/levels/a.toml", "mine"}); });
  other.passFrames();
  EXPECT_TRUE(save->done);
  EXPECT_EQ(outcome, SaveOutcome::ChangedOutside);
  EXPECT_EQ(site.at("/home/levels/a.toml"), "theirs");
}

TEST_F(BrowserTabs, SayThatStorageIsFullAndStoreAllOnceThereIsRoom) {
  Tab tab(site);
  site.capacity = 0;
  tab.play(5);
  tab.game.settings.values().timer = true;
  tab.game.settings.save();
  tab.passFrames();
  EXPECT_TRUE(tab.game.progress.failing() && tab.game.settings.failing());
  EXPECT_FALSE(tab.files->exists("/home/save.toml"));
  EXPECT_THAT(
      tab.game.notices->take(),
      ElementsAre(testing::Field(&Notice::detail, HasSubstr("/home/save.toml: the disk is full")),
                  testing::Field(&Notice::detail, HasSubstr("/home/settings.toml: the disk is full"))));
  // A page that closes now must still be asked about, though this change has had no answer.
  tab.game.settings.values().shake = false;
  tab.game.settings.save();
  tab.play(2);
  EXPECT_TRUE(tab.game.writes.failure());

  site.capacity = testing_support::FakeDatabase::kUnlimited;
  tab.passFrames();
  EXPECT_TRUE(tab.game.writes.idle());
  const Tab later(site);
  EXPECT_EQ(later.game.progress.now().playSteps, 7);
  EXPECT_TRUE(later.game.settings.values().timer && !later.game.settings.values().shake);
}

TEST_F(BrowserTabs, StoreWhatFitsBehindAWriteThatDoesNot) {
  Tab tab(site);
  site.capacity = 1000;
  const WriteTicket large = tab.write("/home/large", std::string(1001, 'x'));
  const WriteTicket small = tab.write("/home/small", "fits");
  tab.game.writes.flush();
  tab.passFrames();
  EXPECT_TRUE(large->failure && small->done);
  EXPECT_THAT(tab.files->list("/home"), ElementsAre("/home/small"));
  EXPECT_EQ(site.bytesUsed(), 4);
}

TEST_F(BrowserTabs, WipeNothingThatTheyCouldNotReadAtTheStart) {
  Tab first(site);
  first.play(30);
  first.passFrames();
  site.blocked = true;
  Tab tab(site);
  EXPECT_TRUE(tab.files->blocked());
  const WriteTicket nothing = tab.game.writes.post("nothing", [&] { tab.files->remove("/home/missing"); });
  tab.play(4);
  tab.passFrames();
  EXPECT_TRUE(nothing->done && tab.game.progress.failing());
  site.blocked = false;
  site.tells = never;
  EXPECT_TRUE(tab.game.settle());
  EXPECT_EQ(Tab(site).game.progress.now().playSteps, 34);
}

TEST_F(BrowserTabs, KeepAnEditorsWorkFromEachOtherUntilItEnds) {
  Tab tab(site);
  const std::string text = Hall{}.text();
  std::shared_ptr<RecoveryClaim> claim = tab.game.recovery.claimNew({});
  tab.game.writes.post("draft", [claim, text] { claim->write({text}); });
  tab.passFrames();
  EXPECT_THAT(textsOfRecoveredWork(), IsEmpty());
  claim.reset();
  EXPECT_THAT(textsOfRecoveredWork(), ElementsAre(text));
}

TEST_F(BrowserTabs, LoseNeitherEditorsWorkIfOneHasSleptThroughItsLock) {
  const auto textOf = [](int number) { return Hall{.number = number}.text(); };
  for (const bool givesUp : {false, true}) {
    Tab sleeper(site);
    std::shared_ptr<RecoveryClaim> old = sleeper.game.recovery.claimNew({});
    sleeper.game.writes.post("draft", [&] { old->write({textOf(1)}); });
    sleeper.passFrames();
    Tab other(site);
    other.write(old->file(), printUnsavedWork({textOf(givesUp ? 2 : 3)}));
    other.passFrames();
    sleeper.game.writes.post("draft", [&] { givesUp ? old->remove() : old->write({textOf(4)}); });
    sleeper.passFrames();
  }
  EXPECT_THAT(textsOfRecoveredWork(), testing::UnorderedElementsAre(textOf(2), textOf(3), textOf(4)));
}

TEST_F(BrowserTabs, MergeAnOldTabsFilesAndRemoveThemOnlyOnceThatIsStored) {
  Tab tab(site);
  const std::string ours = Hall{.number = 1}.text();
  const std::string theirs = Hall{.number = 2}.text();
  tab.write("/home/levels/a.toml", ours);
  tab.write("/old/levels/a.toml", theirs);
  tab.write("/old/settings.toml", "timer = true\n");
  tab.passFrames();
  site.capacity = 0;
  FolderMerge merge(tab.game, "/old");
  const auto passTime = [&] {
    for (int turn = 0; turn < 10; ++turn) {
      merge.update();
      tab.game.settle();
    }
  };
  passTime();
  EXPECT_EQ(site.at("/old/levels/a.toml"), theirs);
  site.capacity = testing_support::FakeDatabase::kUnlimited;
  passTime();
  EXPECT_EQ(site.at("/home/levels/a.toml"), ours);
  EXPECT_EQ(site.at("/home/levels/a-2.toml"), theirs);
  EXPECT_TRUE(Tab(site).game.settings.values().timer);
  EXPECT_FALSE(site.openTab()->exists("/old"));
}

TEST_F(BrowserTabs, ListFilesAndFoldersAsADiskDoes) {
  Tab tab(site);
  for (const char* path : {"/home/a/b/c", "/home/a-b", "/home/a/d", "/home/ab/e"}) tab.write(path, "text");
  tab.passFrames();
  const std::unique_ptr<MirroredFiles> files = site.openTab();
  EXPECT_THAT(files->list("/home/a/"), ElementsAre("/home/a/b", "/home/a/d"));
  EXPECT_EQ(files->stamp("/home/a/b").kind, EntryKind::Folder);
  EXPECT_EQ(files->readPart("/home/ab/../a-b", 1, 2), "ex");
  EXPECT_THROW(files->remove("/home/a"), FileError);
  EXPECT_THROW(files->makeFolders("/home/a-b/inside"), FileError);
  EXPECT_THROW(writeAtomically(*files, "/home/none/file", ""), FileError);
  const FileStamp before = files->stamp("/home/a/d");
  writeAtomically(*files, "/home/a/d", "next");
  EXPECT_GT(files->stamp("/home/a/d").modified, before.modified);
  EXPECT_EQ(files->read("/home/a/d", 4), "next");
}

}  // namespace
}  // namespace echoes::storage
