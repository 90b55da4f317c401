#include <gmock/gmock.h>
#include <sys/stat.h>

#include <random>

#include "storage/files/busy_files.hpp"
#include "storage/files/disk.hpp"
#include "storage/files/drafts.hpp"
#include "storage/files/file_watch.hpp"
#include "support/fake_files.hpp"

namespace echoes::storage {
namespace {

using std::chrono::milliseconds;

/// Fails with `error` so many times, and then succeeds.
struct HeldFile {
  std::errc error;
  int failures;
  milliseconds paused{};

  std::error_code rename() {
    return retryWhileBusy([this] { return failures-- > 0 ? std::make_error_code(error) : std::error_code{}; },
                          [this](milliseconds length) { paused += length; });
  }
};

TEST(ABusyFile, IsTriedAgainUntilItIsLetGo) {
  HeldFile file{std::errc::device_or_resource_busy, 3};
  EXPECT_FALSE(file.rename());
  EXPECT_EQ(file.paused, milliseconds(7));
}

TEST(ABusyFile, IsGivenUpOnAfterASecond) {
  HeldFile file{std::errc::device_or_resource_busy, 1000};
  EXPECT_EQ(file.rename(), std::errc::device_or_resource_busy);
  EXPECT_EQ(file.paused, milliseconds(1023));
}

TEST(ABusyFile, IsNotWhatAFullDiskIsTakenFor) {
  HeldFile file{std::errc::no_space_on_device, 1};
  EXPECT_EQ(file.rename(), std::errc::no_space_on_device);
  EXPECT_EQ(file.paused, milliseconds(0));
}

int changesInASecond(FileWatch& watch) {
  int changes = 0;
  for (int step = 0; step < 60; ++step) changes += watch.step() ? 1 : 0;
  return changes;
}

TEST(Watching, AReadThatFailsIsNoChange) {
  testing_support::FakeFiles files;
  files.put("a", "text");
  FileWatch watch(files, "a");
  files.powerCutAtCall = files.calls;
  EXPECT_EQ(changesInASecond(watch), 0);
  files.mend();
  EXPECT_EQ(changesInASecond(watch), 0);
}

class InARealFolder : public testing::Test {
 public:
  InARealFolder() { disk().makeFolders(folder); }
  ~InARealFolder() override { std::filesystem::remove_all(folder); }

  /// Every such file has the same time.
  void putOld(const Path& path, std::string_view bytes = "") const {
    disk().makeFolders(path.parent_path());
    writeAtomically(disk(), path, bytes);
    std::filesystem::last_write_time(path, anHourAgo);
  }

  Path folder = Path(testing::TempDir()) / ("echoes-" + std::to_string(std::random_device{}()));
  std::filesystem::file_time_type anHourAgo = std::chrono::file_clock::now() - std::chrono::hours(1);
};

TEST_F(InARealFolder, ASaveOfTheSameSizeAndTimeIsSeen) {
  putOld(folder / "a", "P..G");
  FileWatch watch(disk(), folder / "a");
  const FileStamp before = disk().stamp(folder / "a");
  for (const char* text : {"P.#G", "P#.G"}) {
    putOld(folder / "a", text);
    ASSERT_EQ(disk().stamp(folder / "a"), before);
    EXPECT_EQ(changesInASecond(watch), 1);
    EXPECT_EQ(changesInASecond(watch), 0);
  }
}

TEST_F(InARealFolder, OldDraftsAreRemovedAndNothingElse) {
  const Path home = folder / "home";
  const std::vector<Path> strays{draftPathFor(home / "save.toml"), draftPathFor(home / "levels/pack/a.toml")};
  std::vector<Path> others{home / "save.toml", home / ".echoes-notes.tmp", home / ".echoes-.tmp",
                           home / ".echoes-1.txt", draftPathFor(folder / "elsewhere/a.toml")};
  for (const Path& path : strays) putOld(path);
  for (const Path& path : others) putOld(path);
  writeAtomically(disk(), others.emplace_back(draftPathFor(home / "save.toml")), "being written");
  std::filesystem::create_symlink(folder / "elsewhere", home / "levels/link");
  std::filesystem::create_symlink(home, folder / "linked-home");

  removeStrayDrafts(disk(), folder / "linked-home", diskTimeAgo(std::chrono::minutes(1)));
  for (const Path& path : strays) EXPECT_FALSE(disk().exists(path)) << path;
  for (const Path& path : others) EXPECT_TRUE(disk().exists(path)) << path;
}

TEST_F(InARealFolder, APipeOrADeviceWhereAFileBelongsIsRefusedAtOnce) {
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  std::filesystem::create_symlink("/dev/zero", folder / "device");
  const auto refused = testing::ThrowsMessage<FileError>(testing::EndsWith("it is not a file"));
  for (const Path& path : {folder / "pipe", folder / "device"}) {
    EXPECT_THAT([&] { return disk().read(path, 100); }, refused);
    EXPECT_THAT([&] { return disk().open(path, WriteMode::Append); }, refused);
    EXPECT_THAT([&] { writeAtomically(disk(), path, "bytes"); }, refused);
    FileWatch watch(disk(), path);
    EXPECT_EQ(changesInASecond(watch), 0);
  }
}

}  // namespace
}  // namespace echoes::storage
