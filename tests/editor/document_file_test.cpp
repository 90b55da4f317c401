#include "editor/document/document_file.hpp"

#include <gtest/gtest.h>

#include <string>

#include "support/fake_files.hpp"
#include "support/levels.hpp"

namespace echoes::editor {
namespace {

using Outside = DocumentFile::Outside;

class LevelOnDisk : public testing::Test {
 protected:
  static constexpr const char* kPath = "/desk/a.toml";
  static constexpr const char* kText = "\xEF\xBB\xBFpar = 1\r\nmap = 'PG'";
  static constexpr const char* kMine = "\xEF\xBB\xBFpar = 2\r\nmap = 'PG'";
  static constexpr const char* kTheirs = "map = 'P.G'";

  LevelOnDisk() { files.put(kPath, kText); }
  DocumentFile open(const storage::Path& path = kPath) { return {{files, "/home"}, recovery, writes, path}; }
  static bool saves(DocumentFile& level) {
    level.save();
    return level.takeSaveNews().value().outcome == storage::SaveOutcome::Saved;
  }
  static Outside lookTwice(DocumentFile& level) {
    for (int step = 1; step < 12; ++step)
      EXPECT_EQ(level.watchStep(), Outside::Nothing) << "a file that is being written is left alone";
    return level.watchStep();
  }

  testing_support::FakeFiles files;
  storage::RecoveryStore recovery{files, "/home"};
  storage::WriteQueue writes{storage::WriteQueue::Mode::BetweenFrames};
};

TEST_F(LevelOnDisk, OpeningAndSavingChangesNoByte) {
  DocumentFile level = open();
  EXPECT_TRUE(saves(level));
  EXPECT_EQ(files.at(kPath), kText);
}

TEST_F(LevelOnDisk, ASaveThatFailsAnywhereLeavesTheOldFileOrTheNew) {
  int failures = 0;
  for (int call = 0; call < 24; ++call) {
    files.mend();
    files.put(kPath, kText);
    DocumentFile level = open();
    level.document().setPar(2);
    files.powerCutAtCall = files.calls + call;
    if (!saves(level)) ++failures;
    EXPECT_EQ(files.at(kPath), level.unsaved() ? kText : kMine);
  }
  EXPECT_GT(failures, 2);
  EXPECT_EQ(files.at(kPath), kMine);
}

TEST_F(LevelOnDisk, AnOutsideChangeReloadsAndCanBeUndone) {
  DocumentFile level = open();
  files.put(kPath, kTheirs);
  EXPECT_EQ(lookTwice(level), Outside::Reloaded);
  EXPECT_EQ(level.document().text(), kTheirs);
  EXPECT_FALSE(level.unsaved());
  level.document().undo();
  EXPECT_EQ(level.document().text(), kText);
}

TEST_F(LevelOnDisk, AnOutsideChangeIsNeverOverwrittenUnasked) {
  DocumentFile level = open();
  level.document().setPar(2);
  files.put(kPath, kTheirs);
  EXPECT_FALSE(saves(level));
  EXPECT_EQ(lookTwice(level), Outside::Clash);
  EXPECT_EQ(files.at(kPath), kTheirs);
  level.keepMine();
  EXPECT_TRUE(saves(level));
  EXPECT_EQ(files.at(kPath), kMine);
  EXPECT_EQ(lookTwice(level), Outside::Nothing);
}

TEST_F(LevelOnDisk, ABrokenOrDeletedFileCostsNoWork) {
  DocumentFile level = open();
  files.put(kPath, "map = '");
  EXPECT_THROW(lookTwice(level), EditError);
  EXPECT_FALSE(saves(level));
  files.remove(kPath);
  EXPECT_EQ(lookTwice(level), Outside::Nothing);
  EXPECT_TRUE(level.unsaved());
  EXPECT_TRUE(saves(level));
  EXPECT_EQ(files.at(kPath), kText);
}

TEST_F(LevelOnDisk, WorkIsRecoveredOnlyForItsOwnLevel) {
  open().safeguard(kMine);
  files.put("/other/a.toml", kText);
  EXPECT_TRUE(recovery.listFor("/other/a.toml").empty());
  EXPECT_EQ(recovery.listFor(kPath).at(0).work->text, kMine);
}

TEST_F(LevelOnDisk, WorkIsStoredAgainIfItsRecoveryFileIsDeleted) {
  {
    DocumentFile level = open();
    level.safeguard(kMine);
    for (const storage::Path& path : files.list("/home/recovery")) files.remove(path);
    level.safeguard(kMine);
    EXPECT_TRUE(recovery.list().empty()) << "it is locked again too";
  }
  EXPECT_EQ(recovery.list().at(0).work->text, kMine);
}

TEST_F(LevelOnDisk, ANewLevelIsSoundAndItsFileTakesItsName) {
  files.put("/home/levels/owls-nest.toml", kText);
  DocumentFile level = open("");
  EXPECT_TRUE(level.document().problems().empty());
  EXPECT_FALSE(level.unsaved());
  level.document().setCaption(LevelField::Name, "../Owl's Nest!");
  EXPECT_TRUE(saves(level));
  EXPECT_EQ(files.at("/home/levels/owls-nest-2.toml"), level.document().text());
}

}  // namespace
}  // namespace echoes::editor
