#include <gmock/gmock.h>

#include <random>
#include <thread>

#include "storage/files/disk.hpp"
#include "storage/stores.hpp"
#include "support/fake_files.hpp"
#include "support/pseudo_language.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace echoes::storage {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing_support::FakeFiles;

constexpr const char* kSmallMap = "P...G\n#####";

TEST(AtomicWrites, AFaultAtAnyCallLeavesTheOldFileAndNoDraft) {
  for (int call = 0;; ++call) {
    FakeFiles files;
    files.put("out/a", "old");
    files.failingCall = call;
    try {
      writeAtomically(files, "out/a", "new");
      EXPECT_EQ(files.at("out/a"), "new");
      EXPECT_GT(call, 4);
      return;
    } catch (const FileError& error) {
      EXPECT_THAT(error.what(), testing::StartsWith("cannot write out/a: "));
      EXPECT_EQ(files.at("out/a"), "old");
      EXPECT_THAT(files.list("out"), ElementsAre("out/a"));
    }
  }
}

TEST(AtomicWrites, ACheckBeforehandChangesNothing) {
  FakeFiles files;
  files.put("out/a", "old");
  checkWritable(files, "out/a");
  checkWritable(files, "out/b");
  EXPECT_THAT(files.list("out"), ElementsAre("out/a"));
  EXPECT_EQ(files.at("out/a"), "old");
  EXPECT_THROW(checkWritable(files, "nowhere/a"), FileError);
}

TEST(Watching, TellsOfAChangeOnceItIsOverAndOnlyOnce) {
  FakeFiles files;
  FileWatch watch(files, "a");
  int told = 0;
  for (int step = 0; step < 120; ++step) {
    if (step < 60) files.put("a", "growing");
    if (!watch.step()) continue;
    EXPECT_GE(step, 60);
    ++told;
  }
  EXPECT_EQ(told, 1);
}

TEST(Packs, ALevelThatIsBrokenOrCannotBeReadKeepsItsPlace) {
  FakeFiles files;
  files.put("home/levels/caves/1-good.txt", kSmallMap);
  files.put("home/levels/caves/2-bad.txt", "P.?.G\n#####");
  files.put("home/levels/.old/hidden.txt", kSmallMap);
  const LevelStore levels(files, "home");
  files.calls = 0;
  const content::Pack pack = levels.ownLevels();
  const int calls = files.calls;
  ASSERT_EQ(pack.levels.size(), 2U);
  EXPECT_TRUE(pack.levels[0].file);
  EXPECT_EQ(pack.levels[1].problems.at(0).at, (content::Position{1, 3}));
  EXPECT_EQ(levels.placeOf(pack.levels[0].path), "levels/caves/1-good.txt");

  for (int call = 0; call < calls; ++call) {
    files.failingCall = files.calls + call;
    const auto unread = Field(&content::Problem::message, testing::StartsWith("cannot read it: "));
    EXPECT_THAT(levels.ownLevels().levels,
                Contains(Field(&content::PackLevel::problems, ElementsAre(unread))))
        << call;
  }
}

TEST(Packs, ASharedLevelIsNotKeptOverAnEditedCopy) {
  FakeFiles files;
  LevelStore levels(files, "home");
  const content::LevelFile level = content::parseLevel(kSmallMap, "gift.txt").value.value();
  EXPECT_EQ(levels.keepShared(level), "levels/gift.toml");
  files.put("home/levels/gift.toml", "edited");
  levels.keepShared(level);
  EXPECT_EQ(files.at("home/levels/gift.toml"), "edited");
}

TEST(StorageWords, PassTheLookup) {
  const test::PseudoLanguage language;
  FakeFiles files;
  files.put("home/save.toml", "junk");
  files.put("home/settings.toml", "format = 2");
  files.put("home/assets/sprites/spikes.png", "");
  Stores stores(files, "home");
  gfx::Art art;
  std::vector<std::string> texts = stores.assets.load(art).warnings;
  for (const Notice& notice : stores.notices->take()) texts.push_back(notice.detail);
  texts.push_back(stores.progress.replays().read("gone.toml").problems.at(0).message);
  EXPECT_EQ(texts.size(), 4U);
  for (const std::string& text : texts) EXPECT_EQ(test::PseudoLanguage::untranslatedIn(text), "");
}

