#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/stat.h>

#include "platform/media/wav.hpp"
#include "storage/assets/asset_store.hpp"
#include "storage/files/disk.hpp"
#include "support/fake_files.hpp"

namespace echoes::storage {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Each second holds one level, a hundredth more than the last, so what is heard tells the place.
std::string staircaseWav(int seconds) {
  constexpr int kRate = 22'050;
  sound::Samples samples;
  for (int second = 1; second <= seconds; ++second)
    samples.insert(samples.end(), kRate * sound::kChannels, static_cast<float>(second) / 100);
  return platform::encodeWav(samples, kRate);
}

class MusicFiles : public testing::Test {
 protected:
  std::vector<std::string> load() { return store.load(art, &mixer).warnings; }

  /// As the game does, a frame at a time. Returns the last frame's sound.
  sound::Samples play(std::optional<sound::Music> piece, int frames) {
    mixer.setMusic(piece);
    sound::Samples samples(sound::kSampleRate / 60 * sound::kChannels);
    for (int frame = 0; frame < frames; ++frame) {
      std::ranges::copy(store.update(), std::back_inserter(warnings));
      mixer.fill(samples);
    }
    return samples;
  }
  long stairAfter(sound::Music piece, int frames) { return std::lround(play(piece, frames).back() * 100); }

  static constexpr sound::Music kTitle = sound::Music::Title;
  const Path title = "own/assets/music/title.wav";
  testing_support::FakeFiles files;
  gfx::Art art;
  sound::Mixer mixer;
  AssetStore store{files, "own", std::nullopt};
  std::vector<std::string> warnings;
};

TEST_F(MusicFiles, AFileReplacesItsPieceAndLoops) {
  files.put(title, staircaseWav(4));
  EXPECT_THAT(load(), IsEmpty());
  EXPECT_EQ(stairAfter(kTitle, 30), 1);
  for (const int stair : {2, 3, 4, 1, 2}) EXPECT_EQ(stairAfter(kTitle, 60), stair);
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(MusicFiles, AFileReplacesAnAmbienceAndLoops) {
  files.put("own/assets/music/ambience-cistern.wav", staircaseWav(3));
  EXPECT_THAT(load(), IsEmpty());
  mixer.setAmbience(sound::ambienceOf(base::Theme::Cistern));
  play(std::nullopt, 90);
  for (const int stair : {3, 1, 2}) EXPECT_EQ(std::lround(play(std::nullopt, 60).back() * 100), stair);
}

TEST_F(MusicFiles, NoMoreIsReadOfALongFileThanOfAShortOneUntilItPlays) {
  const auto callsToLoad = [&](int seconds) {
    files.put(title, staircaseWav(seconds));
    files.calls = 0;
    EXPECT_THAT(load(), IsEmpty());
    play(std::nullopt, 10);
    return files.calls;
  };
  EXPECT_EQ(callsToLoad(30), callsToLoad(1));
}

TEST_F(MusicFiles, TheMixerNeverTouchesTheDisk) {
  files.put(title, staircaseWav(9));
  EXPECT_THAT(load(), IsEmpty());
  play(kTitle, 30);
  files.calls = 0;
  sound::Samples samples(2 * sound::kSampleRate * sound::kChannels);
  mixer.fill(samples);
  EXPECT_NEAR(samples.back(), 0.03, 0.001);
  EXPECT_EQ(files.calls, 0);
}

TEST_F(MusicFiles, AnActTakesUpWhereItLeftOffAndTheTitleStartsAgain) {
  const sound::Music act = sound::musicOf(base::Theme::Mossgate);
  files.put(title, staircaseWav(9));
  files.put("own/assets/music/mossgate.wav", staircaseWav(9));
  EXPECT_THAT(load(), IsEmpty());
  for (const auto& [piece, stair] : {std::pair{kTitle, 1}, {act, 3}}) {
    play(piece, 30);
    play(std::nullopt, 100);
    EXPECT_EQ(stairAfter(piece, 30), stair);
    play(std::nullopt, 100);
  }
}

TEST_F(MusicFiles, OneThatIsReplacedCutOrDeletedGivesWayToTheBuiltInPiece) {
  const std::string whole = staircaseWav(9);
  for (const std::optional<std::string>& bytes :
       {std::optional(std::string(whole.size(), '\x7f')), std::optional(whole.substr(0, 99)), {}}) {
    files.put(title, whole);
    EXPECT_THAT(load(), IsEmpty());
    EXPECT_EQ(stairAfter(kTitle, 30), 1);
    files.remove(title);
    if (bytes) files.put(title, *bytes);
    const auto [least, most] = std::ranges::minmax(play(kTitle, 300));
    EXPECT_LT(least, -0.001);
    EXPECT_LT(most, 0.4);
    EXPECT_THAT(std::exchange(warnings, {}),
                ElementsAre(HasSubstr(bytes ? "it has changed" : "no such file")));
  }
}

TEST_F(MusicFiles, OneThatIsCutShortPlaysWithAWarning) {
  files.put(title, staircaseWav(4).substr(0, 44 + 2 * 88'200));
  files.put("own/assets/sounds/jump.wav", staircaseWav(1).substr(0, 1000));
  EXPECT_THAT(load(),
              ElementsAre("own/assets/sounds/jump.wav plays, but it is cut short, so its end is missing",
                          "own/assets/music/title.wav plays, but it is cut short, so its end is missing"));
  EXPECT_EQ(stairAfter(kTitle, 90), 2);
  EXPECT_EQ(stairAfter(kTitle, 60), 1);
  EXPECT_THAT(warnings, IsEmpty());
}

class AssetsOnDisk : public testing::Test {
 protected:
  AssetsOnDisk() { disk().makeFolders(home / "assets/music"); }
  void TearDown() override { std::filesystem::remove_all(home); }

  const Path home = Path(testing::TempDir()) / ("echoes-assets-" + std::to_string(getpid()));
  gfx::Art art;
  sound::Mixer mixer;
};

TEST_F(AssetsOnDisk, APipeOrALoopOfLinksIsAWarning) {
  disk().makeFolders(home / "assets/sprites");
  for (const char* pipe : {"music/title.ogg", "sprites/spike.png"})
    ASSERT_EQ(mkfifo((home / "assets" / pipe).c_str(), 0600), 0);
  std::filesystem::create_symlink("sounds", home / "assets/sounds");
  std::filesystem::create_symlink("ending.wav", home / "assets/music/ending.wav");
  EXPECT_THAT(
      AssetStore(disk(), home, std::nullopt).load(art, &mixer).warnings,
      ElementsAre(HasSubstr("sounds: Too many levels"), HasSubstr("spike.png: it is not a file"),
                  HasSubstr("title.ogg: it is not a file"), HasSubstr("ending.wav: Too many levels")));
}

TEST_F(AssetsOnDisk, WithItsOwnThreadMusicGoesOnThoughNoFrameComes) {
  writeAtomically(disk(), home / "assets/music/title.wav", staircaseWav(6));
  AssetStore store(disk(), home, std::nullopt, base::Scheduler::Mode::OwnThread);
  EXPECT_THAT(store.load(art, &mixer).warnings, IsEmpty());
  mixer.setMusic(sound::Music::Title);
  sound::Samples samples(1000);
  while (samples.back() < 0.0595F) mixer.fill(samples);
  EXPECT_NEAR(samples.back(), 0.06, 0.002);
  EXPECT_THAT(store.update(), IsEmpty());
}

}  // namespace
}  // namespace echoes::storage
