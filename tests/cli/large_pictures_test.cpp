#include "cli/program.hpp"

namespace echoes::cli {
namespace {

using LargePictures = Program;

/// Open air over a floor, with the start and the goal at its ends.
std::string openMap(int columns, int rows) {
  std::string map;
  for (int row = 2; row < rows; ++row) map.append(columns, '.').append("\n");
  return map + "P" + std::string(columns - 2, '.') + "G\n" + std::string(columns, '#') + "\n";
}

TEST_F(LargePictures, AMapOfSeveralBandsIsShotAtItsFullSize) {
  put("wide.txt", openMap(512, 20));
  EXPECT_EQ(
      shell("echoes shot wide.txt --whole -o a.png && od -An -tu4 --endian=big -j16 -N8 a.png | xargs").out,
      "8192 320\n");
}

TEST_F(LargePictures, AScaleThatIsTooLargeIsRefusedWithTheLimit) {
  put("huge.txt", openMap(512, 512));
  const Result result = shell("echoes shot huge.txt --whole --scale 2 -o a.png");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, testing::HasSubstr("16384 x 16384 pixels is more than the limit of 8192 x 8192"));
}

TEST_F(LargePictures, AClipThatWouldNotFitInMemoryIsRefusedWithTheLimit) {
  put("long.txt", openMap(512, 17));
  put("pace", "hold right for 4600\nhold left for 4600\nhold right for 4600\nhold left for 4600\n");
  const Result result = shell("echoes clip long.txt --script pace --to 18000 --scale 4 -o a.gif");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, testing::ContainsRegex("would take about [0-9]+ MiB, and the limit is 512 MiB"));
}

}  // namespace
}  // namespace echoes::cli
