#include "storage/transfer/pack_zip.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "storage/backups.hpp"
#include "storage/folder_change.hpp"
#include "storage/transfer/deleted_files.hpp"
#include "storage/transfer/pack_install.hpp"
#include "support/fake_files.hpp"
#include "support/packs.hpp"

namespace echoes::storage {
namespace {

std::vector<NamedFile> emptyFilesNamed(const std::vector<std::string>& names) {
  std::vector<NamedFile> files;
  files.reserve(names.size());
  for (const std::string& name : names) files.push_back({name});
  return files;
}

TEST(PackZip, IsToldFromABackup) {
  using Names = std::vector<std::string>;
  for (const Names& pack : {Names{"a.toml"}, Names{"p/a.txt", "p/assets/sprites/spike.png"},
                            Names{"p/act.toml", "p/levels/a.toml"},
                            Names{"x/p/one/a.toml", "x/p/two/b.toml", "x/README.txt", "__MACOSX/x/._p.toml"}})
    EXPECT_TRUE(holdsPack(emptyFilesNamed(pack))) << pack.front();
  for (const Names& backup :
       {Names{"levels/p/act.toml", "levels/p/a.toml"}, Names{"Echoes/save.toml", "Echoes/notes.txt"},
        Names{"about-this-backup.txt", "levels/a.toml"}, Names{"assets/sprites/spike.png"}, Names{"a.doc"},
        Names{}})
    EXPECT_FALSE(holdsPack(emptyFilesNamed(backup))) << testing::PrintToString(backup);
}

TEST(PackZip, IsTheSameHoweverItWasZipped) {
  const PackFiles clean = packIn(support::smallPack(), "any.zip");
  EXPECT_EQ(clean.folder, "grove");
  EXPECT_EQ(clean.files, support::smallPack(""));
  for (const char* folder : {"", "Users/me/grove/", "grove\\"}) {
    std::vector<NamedFile> files = support::smallPack(folder);
    for (const char* litter : {".DS_Store", "Thumbs.db", "run.exe", ".git/config.toml"})
      files.push_back({std::string(folder) + litter, "x"});
    files.push_back({"__MACOSX/grove/._1-ash.toml", "x"});
    const PackFiles found = packIn(unzip(zipOf(files)), "grove.zip");
    EXPECT_EQ(found.folder, "grove") << folder;
    EXPECT_EQ(found.files, clean.files) << folder;
  }
}

TEST(PackZip, WithNoLevelToPlayOrTwoFilesOfOneNameIsRefused) {
  EXPECT_THROW(static_cast<void>(packIn({{"p/act.toml", ""}}, "p.zip")), TransferError);
  EXPECT_THROW(static_cast<void>(packIn({{"p/a.toml", "map = 3"}}, "p.zip")), TransferError);
  EXPECT_THROW(static_cast<void>(packIn({{"a.txt", "PG"}, {"A.txt", "PG"}}, "p.zip")), TransferError);
}

/// Fails each file call of a work in turn, and then lets it be done again.
void expectToOutlastAnyFault(const std::function<void(testing_support::FakeFiles&)>& setUp,
                             const std::function<void(const Home&)>& work,
                             const std::function<void(testing_support::FakeFiles&)>& check) {
  for (int call = 0;; ++call) {
    SCOPED_TRACE(call);
    testing_support::FakeFiles files;
    setUp(files);
    files.powerCutAtCall = files.calls + call;
    bool failed = false;
    try {
      work({&files, "/home"});
    } catch (const FileError&) {
      failed = true;
    }
    failed = failed || files.calls > *files.powerCutAtCall;
    files.mend();
    work({&files, "/home"});
    check(files);
    if (!failed) return;
  }
}

TEST(PackInstall, ReplacesTheOldFilesAndKeepsThemThroughAnyFault) {
  const PackFiles newer{"grove", {{"act.toml", "version = 2"}, {"a.txt", "same"}, {"b.txt", "new"}}};
  expectToOutlastAnyFault(
      [](testing_support::FakeFiles& files) {
        for (const auto& [name, bytes] : {std::pair("act.toml", "version = 1"),
                                          {"a.txt", "same"},
                                          {"b.txt", "old"},
                                          {"x/c.txt", "gone"},
                                          {"art.psd", "mine"}})
          files.put(Path("/home/levels/grove") / name, bytes);
      },
      [&](const Home& home) { installPack(home, "/home/levels/grove", newer); },
      [](testing_support::FakeFiles& files) {
        using Files = std::map<std::string, std::string>;
        EXPECT_EQ(
            filesIn(files, "/home/levels/grove"),
            (Files{{"act.toml", "version = 2"}, {"a.txt", "same"}, {"b.txt", "new"}, {"art.psd", "mine"}}));
        EXPECT_EQ(
            filesIn(files, "/home/deleted/packs/grove"),
            (Files{{"act.toml", "version = 1"}, {"a.txt", "same"}, {"b.txt", "old"}, {"x/c.txt", "gone"}}));
      });
}

TEST(ADeletedPack, ComesBackWholeBesideAnotherVersionThroughAnyFault) {
  using Files = std::map<std::string, std::string>;
  expectToOutlastAnyFault(
      [](testing_support::FakeFiles& files) {
        const Home home{&files, "/home"};
        installPack(home, "/home/levels/grove",
                    {"grove", {{"act.toml", "1"}, {"a.txt", "same"}, {"x/c.txt", "gone"}}});
        installPack(home, "/home/levels/grove", {"grove", {{"act.toml", "2"}, {"a.txt", "same"}}});
      },
      [](const Home& home) { bringBack(home, "/home/deleted/packs/grove"); },
      [](testing_support::FakeFiles& files) {
        EXPECT_EQ(filesIn(files, "/home/levels"), (Files{{"grove/act.toml", "2"},
                                                         {"grove/a.txt", "same"},
                                                         {"grove-2/act.toml", "1"},
                                                         {"grove-2/a.txt", "same"},
                                                         {"grove-2/x/c.txt", "gone"}}));
        EXPECT_THAT(deletedFiles({&files, "/home"}), testing::IsEmpty());
      });
}

TEST(FolderChange, MovesAFileThroughAnyFault) {
  const FolderChange move{{{"/home/p/a.txt", "level", std::nullopt},
                           {"/home/p/x/a.txt", std::nullopt, "level"},
                           {"/home/p/act.toml", "1", "2"}}};
  expectToOutlastAnyFault(
      [](testing_support::FakeFiles& files) {
        files.put("/home/p/a.txt", "level");
        files.put("/home/p/act.toml", "1");
      },
      [&](const Home& home) { EXPECT_TRUE(applyChange(home, move)); },
      [](testing_support::FakeFiles& files) {
        EXPECT_EQ(filesIn(files, "/home/p"),
                  (std::map<std::string, std::string>{{"act.toml", "2"}, {"x/a.txt", "level"}}));
      });
}

TEST(FolderChange, LeavesAloneWhatAnotherProgramHasChanged) {
  testing_support::FakeFiles files;
  files.put("/home/p/a.txt", "theirs");
  EXPECT_FALSE(applyChange({&files, "/home"}, {{{"/home/p/b.txt", std::nullopt, "new"},
                                                {"/home/p/a.txt", "ours", std::nullopt}}}));
  EXPECT_EQ(filesIn(files, "/home/p"), (std::map<std::string, std::string>{{"a.txt", "theirs"}}));
}

}  // namespace
}  // namespace echoes::storage
