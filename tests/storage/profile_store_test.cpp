#include "storage/profile_store.hpp"

#include <gmock/gmock.h>

#include <random>
#include <thread>

#include "storage/files/disk.hpp"
#include "storage/replay_store.hpp"
#include "support/fake_files.hpp"
#include "support/levels.hpp"

namespace echoes::storage {
namespace {

using testing::HasSubstr;
using testing_support::FakeFiles;

FakeFiles filesWithASave() {
  FakeFiles files;
  ProfileStore profile(files, "home");
  profile.progress().skip("old");
  profile.save();
  return files;
}

/// Makes the fault later and later, until a save gets past it. Returns how many did not.
int failEverySave(const FakeFiles& start, const std::function<void(FakeFiles&, int)>& fault) {
  for (int at = 0;; ++at) {
    FakeFiles files = start;
    files.calls = 0;
    fault(files, at);
    ProfileStore profile(files, "home");
    profile.progress().skip("new");
    const bool saved = profile.save();
    EXPECT_TRUE(saved || !profile.takeNotices().empty()) << at;
    const bool spareWritten =
        files.has("home/save.toml") && files.at("home/save.toml") == files.at("home/save.toml.bak");
    files.mend();
    const content::Progress after = ProfileStore(files, "home").progress();
    EXPECT_TRUE(after.of("old").skipped) << at;
    EXPECT_EQ(after.of("new").skipped, saved) << at;
    EXPECT_TRUE(profile.save() && ProfileStore(files, "home").progress().levels.size() == 2) << at;
    if ((saved && spareWritten && at > 40) || testing::Test::HasFailure()) return at;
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
  ProfileStore profile(files, "home");
  EXPECT_TRUE(profile.progress().of("old").skipped);
  EXPECT_THAT(profile.takeNotices().at(0).headline.english(), HasSubstr("the last good one is in use"));
  EXPECT_EQ(files.at("home/save.toml.damaged-1"), "junk");
}

TEST(Saves, ANewerFormatIsNeverOverwritten) {
  const std::string newer = "format = 2\n<anything>";
  FakeFiles files;
  files.put("home/save.toml", newer);
  files.put("home/settings.toml", newer);
  ProfileStore profile(files, "home");
  profile.progress().skip("new");
  profile.settings().timer = true;
  EXPECT_FALSE(profile.save());
  EXPECT_EQ(files.at("home/save.toml"), newer);
  EXPECT_EQ(files.at("home/settings.toml"), newer);
  EXPECT_THAT(profile.takeNotices().at(0).headline.english(), HasSubstr("from a newer Echoes"));
}

TEST(Saves, WithNowhereToWriteItSaysSoOnce) {
  FakeFiles files;
  files.readOnly = true;
  ProfileStore profile(files, "home");
  profile.progress().skip("new");
  EXPECT_FALSE(profile.save());
  EXPECT_FALSE(profile.save());
  EXPECT_EQ(profile.takeNotices().size(), 1U);
}

TEST(Saves, TwoCopiesAtOnceLoseNothingUnderANonAsciiPath) {
  const storage::Path home = storage::Path(testing::TempDir()) /
                             storage::pathFromUtf8("Zoë 灯 " + std::to_string(std::random_device{}()));
  const auto play = [&](const std::string& name, bool content::Settings::* option) {
    ProfileStore profile(disk(), home);
    profile.settings().*option = true;
    for (int level = 0; level < 10; ++level) {
      profile.progress().skip(name + std::to_string(level));
      profile.progress().playSteps += 5;
      EXPECT_TRUE(profile.save());
    }
  };
  std::thread other(play, "a", &content::Settings::timer);
  play("b", &content::Settings::fit);
  other.join();
  const ProfileStore after(disk(), home);
  EXPECT_EQ(after.progress().levels.size(), 20U);
  EXPECT_EQ(after.progress().playSteps, 100);
  EXPECT_TRUE(after.settings().timer && after.settings().fit);
  std::filesystem::remove_all(home);
}

TEST(SettingsOnDisk, HandEditedBindingsSwapAndAMistakeCostsOneAction) {
  FakeFiles files;
  files.put("home/settings.toml", "key_cast = 'r'\nkey_jump = ['Spcae']\n");
  ProfileStore profile(files, "home");
  platform::Bindings expected;
  expected.keys.bind(platform::Action::Cast, platform::Scancode::R);
  EXPECT_EQ(profile.bindings(), expected);
  EXPECT_NE(profile.takeNotices().at(0).detail.find("settings.toml:2:"), std::string::npos);

  expected.buttons.bind(platform::Action::Jump, platform::PadButton::North);
  profile.setBindings(expected);
  ASSERT_TRUE(profile.save());
  EXPECT_EQ(ProfileStore(files, "home").bindings(), expected);
}

TEST(Replays, AreTheFirstTheFastestAndTheFewestCasts) {
  const auto clearBy = [](std::string_view opening) {
    content::Replay replay{.levelId = "hall", .grid = support::gridOf("P...G\n#####")};
    replay.script = support::scriptOf(std::string(opening) + "\nhold right until cleared");
    const content::RunResult result = content::runReplay(replay);
    EXPECT_TRUE(result.cleared());
    replay.steps = result.steps;
    replay.hash = hashOf(result.world);
    return replay;
  };
  const std::array clears{clearBy("wait for 500"), clearBy("wait for 200\ncast"), clearBy("wait for 300")};
  FakeFiles files;
  ReplayStore replays(files, "home");
  for (const content::Replay& clear : clears) EXPECT_TRUE(replays.keep("own/../Hall.toml", clear).empty());
  for (std::size_t index = 0; index < clears.size(); ++index) {
    EXPECT_EQ(replays.find("own/../Hall.toml", kKeptReplays.at(index)).value().steps, clears.at(index).steps);
  }
  EXPECT_EQ(files.list("home/replays").size(), 3U);
}

TEST(Replays, OneTooLongToPlayIsNotKept) {
  FakeFiles files;
  ReplayStore replays(files, "home");
  EXPECT_TRUE(replays.keep("long", {.steps = content::kMaxScriptSteps + 1}).empty());
  EXPECT_EQ(replays.fileOf("long", StoredReplay::First), std::nullopt);
}

}  // namespace
}  // namespace echoes::storage
