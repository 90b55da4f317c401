#include <gmock/gmock.h>

#include <random>
#include <thread>

#include "storage/files/disk.hpp"
#include "storage/running_copy.hpp"
#include "support/fake_files.hpp"

namespace echoes::storage {
namespace {

using testing::HasSubstr;
using testing_support::FakeFiles;

constexpr std::string_view kHall = "home/levels/hall.toml";

void skip(Stores& stores, const std::string& id) {
  stores.progress.change([id](content::Progress& progress) { progress.skip({id}); });
}

content::Progress onDisk(FileSystem& files) { return Stores(files, "home").progress.now(); }

FakeFiles filesWithASave() {
  FakeFiles files;
  Stores stores(files, "home");
  skip(stores, "old");
  files.put(kHall, Hall{}.text());
  return files;
}

/// Makes the fault later and later, until a save gets past it. Returns how many did not.
int failEverySave(const FakeFiles& start, const std::function<void(FakeFiles&, int)>& fault) {
  for (int at = 0;; ++at) {
    FakeFiles files = start;
    files.calls = 0;
    fault(files, at);
    Stores stores(files, "home");
    skip(stores, "new");
    const bool saved = stores.progress.saved();
    EXPECT_TRUE(saved || !stores.notices->take().empty()) << at;
    files.mend();
    EXPECT_TRUE(onDisk(files).of("old").skipped) << at;
    EXPECT_TRUE(onDisk(files).of("new").skipped || !saved) << at;
    EXPECT_TRUE(stores.writes.flush() && onDisk(files).levels.size() == 2) << at;
    EXPECT_EQ(files.at("home/save.toml"), files.at("home/save.toml.bak")) << at;
    if ((saved && at > 60) || testing::Test::HasFailure()) return at;
  }
}

TEST(Saves, SurviveAFaultAtEveryCallAndEveryByte) {
  FakeFiles damaged = filesWithASave();
  damaged.put("home/save.toml", "format = 1\n[lev");
  for (const FakeFiles& start : {filesWithASave(), damaged}) {
    failEverySave(start, [](FakeFiles& files, int at) { files.failingCall = at; });
    failEverySave(start, [](FakeFiles& files, int at) { files.powerCutAtCall = at; });
  }
  EXPECT_GT(failEverySave(filesWithASave(), [](FakeFiles& files, int at) { files.bytesUntilPowerCut = at; }),
            300);
  EXPECT_GT(failEverySave(filesWithASave(),
                          [](FakeFiles& files, int at) { files.capacity = files.bytesUsed() + at; }),
            150);
}

TEST(Saves, ADamagedOneIsSetAsideAndTheLastGoodOneUsed) {
  FakeFiles files = filesWithASave();
  files.put("home/save.toml", "junk");
  const Stores stores(files, "home");
  EXPECT_TRUE(stores.progress.now().of("old").skipped);
  EXPECT_THAT(stores.notices->take().at(0).headline.english(), HasSubstr("the last good one is in use"));
  EXPECT_EQ(files.at("home/save.toml.damaged-1"), "junk");
}

TEST(Saves, OneBadValueIsNamedByItsLineAndWithNoSpareCostsOnlyItself) {
  FakeFiles files;
  files.put("home/save.toml", "format = 1\n[level.a]\ncleared = true\nhints_seen = 'two'\n[end]\n");
  const Stores stores(files, "home");
  EXPECT_THAT(stores.notices->take().at(0).detail,
              HasSubstr("save.toml:4:14: 'hints_seen' must be a whole number"));
  EXPECT_TRUE(stores.progress.now().of("a").cleared());
  EXPECT_TRUE(onDisk(files).of("a").cleared());
}

TEST(Saves, OpenWithAnyLineEndsAndAByteOrderMark) {
  for (const std::string_view newline : {"\r", "\r\n"}) {
    FakeFiles files = filesWithASave();
    RunningCopy game(files, "home");
    RunningCopy::light(game.recordsOf(kHall), {}, 30);
    files.put("home/save.toml", "\xEF\xBB\xBF" + content::withLineEnds(files.at("home/save.toml"), newline));
    const Stores stores(files, "home");
    EXPECT_TRUE(stores.notices->take().empty());
    EXPECT_EQ(stores.progress.now(), game.progress.now());
  }
}

TEST(Saves, ANewerFormatIsNeverOverwritten) {
  const std::string newer = "format = 99\n<anything>";
  FakeFiles files;
  files.put("home/save.toml", newer);
  files.put("home/settings.toml", newer);
  Stores stores(files, "home");
  skip(stores, "new");
  stores.settings.values().timer = true;
  stores.settings.save();
  EXPECT_FALSE(stores.writes.flush());
  EXPECT_EQ(files.at("home/save.toml"), newer);
  EXPECT_EQ(files.at("home/settings.toml"), newer);
  EXPECT_THAT(stores.notices->take().at(0).headline.english(), HasSubstr("from a newer Echoes"));
}

TEST(Saves, WithNowhereToWriteItSaysSoOnce) {
  FakeFiles files;
  files.readOnly = true;
  RunningCopy game(files, "home");
  skip(game, "new");
  EXPECT_FALSE(game.settle());
  EXPECT_TRUE(game.progress.failing());
  EXPECT_EQ(game.notices->take().size(), 1U);
}

TEST(Saves, AClearOnAFullDiskIsWrittenWithItsReplaysOnceThereIsRoom) {
  for (const std::size_t room : {0, 900}) {
    FakeFiles files = filesWithASave();
    RunningCopy game(files, "home");
    files.capacity = files.bytesUsed() + room;
    const content::Record best = RunningCopy::clear(game.recordsOf(kHall), {}, 30);
    EXPECT_FALSE(game.settle());
    EXPECT_EQ(game.recordsOf(kHall).replay(StoredReplay::Fastest).value().replay.steps, best.steps);
    files.mend();
    EXPECT_TRUE(game.writes.flush());
    EXPECT_EQ(RunningCopy(files, "home").recordsOf(kHall).standing().fastest, best);
    EXPECT_EQ(files.list("home/replays").size(), 3U);
  }
}

TEST(Saves, TwoCopiesAtOnceLoseNothingUnderANonAsciiPath) {
  const Path home =
      Path(testing::TempDir()) / pathFromUtf8("Zoë 灯 " + std::to_string(std::random_device{}()));
  const auto play = [&](const std::string& name, bool content::Settings::* option) {
    Stores stores(disk(), home, WriteQueue::Mode::OwnThread);
    stores.settings.values().*option = true;
    stores.settings.save();
    for (int level = 0; level < 10; ++level) {
      stores.progress.countStep();
      skip(stores, name + std::to_string(level));
      stores.writes.update({});
    }
    EXPECT_TRUE(stores.writes.flush());
  };
  std::thread other(play, "a", &content::Settings::timer);
  play("b", &content::Settings::fit);
  other.join();
  const Stores after(disk(), home);
  EXPECT_EQ(after.progress.now().levels.size(), 20U);
  EXPECT_EQ(after.progress.now().playSteps, 20);
  EXPECT_TRUE(after.settings.values().timer && after.settings.values().fit);
  std::filesystem::remove_all(home);
}

TEST(Erasing, TakesTheReplaysAndTwiceOverIsStillUndone) {
  FakeFiles files = filesWithASave();
  RunningCopy game(files, "home");
  const content::Record best = RunningCopy::clear(game.recordsOf(kHall), {}, 30);
  game.progress.erase();
  EXPECT_FALSE(game.recordsOf(kHall).replay(StoredReplay::Fastest));
  EXPECT_TRUE(game.progress.replays().list().empty());
  const content::Record slow = RunningCopy::clear(game.recordsOf(kHall), {}, 300);
  EXPECT_EQ(game.recordsOf(kHall).replay(StoredReplay::Fastest).value().replay.steps, slow.steps);
  game.progress.erase();
  game.progress.erase();

  RunningCopy later(files, "home");
  later.progress.restore();
  EXPECT_TRUE(onDisk(files).of("old").skipped);
  EXPECT_EQ(later.recordsOf(kHall).standing().fastest, best);
  for (const StoredReplay which : kKeptReplays)
    EXPECT_EQ(later.recordsOf(kHall).replay(which).value().replay.steps, best.steps);
  EXPECT_FALSE(files.has("home/save.toml.erased"));
}

TEST(Erasing, IsUndoneByRenamingTheFileToo) {
  FakeFiles files = filesWithASave();
  RunningCopy game(files, "home");
  const content::Record best = RunningCopy::clear(game.recordsOf(kHall), {}, 30);
  game.progress.erase();
  files.rename("home/save.toml.erased", "home/save.toml");
  RunningCopy later(files, "home");
  EXPECT_EQ(later.recordsOf(kHall).replay(StoredReplay::Fastest).value().replay.steps, best.steps);
}

TEST(Erasing, HoldsAgainstASecondCopyThatWasRunning) {
  FakeFiles files = filesWithASave();
  RunningCopy second(files, "home");
  Stores(files, "home").progress.erase();
  skip(second, "new");
  EXPECT_THAT(onDisk(files).levels, testing::ElementsAre(testing::Key("new")));
  second.settle();
  EXPECT_EQ(second.progress.now(), onDisk(files));
}

TEST(Erasing, ByDeletingTheSaveCanBeUndoneToo) {
  FakeFiles files = filesWithASave();
  RunningCopy before(files, "home");
  const content::Record best = RunningCopy::clear(before.recordsOf(kHall), {}, 30);
  files.remove("home/save.toml");
  RunningCopy game(files, "home");
  EXPECT_THAT(game.notices->take().at(0).headline.english(),
              HasSubstr("Options can bring your progress back"));
  const content::Record slow = RunningCopy::clear(game.recordsOf(kHall), {}, 300);
  EXPECT_EQ(game.recordsOf(kHall).replay(StoredReplay::Fastest).value().replay.steps, slow.steps);

  RunningCopy later(files, "home");
  later.progress.restore();
  EXPECT_TRUE(onDisk(files).of("old").skipped);
  EXPECT_EQ(later.recordsOf(kHall).replay(StoredReplay::Fastest).value().replay.steps, best.steps);
}

TEST(Replays, OneTooLongToKeepSaysSoAndItsRecordStands) {
  FakeFiles files = filesWithASave();
  RunningCopy game(files, "home");
  game.recordsOf(kHall).clear({{content::kMaxRunSteps + 1}}, {.steps = content::kMaxRunSteps + 1});
  EXPECT_THAT(game.notices->take().at(0).headline.english(), HasSubstr("too long to keep as a replay"));
  EXPECT_TRUE(RunningCopy(files, "home").recordsOf(kHall).standing().fastest);
}

TEST(Replays, WhateverStandsInThePlaceOfOneIsSetAside) {
  FakeFiles files;
  files.put("home/replays/wake.first.toml", "my notes");
  const ReplayStore replays(files, "home");
  files.put("home/replays/wake.fewest-casts.toml", "format = 99");
  replays.keep("wake", replayOfAttempt(Hall{}.file(), Hall{}.walk(5, 0, world::EventKind::Clear)));
  EXPECT_EQ(files.at("home/replays/wake.first.toml.damaged-1"), "my notes");
  EXPECT_EQ(files.at("home/replays/wake.fewest-casts.toml.damaged-1"), "format = 99");
  EXPECT_TRUE(replays.find("wake", content::kUnknownMap, StoredReplay::First));
}

}  // namespace
}  // namespace echoes::storage
