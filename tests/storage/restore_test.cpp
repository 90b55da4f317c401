#include <gmock/gmock.h>

#include "storage/backups.hpp"
#include "storage/files/disk.hpp"
#include "storage/transfer/deleted_files.hpp"
#include "support/fake_files.hpp"

namespace echoes::storage {
namespace {

using testing::ElementsAre;
using testing::Pair;

/// The game in two places, with one hall each under one name.
class TwoHomes : public testing::Test {
 protected:
  TwoHomes() {
    files.put("/here/levels/hall.toml", mine.text());
    files.put("/there/levels/hall.toml", theirs.text());
  }

  RestoreReport bringOver() { return restore(here, backUp(there)); }
  [[nodiscard]] std::optional<content::Record> fastestAt(const Path& level) {
    return here.recordsOf(level).standing().fastest;
  }
  [[nodiscard]] static LevelRecords campaignRecords(RunningCopy& game, const Hall& hall) {
    return {game.progress, {"wake", {content::mapHashOf(hall.file().grid)}}, hall.file().grid};
  }

  testing_support::FakeFiles files;
  const Hall mine{1};
  const Hall theirs{2};
  RunningCopy here{files, "/here"};
  RunningCopy there{files, "/there"};
};

TEST_F(TwoHomes, TwoLevelsOfOneNameAreBothKeptWithTheirOwnRecords) {
  const content::Record myTime = RunningCopy::clear(here.recordsOf("/here/levels/hall.toml"), mine, 50);
  const content::Record theirTime =
      RunningCopy::clear(there.recordsOf("/there/levels/hall.toml"), theirs, 10);
  const RestoreReport report = bringOver();
  EXPECT_THAT(report.renamed, ElementsAre(testing::FieldsAre("levels/hall.toml", "levels/hall-2.toml")));
  EXPECT_EQ(report.replays, 3);
  EXPECT_THAT(filesIn(files, "/here/levels"),
              ElementsAre(Pair("hall-2.toml", theirs.text()), Pair("hall.toml", mine.text())));
  EXPECT_EQ(fastestAt("/here/levels/hall.toml"), myTime);
  EXPECT_EQ(fastestAt("/here/levels/hall-2.toml"), theirTime);
}

TEST_F(TwoHomes, ALevelThatWasRenamedIsNotAddedAgain) {
  files.put("/here/levels/renamed.toml", theirs.text());
  const content::Record time = RunningCopy::clear(there.recordsOf("/there/levels/hall.toml"), theirs, 10);
  EXPECT_EQ(bringOver().levels, 0);
  EXPECT_EQ(fastestAt("/here/levels/renamed.toml"), time);
  EXPECT_EQ(fastestAt("/here/levels/hall.toml"), std::nullopt);
}

TEST_F(TwoHomes, TheRecordsOfALevelThatIsGoneDoNotPassToOneOfItsName) {
  RunningCopy::clear(there.recordsOf("/there/levels/hall.toml"), theirs, 10);
  files.remove("/there/levels/hall.toml");
  bringOver();
  EXPECT_EQ(fastestAt("/here/levels/hall.toml"), std::nullopt);
  EXPECT_TRUE(here.recordsOf(theirs.file(), {}).standing().cleared);
}

TEST_F(TwoHomes, EachPlaceGetsTheBetterReplay) {
  const content::Record quick = RunningCopy::clear(campaignRecords(here, mine), mine, 10, 2);
  const content::Record frugal = RunningCopy::clear(campaignRecords(there, mine), mine, 60, 0);
  bringOver();
  const auto recordOf = [&](StoredReplay which) {
    return clearOf(campaignRecords(here, mine).replay(which).value().replay).value().record;
  };
  EXPECT_EQ(recordOf(StoredReplay::First), quick);
  EXPECT_EQ(recordOf(StoredReplay::Fastest), quick);
  EXPECT_EQ(recordOf(StoredReplay::FewestCasts), frugal);
}

TEST_F(TwoHomes, WhatWasErasedStaysErasedAndCanBeBroughtBack) {
  const content::Record time = RunningCopy::clear(campaignRecords(there, mine), mine, 10);
  there.progress.erase();
  bringOver();
  EXPECT_FALSE(campaignRecords(here, mine).standing().cleared);
  here.progress.restore();
  EXPECT_EQ(campaignRecords(here, mine).standing().fastest, time);
  EXPECT_TRUE(campaignRecords(here, mine).replay(StoredReplay::Fastest));
}

TEST_F(TwoHomes, ADamagedSaveIsKeptAndItsSpareIsUsed) {
  const content::Record time = RunningCopy::clear(campaignRecords(there, mine), mine, 10);
  files.put("/there/save.toml", "[[[");
  bringOver();
  EXPECT_EQ(campaignRecords(here, mine).standing().fastest, time);
  EXPECT_EQ(files.at("/here/save.toml.damaged-1"), "[[[");
}

TEST_F(TwoHomes, ArtAndActFilesOfOneNameAreBothKeptAndOursStayInUse) {
  for (const std::string home : {"/here", "/there"}) {
    files.put(home + "/assets/sprites/spike.png", home);
    files.put(home + "/levels/caves/act.toml", home);
  }
  bringOver();
  EXPECT_THAT(filesIn(files, "/here/assets/sprites"),
              ElementsAre(Pair("spike.png", "/here"), Pair("spike.png.copy-2", "/there")));
  EXPECT_THAT(filesIn(files, "/here/levels/caves"),
              ElementsAre(Pair("act.toml", "/here"), Pair("act.toml.copy-2", "/there")));
}

TEST_F(TwoHomes, ADraftFollowsItsLevelAndNeverNamesAFileOutside) {
  const std::string edit = Hall{3}.text();
  there.recovery.claimNew({})->write({edit, "/there/levels/hall.toml", fingerprintOf(theirs.text())});
  there.recovery.claimNew({})->write({edit, "/elsewhere/notes.toml"});
  bringOver();
  std::vector<Path> levels;
  for (const RecoveredWork& found : here.recovery.list()) {
    EXPECT_EQ(found.work.value().text, edit);
    levels.push_back(here.recovery.levelOf(found));
  }
  EXPECT_THAT(levels, testing::UnorderedElementsAre("/here/levels/hall-2.toml", ""));
  EXPECT_FALSE(bringOver().any());
  EXPECT_FALSE(restore(there, backUp(there)).any());
}

TEST_F(TwoHomes, AnOptionChangedHereStaysAndOneAtItsDefaultTakesTheBackups) {
  here.settings.values().musicVolume = 10;
  content::Settings& other = there.settings.values();
  other.musicVolume = other.effectsVolume = 50;
  other.fullscreen = other.highContrast = true;
  other.keys["cast"] = {"V"};
  there.settings.save();
  bringOver();
  const content::Settings now = RunningCopy(files, "/here").settings.values();
  EXPECT_EQ(now.musicVolume, 10);
  EXPECT_EQ(now.effectsVolume, 50);
  EXPECT_TRUE(now.highContrast);
  EXPECT_FALSE(now.fullscreen);
  EXPECT_THAT(now.keys.at("cast"), ElementsAre("V"));
}

TEST_F(TwoHomes, ABackupHoldsTheProgressThatAFullDiskWouldNotTake) {
  files.capacity = files.bytesUsed();
  const content::Record time = RunningCopy::clear(campaignRecords(there, mine), mine, 10);
  const std::string zip = backUp(there);
  files.mend();
  restore(here, zip);
  EXPECT_EQ(campaignRecords(here, mine).standing().fastest, time);
}

TEST_F(TwoHomes, ABackupOfAwkwardNamesIsRestoredAndOneTooLongIsNamed) {
  for (const char* name : {"a:b.toml", "a?b.toml", R"(x\..\up.toml)", "aux.toml", "caf\xE9.toml"})
    files.put(Path("/there/levels/odd") / name, name);
  const std::string folder(190, 'f');
  files.put(Path("/there/levels") / folder / folder / folder / folder / folder / folder / "deep.toml", "");
  BackupMaker maker(there);
  while (!maker.advance()) {
  }
  EXPECT_THAT(maker.leftOut(), ElementsAre(testing::HasSubstr("deep.toml")));
  restore(here, zipOf(maker.takeFiles()));
  const auto named = [](const char* name) { return testing::Key(name); };
  EXPECT_THAT(filesIn(files, "/here/levels/odd"),
              ElementsAre(named("a_b-2.toml"), named("a_b.toml"), named("aux_.toml"), named("café.toml"),
                          named("x_.._up.toml")));
}

TEST_F(TwoHomes, NoBackupIsMadeOfASaveThatCouldNotBeRestored) {
  files.put("/there/save.toml", "format = 99\n");
  EXPECT_THROW(backUp(there), TransferError);
}

TEST_F(TwoHomes, ADeletedLevelComesBackBesideOneThatHasTakenItsName) {
  for (int time = 0; time < 2; ++time) deleteFile(here.home, "/here/levels/hall.toml");
  EXPECT_TRUE(here.levels.ownLevels().levels.empty());
  files.put("/here/levels/hall.toml", theirs.text());
  ASSERT_THAT(deletedFiles(here.home), ElementsAre("/here/deleted/levels/hall.toml"));
  for (int time = 0; time < 2; ++time) bringBack(here.home, "/here/deleted/levels/hall.toml");
  EXPECT_THAT(filesIn(files, "/here"),
              ElementsAre(Pair("levels/hall-2.toml", mine.text()), Pair("levels/hall.toml", theirs.text())));
}

TEST(AFolderOfRelease1, IsRestoredHoweverItWasZipped) {
  const auto fixture = filesIn(disk(), ECHOES_SOURCE_DIR "/tests/fixtures/1.0-home");
  for (const std::string top : {"", "echoes/", ".local/share/echoes/", R"(Echoes\)"}) {
    SCOPED_TRACE(top);
    std::vector<NamedFile> zipped{
        {"__MACOSX/levels/._1-hall.toml", "x"}, {top + ".DS_Store", "x"}, {top + "notes.md"}};
    for (const auto& [name, bytes] : fixture) {
      zipped.push_back({top + name, bytes});
      if (top.ends_with('\\')) std::ranges::replace(zipped.back().name, '/', '\\');
    }
    EXPECT_THAT(backupIn(unzip(zipOf(zipped))).strangers, ElementsAre("notes.md"));
    testing_support::FakeFiles files;
    RunningCopy game(files, "/home");
    restore(game, zipOf(zipped));
    const LevelRecords hall = game.recordsOf("/home/levels/1-hall.toml");
    EXPECT_EQ(hall.standing().fastest, (content::Record{199, 0}));
    EXPECT_EQ(hall.standing().resume.value().clock, 136);
    EXPECT_TRUE(hall.replay(StoredReplay::First));
    EXPECT_EQ(filesIn(files, "/home/replays").size(), 6U);
    EXPECT_FALSE(restore(game, zipOf(zipped)).any());
  }
}

TEST(ARestore, WritesThroughNoLink) {
  namespace fs = std::filesystem;
  const Path root = fs::temp_directory_path() / ("echoes-" + uniqueDigits());
  fs::create_directories(root / "home/levels");
  fs::create_directories(root / "outside");
  fs::create_directory_symlink(root / "outside", root / "home/levels/pack");
  fs::create_symlink(root / "outside/new.toml", root / "home/levels/a.toml");
  RunningCopy game(disk(), root / "home");
  restore(game, zipOf(std::vector<NamedFile>{{"levels/pack/b.toml", "b"}, {"levels/a.toml", "a"}}));
  EXPECT_TRUE(fs::is_empty(root / "outside"));
  EXPECT_THAT(filesIn(disk(), root / "home/levels"),
              ElementsAre(Pair("a-2.toml", "a"), Pair("pack-2/b.toml", "b")));
  fs::remove_all(root);
}

}  // namespace
}  // namespace echoes::storage
