#include <gtest/gtest.h>

#include "gfx/hud/caption.hpp"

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
  const std::vector<std::string> lines = layOutCaption(kScreen, std::string(10'000, 'w')).lines;
  ASSERT_EQ(lines.size(), 4U);
  EXPECT_TRUE(lines.back().ends_with("…"));
  EXPECT_EQ(layOutCaption(kScreen, "Jump late.").lines, std::vector<std::string>{"Jump late."});
}

TEST(LongText, ACaptionsLinesAreBalancedAndLargeOnesLoseNoWord) {
  const std::string hint =
      "A veil catches an echo in mid-fall, so you can fall past the plate and then cast at your ease once "
      "you land.";
  for (const TextSize size : {TextSize::Body, TextSize::Heading}) {
    const CaptionLayout caption = layOutCaption(kScreen, hint, size);
    EXPECT_EQ(caption.size, size);
    ASSERT_GT(caption.lines.size(), 1U);
    EXPECT_GT(textWidth(caption.lines.back()) * 4, textWidth(caption.lines.front()) * 3);
    EXPECT_EQ(caption.box.clippedTo(kScreen), caption.box);
  }
  const CaptionLayout tooLong = layOutCaption(kScreen, hint + hint + hint, TextSize::Heading);
  EXPECT_EQ(tooLong.size, TextSize::Body);
  EXPECT_TRUE(tooLong.lines.back().ends_with("land."));
}

}  // namespace
}  // namespace echoes::gfx