#ifndef _WIN32

namespace fs = std::filesystem;

class OnDisk : public testing::Test {
 public:
  OnDisk() { disk().makeFolders(folder); }
  ~OnDisk() override { fs::remove_all(folder); }
  [[nodiscard]] std::string textOf(const char* name) const { return disk().read(folder / name, 100); }

  Path folder = Path(testing::TempDir()) / ("echoes-" + std::to_string(std::random_device{}()));
};

TEST_F(OnDisk, AReplacedFileKeepsItsModeAndItsLink) {
  fs::create_symlink("real", folder / "link");
  writeAtomically(disk(), folder / "link", "old");
  const fs::perms mode = fs::perms::owner_all | fs::perms::group_read;
  fs::permissions(folder / "real", mode);
  writeAtomically(disk(), folder / "link", "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(textOf("real"), "new");
  EXPECT_EQ(fs::status(folder / "real").permissions(), mode);
}

TEST_F(OnDisk, APipeIsWrittenInPlace) {
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  std::string heard;
  std::thread reader([&] { heard = disk().readStart(folder / "pipe", 100); });
  checkWritable(disk(), folder / "pipe");
  disk().open(folder / "pipe", WriteMode::Stream)->write("bytes");
  reader.join();
  EXPECT_EQ(heard, "bytes");
}

TEST_F(OnDisk, AFileThatTheShellHoldsOpenIsNotReplaced) {
  writeAtomically(disk(), folder / "log", "a");
  const int descriptor = open((folder / "log").c_str(), O_WRONLY | O_APPEND);
  fs::create_symlink("/dev/fd/" + std::to_string(descriptor), folder / "stdout");
  EXPECT_THROW(writeAtomically(disk(), folder / "stdout", "x"), FileError);
  disk().open(folder / "stdout", WriteMode::Stream)->write("b");
  EXPECT_EQ(write(descriptor, "c", 1), 1);
  close(descriptor);
  EXPECT_EQ(textOf("log"), "abc");
}

TEST_F(OnDisk, APackListsEachFolderOnceAndUnderItsOwnName) {
  LevelStore levels(disk(), folder);
  for (const char* file : {"levels/m/one.txt", "elsewhere/two.txt", "outside.txt"})
    ASSERT_EQ(levels.save({folder / file, std::string(kSmallMap)}), SaveOutcome::Saved);
  for (const auto& [link, target] : {std::pair{"a", "m"},
                                     {"z", "m"},
                                     {"self", "."},
                                     {"up", ".."},
                                     {"m/back", ".."},
                                     {"p", "../elsewhere"},
                                     {"q", "p"},
                                     {"loop", "loop"}}) {
    fs::create_symlink(target, folder / "levels" / link);
  }
  EXPECT_THAT(levels.ownLevels().levels,
              ElementsAre(Field(&content::PackLevel::path, utf8Of(folder / "levels/m/one.txt")),
                          Field(&content::PackLevel::path, utf8Of(folder / "levels/p/two.txt"))));
}

TEST_F(OnDisk, NoStoreWaitsForAPipe) {
  Stores stores(disk(), folder);
  ASSERT_EQ(stores.levels.save({folder / "levels/act-2/one.txt", std::string(kSmallMap)}),
            SaveOutcome::Saved);
  disk().makeFolders(folder / "replays");
  for (const char* pipe : {"levels/act-2/act.toml", "levels/two.toml", "replays/a.toml"})
    ASSERT_EQ(mkfifo((folder / pipe).c_str(), 0600), 0);
  EXPECT_EQ(stores.levels.ownLevels().levels.size(), 1U);
  EXPECT_EQ(stores.levels.settingOf(folder / "levels/act-2/one.txt").theme, base::kThemes[1]);
  EXPECT_THAT(stores.progress.replays().read(stores.progress.replays().list().at(0)).problems.at(0).message,
              testing::EndsWith("it is not a file"));
}

#endif

}  // namespace
}  // namespace echoes::storage
