#include <gtest/gtest.h>

#include "gfx/hud/hud.hpp"

namespace echoes::gfx {
namespace {

TEST(LongText, AWordOfAnyLengthIsWrappedWithNoLetterLost) {
  std::size_t letters = 0;
  for (const std::string& line : wrapText(std::string(200'000, 'W'), 300)) {
    ASSERT_LE(textWidth(line), 300);
    letters += line.size();
  }
  EXPECT_EQ(letters, 200'000U);
}

TEST(LongText, AKeyCapCannotSwallowAWholeText) {
  EXPECT_EQ(layOutLine(keyCap("Space")).keys.size(), 1U);
  const std::string endless = keyCap(std::string(10'000, 'W'));
  EXPECT_TRUE(layOutLine(endless).keys.empty());
  EXPECT_LE(textWidth(ellipsised(endless, 300)), 300);
}

TEST(LongText, ItsWidthIsThatOfItsWidestLineAsLaidOut) {
  for (const std::string& line : {std::string("Wait, æ é ✓ 東"), std::string(" "), keyCap("Z") + " to jump"})
    EXPECT_EQ(textWidth("\n" + line + "\n"), layOutLine(line).width) << line;
}

TEST(LongText, ACaptionKeepsToFourLinesAndSaysThatThereIsMore) {
  const std::vector<std::string> lines = captionLines(kScreen, std::string(10'000, 'w'));
  ASSERT_EQ(lines.size(), 4U);
  EXPECT_TRUE(lines.back().ends_with("…"));
  EXPECT_EQ(captionLines(kScreen, "Jump late."), std::vector<std::string>{"Jump late."});
}

}  // namespace
}  // namespace echoes::gfx
