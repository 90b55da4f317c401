#include "base/utf8.hpp"

#include <gtest/gtest.h>

namespace echoes::base {
namespace {

TEST(Utf8, CharactersOfEveryLengthGoThereAndBack) {
  EXPECT_EQ(fromUtf8("aé☕\U0001F600"), U"aé☕\U0001F600");
  EXPECT_EQ(toUtf8(U"aé☕\U0001F600"), "aé☕\U0001F600");
}

TEST(Utf8, DecodingStopsAtLatinOneAnOverlongFormASurrogateOrACut) {
  for (const std::string bad : {"\xE9z", "\xC0\xAFz", "\xED\xA0\x80z", "\xE2\x98"}) {
    EXPECT_EQ(validUtf8Prefix("é" + bad), "é");
    EXPECT_EQ(fromUtf8("é" + bad), U"é");
  }
}

TEST(Utf8, AStrayByteCostsOneCharacter) {
  std::string_view text = "\xE9té";
  std::u32string taken;
  while (!text.empty()) taken += takeCharacter(text);
  EXPECT_EQ(taken, U"\uFFFDté");
}

}  // namespace
}  // namespace echoes::base
