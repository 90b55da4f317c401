#include "platform/media/png.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <zlib.h>

#include "platform/media_files.hpp"

namespace echoes::platform {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

std::string bigEndian(std::uint64_t value) {
  return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
          static_cast<char>(value)};
}

std::string chunkOf(const std::string& name, const std::string& data) {
  const std::string body = name + data;
  return bigEndian(data.size()) + body +
         bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

std::string deflated(const std::string& bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, 0);
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
           bytes.size());
  return packed.substr(0, size);
}

enum class PngColour : std::uint8_t { Grey = 0, Rgb = 2, Palette = 3 };

struct PngRecipe {
  std::uint32_t width = 2;
  std::uint32_t height = 1;
  char depth = 8;
  PngColour colour = PngColour::Grey;
  char interlaced = 0;
  std::string chunks;
  /// Each begins with its filter.
  std::string rows = "\0\x40\x80"s;
};

std::string pngFrom(const PngRecipe& recipe) {
  const std::string layout{recipe.depth, static_cast<char>(recipe.colour), 0, 0, recipe.interlaced};
  return "\x89PNG\r\n\x1a\n" + chunkOf("IHDR", bigEndian(recipe.width) + bigEndian(recipe.height) + layout) +
         recipe.chunks + chunkOf("IDAT", deflated(recipe.rows)) + chunkOf("IEND", "");
}

std::vector<std::uint8_t> rgbaOf(const PngRecipe& recipe) { return decodePng(pngFrom(recipe)).rgba; }
std::string pngRefusal(const std::string& bytes) {
  return refusalOf([&] { static_cast<void>(decodePng(bytes)); });
}

TEST(Png, EveryKindReadsAlike) {
  const Pixels expected{2, 1, {0, 0, 0, 255, 255, 255, 255, 255}};
  for (const std::string kind : {"palette", "grey", "grey-alpha", "deep", "deep-alpha", "interlaced"})
    EXPECT_EQ(decodePng(sampleFile(kind + ".png")), expected) << kind;
}

TEST(Png, WhatIsWrittenReadsBack) {
  const Pixels pixels{1, 2, {1, 2, 3, 0, 250, 128, 7, 99}};
  EXPECT_EQ(decodePng(encodePng({1, 2}, [&](int y) { return &pixels.rgba[y * 4]; })), pixels);
}

TEST(Png, ValuesAreAsStoredWhateverTheGamma) {
  const std::string linear = chunkOf("gAMA", bigEndian(100'000));
  EXPECT_THAT(rgbaOf({.chunks = linear}), ElementsAre(64, 64, 64, 255, 128, 128, 128, 255));
  EXPECT_THAT(rgbaOf({.width = 1, .depth = 16, .rows = "\0\x40\xff"s}), ElementsAre(64, 64, 64, 255));
}

TEST(Png, AColourOrAPaletteEntryCanBeClear) {
  EXPECT_THAT(rgbaOf({.depth = 2, .chunks = chunkOf("tRNS", "\0\1"s), .rows = "\0\x60"s}),
              ElementsAre(85, 85, 85, 0, 170, 170, 170, 255));
  EXPECT_THAT(
      rgbaOf(
          {.colour = PngColour::Rgb, .chunks = chunkOf("tRNS", "\0\1\0\2\0\3"s), .rows = "\0\1\2\3\1\2\4"s}),
      ElementsAre(1, 2, 3, 0, 1, 2, 4, 255));
  const std::string palette = chunkOf("PLTE", "\1\2\3\4\5\6") + chunkOf("tRNS", "\x80");
  EXPECT_THAT(rgbaOf({.colour = PngColour::Palette, .chunks = palette, .rows = "\0\0\1"s}),
              ElementsAre(1, 2, 3, 128, 4, 5, 6, 255));
}

TEST(Png, OtherChunksArePassedOverHoweverLargeOrMany) {
  const std::string bomb = "name\0\0"s + deflated(std::string(9 << 20, 'x'));
  std::string chunks = chunkOf("iCCP", bomb) + chunkOf("mkBF", std::string(9 << 20, 0));
  const std::string text = chunkOf("zTXt", bomb);
  for (int count = 0; count < 200; ++count) chunks += text;
  EXPECT_EQ(rgbaOf({.chunks = chunks}), rgbaOf({}));
}

TEST(Png, DataThatInflatesFarPastThePictureIsRefused) {
  for (const char interlaced : {'\0', '\1'}) {
    PngRecipe recipe{.width = 16, .height = 16, .interlaced = interlaced, .rows = std::string(4 << 20, 0)};
    EXPECT_EQ(pngRefusal(pngFrom(recipe)), "the PNG holds far more data than its size needs");
    recipe.rows.resize(1000);
    EXPECT_EQ(pngRefusal(pngFrom(recipe)), "accepted");
  }
}

TEST(Png, ARefusalNamesItsCause) {
  EXPECT_EQ(pngRefusal(pngFrom({.width = 4'000'000'000, .height = 16})),
            "it is 4000000000 x 16 pixels, and the limit is 4096 a side");
  EXPECT_THAT(pngRefusal(pngFrom({.width = 0})), HasSubstr("damaged"));
  EXPECT_THAT(pngRefusal(pngFrom({.height = 2})), HasSubstr("Not enough image data"));
  EXPECT_THAT(pngRefusal("\xff\xd8\xff\xe0"), HasSubstr("its format is JPEG"));
  EXPECT_THAT(pngRefusal("RIFF....WEBPVP8 "), HasSubstr("its format is WebP"));
  EXPECT_THAT(pngRefusal(""), HasSubstr("empty"));
  std::string flipped = pngFrom({});
  flipped[flipped.size() - 13] ^= 1;
  EXPECT_THAT(pngRefusal(flipped), HasSubstr("CRC error"));
}

TEST(Png, AFileThatIsCutBeforeItsPixelsEndSaysSo) {
  const std::string whole = pngFrom({});
  for (std::size_t size = 8; size < whole.size() - 12; ++size)
    EXPECT_EQ(pngRefusal(whole.substr(0, size)), "the PNG is cut short") << size;
}

}  // namespace
}  // namespace echoes::platform
