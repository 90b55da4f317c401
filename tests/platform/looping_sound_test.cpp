#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>

#include "platform/media/loop_tags.hpp"
#include "platform/media/wav.hpp"
#include "platform/media_files.hpp"

namespace echoes::platform {
namespace {

/// What should be heard of a sound at 48 kHz: up to the loop's end, and then the loop twice more.
std::vector<float> unrolled(std::vector<float> sound, int start, int end) {
  sound.resize(end * kStereo);
  const std::vector<float> loop(sound.begin() + start * kStereo, sound.end());
  for (int time = 0; time < 2; ++time) sound.insert(sound.end(), loop.begin(), loop.end());
  return sound;
}

std::optional<AudioLoop> loopOf(const std::vector<std::string_view>& tags) { return loopOfTags(tags); }

TEST(Loops, AToneThatWasCutToLoopIsUnbrokenAtAnyRate) {
  for (const int rate : {8000, 11'025, 44'100, 44'101, 48'000, 96'000}) {
    for (const int seconds : {1, 2}) {
      const int frames = (2 * seconds + 1) * 48'000;
      std::vector<float> heard = loopedSoundOf(encodeWav(toneOf(1000, rate, rate * seconds), rate), frames);
      const std::vector<float> ideal = toneOf(1000, 48'000, frames);
      std::copy_n(ideal.begin(), 200, heard.begin());  // The filter rings as it starts.
      EXPECT_LT(largestDifference(heard, ideal), 0.001) << rate << " Hz, " << seconds << " s";
    }
  }
}

TEST(Loops, TheSeamOfOneThatWasNotHasNoClick) {
  for (const int frames : {4860, 96'060}) {  // Each ends on a crest.
    const std::vector<float> heard =
        loopedSoundOf(encodeWav(toneOf(200, 48'000, frames), 48'000), 3 * frames);
    EXPECT_LT(largestDifference(heard, {heard.begin() + kStereo, heard.end()}), 0.02) << frames;
  }
}

TEST(Loops, TagsAreFollowedToTheFrame) {
  // A tone of 480 Hz has 100 frames to a cycle, so each of these joins up, and would not if one frame out.
  for (const auto& [start, end] :
       {std::pair{30, 100'030}, {41'234, 120'034}, {50'001, 52'001}, {77'700, 150'000}}) {
    const std::string ogg =
        oggOf({.frames = 150'000,
               .hertz = 480,
               .tags = {"LOOPSTART=" + std::to_string(start), "LOOPEND=" + std::to_string(end)}});
    const std::vector<float> expected = unrolled(wholeSoundOf(ogg), start, end);
    EXPECT_LT(largestDifference(loopedSoundOf(ogg, expected.size() / kStereo), expected), 0.015) << start;
  }
}

TEST(Loops, SeekingGivesWhatDecodingFromTheTopDoes) {
  const std::string chain = oggOf({.frames = 60'000, .tags = {"LOOPSTART=40000"}}) +
                            oggOf({.frames = 70'000, .hertz = 900, .serial = 2});
  for (const std::string& bytes : {chain, encodeWav(toneOf(441, 48'000, 130'000), 48'000)}) {
    const std::vector<float> whole = wholeSoundOf(bytes);
    const auto decoder = openAudio(sourceOfBytes(bytes));
    for (const int frame : {129'999, 40'000, 40'000, 0, 59'999, 60'000, 40'001, 17}) {
      decoder->seek(frame);
      const AudioBlock block = decoder->next();
      EXPECT_GT(block.frames(), 0) << frame;
      EXPECT_EQ(largestDifference(block.samples, {whole.begin() + frame * kStereo, whole.end()}), 0) << frame;
    }
  }
}

TEST(Loops, AnIntroIsHeardOnce) {
  const std::vector<float> heard = loopedSoundOf(sampleFile("intro-then-loop.ogg"), 4 * 48'000);
  std::array<int, 4> cyclesInSecond{};
  for (std::size_t at = kStereo; at < heard.size(); at += kStereo)
    cyclesInSecond.at(at / kStereo / 48'000) += heard[at - kStereo] < -0.2F && heard[at] >= -0.2F ? 1 : 0;
  EXPECT_THAT(cyclesInSecond, testing::ElementsAre(880, 220, 220, 220));
}

TEST(Loops, TagsAreReadAsProgramsAndPeopleWriteThem) {
  EXPECT_EQ(loopOf({"TITLE=LOOPSTART=5"}), AudioLoop{});
  EXPECT_EQ(loopOf({"loopstart=5"}), AudioLoop{5});
  EXPECT_EQ(loopOf({"LoopLength=7", "LOOP_START= 5 "}), (AudioLoop{5, 12}));
  EXPECT_EQ(loopOf({"LOOPSTART=5", "LOOPLENGTH=0"}), AudioLoop{5});
  EXPECT_EQ(loopOf({"LOOPEND=9"}), (AudioLoop{0, 9}));
  for (const char* tag :
       {"LOOPSTART=-1", "LOOPSTART=1.5", "LOOPSTART=", "LOOPSTART=99999999999999999999", "LOOPEND=x"})
    EXPECT_EQ(loopOf({tag}), std::nullopt) << tag;
  EXPECT_EQ(loopOf({"LOOPSTART=5", "LOOPEND=5"}), std::nullopt);
}

TEST(Loops, ATagPastTheEndIsAFlawAndAllRepeats) {
  const AudioFacts facts = factsOf(oggOf({.tags = {"LOOPSTART=12000"}}));
  EXPECT_EQ(facts.loop, AudioLoop{});
  EXPECT_THAT(facts.flaws, testing::ElementsAre(testing::HasSubstr("loop tags")));
}

TEST(Loops, OneFrameCanBeALoop) {
  EXPECT_THAT(loopedSoundOf(encodeWav(std::vector{0.25F, 0.25F}, 48'000), 5000), testing::Each(0.25F));
}

}  // namespace
}  // namespace echoes::platform
