#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "platform/media/ogg.hpp"
#include "platform/media/wav.hpp"
#include "platform/media/whole_sound.hpp"
#include "platform/media_files.hpp"

namespace echoes::platform {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string soundRefusal(const std::string& bytes) {
  return refusalOf([&] { static_cast<void>(wholeSoundOf(bytes)); });
}

std::string wavWith(std::size_t offset, const std::string& bytes) {
  return encodeWav(toneOf(440, 48'000, 100), 48'000).replace(offset, bytes.size(), bytes);
}

TEST(SoundFiles, EachEncodingKeepsItsPitchLevelAndLength) {
  for (const char* name :
       {"tone.ogg", "tone-24-bit.wav", "tone-mu-law.wav", "tone-ms-adpcm.wav", "tone-ima-adpcm.wav"}) {
    const std::vector<float> stereo = wholeSoundOf(sampleFile(name));
    EXPECT_NEAR(static_cast<double>(stereo.size()), 24000, 200) << name;
    EXPECT_NEAR(std::ranges::max(std::span(stereo).subspan(4800, 9600)), 0.5, 0.05) << name;
    EXPECT_GT(std::ranges::max(std::span(stereo).last(400)), 0.3) << name;
    int cycles = 0;
    for (std::size_t at = 4800; at < 14400; at += 2)
      cycles += stereo.at(at) < 0 && stereo.at(at + 2) >= 0 ? 1 : 0;
    EXPECT_NEAR(cycles, 44, 1) << name;
    EXPECT_THAT(factsOf(sampleFile(name)).flaws, IsEmpty()) << name;
  }
}

TEST(SoundFiles, WhatIsTooHighForTheGameIsTakenOutAndNotFoldedDown) {
  const std::vector<float> heard = wholeSoundOf(encodeWav(toneOf(40'000, 96'000, 2000), 96'000));
  EXPECT_LT(std::ranges::max(std::span(heard).subspan(200, 1000)), 0.001);
}

TEST(SoundFiles, SurroundChannelsKeepTheirSides) {
  const auto peaks = [](const std::vector<float>& levels) {
    const std::vector<float> heard = wholeSoundOf(oggOf({.levels = levels}));
    std::array<bool, kStereo> sounding{};
    for (std::size_t at = 0; at < heard.size(); ++at) sounding.at(at % kStereo) |= heard[at] > 0.05F;
    return sounding;
  };
  EXPECT_THAT(peaks({0.5F, 0, 0, 0, 0, 0}), ElementsAre(true, false));
  EXPECT_THAT(peaks({0, 0.5F, 0, 0, 0, 0}), ElementsAre(true, true));
  EXPECT_THAT(peaks({0, 0, 0, 0, 0.5F, 0}), ElementsAre(false, true));
}

TEST(SoundFiles, ASongWithACoverPlays) {
  const std::string song = sampleFile("song-with-cover.ogg");
  EXPECT_THAT(factsOf(song).flaws, IsEmpty());
  const std::vector<float> heard = wholeSoundOf(song);
  EXPECT_EQ(std::ssize(heard) / kStereo, factsOf(song).frames * 48'000 / factsOf(song).rate);
  EXPECT_GT(std::ranges::max(heard), 0.05);
}

TEST(SoundFiles, AChainPlaysWholeThoughItsLinksDiffer) {
  const std::string first = oggOf({});
  for (const int serial : {1, 2}) {
    const std::string second = oggOf({.rate = 24'000, .hertz = 1000, .levels = {0.5F}, .serial = serial});
    const std::vector<float> heard = wholeSoundOf(first + second);
    ASSERT_NEAR(static_cast<double>(heard.size()), (12'000 + 24'000) * kStereo, 4);
    EXPECT_LT(largestDifference({heard.begin(), heard.begin() + 23'000}, wholeSoundOf(first)), 1e-6);
    EXPECT_NEAR(std::ranges::max(std::span(heard).last(1000)), 0.5, 0.05);
    EXPECT_THAT(factsOf(first + second).flaws, IsEmpty());
  }
}

TEST(SoundFiles, AChainIsPlayedUpToTheLimitOfLinks) {
  const std::string link = oggOf({.rate = 8000, .frames = 100, .levels = {0.5F}});
  std::string chain;
  for (int count = 0; count <= kMaxOggLinks; ++count) chain += link;
  const auto decoder = openAudio(sourceOfBytes(chain));
  EXPECT_EQ(decodeWholeSound(*decoder, 8000, 20).size(), kMaxOggLinks * 100 * kStereo);
  EXPECT_THAT(decoder->facts().flaws, ElementsAre("it chains more than the limit of 256 sounds"));
}

TEST(SoundFiles, ALinkInAnotherCodecIsLeftOutAndToldOf) {
  const std::string other = oggOf({.serial = 99});
  const std::string chain =
      oggOf({}) + openingPageOf("OpusHead") + other.substr(other.find("OggS", 1)) + oggOf({});
  const auto decoder = openAudio(sourceOfBytes(chain));
  EXPECT_EQ(decodeWholeSound(*decoder, 48'000, 20).size(), 2 * 12'000 * kStereo);
  EXPECT_THAT(decoder->facts().flaws, ElementsAre("a part of it is not Vorbis, and is left out"));
}

TEST(SoundFiles, ACutFilePlaysItsBeginningAndSaysSo) {
  const std::string ogg = oggOf({.frames = 96'000});
  const std::string wav = encodeWav(toneOf(440, 48'000, 1000), 48'000);
  for (const auto& [whole, size] : {std::pair{ogg, ogg.size() - 1}, {ogg, ogg.rfind("OggS")}, {wav, 2001}}) {
    const std::string cut = whole.substr(0, size);
    EXPECT_THAT(factsOf(cut).flaws, ElementsAre("it is cut short, so its end is missing"));
    EXPECT_GT(wholeSoundOf(cut).size(), wholeSoundOf(whole).size() / 3);
    EXPECT_EQ(largestDifference(wholeSoundOf(cut), wholeSoundOf(whole)), 0);
  }
  EXPECT_EQ(soundRefusal(ogg.substr(0, 500)), "the Ogg is cut short before its sound begins");
  EXPECT_EQ(soundRefusal(wav.substr(0, 30)), "the WAV is cut short before its sound begins");
}

TEST(SoundFiles, APipesWavAndATaggersOggAreWhole) {
  EXPECT_THAT(factsOf(wavWith(40, "\xff\xff\xff\xff")).flaws, IsEmpty());
  EXPECT_EQ(factsOf(wavWith(40, "\xff\xff\xff\xff")).frames, 100);
  EXPECT_THAT(factsOf(oggOf({}) + "TAGOde" + std::string(122, ' ')).flaws, IsEmpty());
}

TEST(SoundFiles, ADamagedPageIsSkippedAndToldOf) {
  std::string ogg = oggOf({.frames = 96'000});
  ogg[ogg.size() - 1000] ^= 1;
  const auto decoder = openAudio(sourceOfBytes(ogg));
  EXPECT_GT(decodeWholeSound(*decoder, 48'000, 20).size(), 80'000 * kStereo);
  EXPECT_THAT(decoder->facts().flaws, ElementsAre("it is damaged, so a part of it is missing"));
}

TEST(SoundFiles, ARefusalNamesItsCause) {
  const std::string greedyCodebook =
      "\5vorbis\xff"
      "BCV\1\0\0\0\x7f\1\0\0\0\0"s;
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "it is empty"},
           {"hello", "neither a WAV nor an Ogg"},
           {"ID3\4", "its format is MP3"},
           {"\xff\xfb\x90", "its format is MP3"},
           {"fLaC", "its format is FLAC"},
           {openingPageOf("OpusHead"), "its format is Opus"},
           {openingPageOf("\177FLAC"), "its format is FLAC"},
           {openingPageOf("\x80theora"), "it holds no Vorbis sound"},
           {wavWith(20, {0x55}), "its format is MP3"},
           {wavWith(22, "\0\0"s), "it has 0 channels"},
           {wavWith(22, "\xff\xff"), "it has 65535 channels"},
           {wavWith(24, "\1\0\0\0"s), "its sample rate is 1 Hz"},
           {wavWith(24, "\xff\xff\xff\xff"), "its sample rate is 4294967295 Hz"},
           {encodeWav({}, 48'000), "it holds no sound"},
           {oggOf({.levels = std::vector(9, 0.1F)}), "it has 9 channels"},
           {oggOf({}).replace(1000, 4, "oops"), "damaged"},
           {"OggS" + std::string(100'000, 'O'), "the Ogg is damaged"},
           {oggOf({.rate = 1000}), "its sample rate is 1000 Hz"},
           {oggOf({.setup = greedyCodebook}), "its codebooks hold more than the limit"},
           {oggOf({.tags = std::vector<std::string>(10'001, "A=")}), "limit of 10000 tags"},
       }) {
    EXPECT_THAT(soundRefusal(bytes), HasSubstr(cause));
  }
}

TEST(SoundFiles, OneThatIsTooLongIsRefusedBeforeItIsDecoded) {
  for (const std::string& bytes :
       {oggOf({.rate = 8000, .frames = 8001}), encodeWav(toneOf(440, 8000, 8001), 8000)}) {
    const auto decoder = openAudio(sourceOfBytes(bytes));
    EXPECT_EQ(refusalOf([&] { static_cast<void>(decodeWholeSound(*decoder, 48'000, 1)); }),
              "it is longer than the limit of 1 s");
    EXPECT_EQ(decodeWholeSound(*decoder, 8000, 2).size(), 8001 * kStereo);
  }
  const std::string link = oggOf({.rate = 8000, .frames = 88'000, .levels = {0.5F}});
  EXPECT_EQ(soundRefusal(link + link), "it is longer than the limit of 20 s");
}

}  // namespace
}  // namespace echoes::platform
