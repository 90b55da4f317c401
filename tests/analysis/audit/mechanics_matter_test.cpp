#include <gmock/gmock.h>

#include "analysis/audit/audit.hpp"
#include "support/levels.hpp"

namespace echoes::analysis {
namespace {

Report whatMattersIn(const content::LevelFile& file) {
  return audit(file, {.steps = 200'000, .checks = {Check::Matters}}).finish();
}

TEST(MattersCheck, FailsEachKindOfTileThatARoomDoesNotNeed) {
  using enum world::Tile;
  for (const world::Tile tile : {LampLeft, Mist, Hearth, Ice, Rift}) {
    content::LevelFile file = support::loadRig("latch");
    for (const int row : {1, 2}) file.grid.set({27, row}, tile);
    const Report report = whatMattersIn(file);
    EXPECT_FALSE(report.passed());
    EXPECT_THAT(printReport(report, Detail::Faults),
                testing::HasSubstr("the " + tr(infoOf(tile).name) + " at 27,1 does not matter"));
  }
}

TEST(MattersCheck, OffersTheTryThatShowsWhatAGateOfIceIsFor) {
  content::LevelFile file{
      .id = "gate",
      .par = 0,
      .grid = support::gridOf("##########\nf..P...I.G\n##########"),
      .solution = support::scriptOf("hold left until lit, then hold right until cleared")};
  for (const Finding& finding : whatMattersIn(file).findings) {
    if (finding.script) file.mustLose.push_back(*finding.script);
  }
  EXPECT_EQ(file.mustLose.size(), 1U);
  EXPECT_TRUE(whatMattersIn(file).passed());
}

TEST(MattersCheck, PassesTheRoomsThatTeachThem) {
  for (const std::string room : {"long-shadow", "keepsake", "second-wind", "looking-glass"}) {
    const Report report = whatMattersIn(support::loadRig("mechanics/" + room));
    EXPECT_TRUE(report.passed()) << printReport(report, Detail::Faults);
  }
}

}  // namespace
}  // namespace echoes::analysis
