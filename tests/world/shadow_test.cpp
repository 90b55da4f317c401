#include <gtest/gtest.h>

#include "world/sandbox.hpp"

namespace echoes::world {
namespace {

/// The player stands out of the way, and echoes are placed in the second row.
Stretch shadowIn(const std::string& row, int column) {
  Sandbox box(std::string(row.size(), '.') + "\n" + row + "\nP" + std::string(row.size() - 1, '.') + "\n" +
              std::string(row.size(), '#'));
  box.placeEcho(Cell{column, 1}.floor());
  return box.newestEcho().shadow;
}

constexpr Units middleOf(int column) { return Cell{column}.centre().x; }

TEST(Shadow, FallsFromTheEchoToTheFirstSolidTile) {
  EXPECT_EQ(shadowIn(">......#..", 2), (Stretch{middleOf(2), 7 * kTileSize}));
  EXPECT_EQ(shadowIn(">.........", 2), (Stretch{middleOf(2), 10 * kTileSize}));
  EXPECT_EQ(shadowIn("..#.....<.", 6), (Stretch{3 * kTileSize, middleOf(6)}));
  EXPECT_EQ(shadowIn(">..=^~:..#", 2), (Stretch{middleOf(2), 9 * kTileSize}));
  for (const char shutter : {'A', '%', 'I', '>'}) {
    EXPECT_EQ(shadowIn(std::string(">....") + shutter + "...#", 2), (Stretch{middleOf(2), 5 * kTileSize}))
        << shutter;
  }
}

TEST(Shadow, LitFromBothSidesAnEchoHasTwo) {
  EXPECT_EQ(shadowIn(">........<", 4), (Stretch{kTileSize, 9 * kTileSize}));
}

TEST(Shadow, ThereIsNoneBehindALampOrAShutterOrInsideOne) {
  EXPECT_TRUE(shadowIn("...>......", 1).empty());
  EXPECT_TRUE(shadowIn(">..A......", 5).empty());
  EXPECT_TRUE(shadowIn(">..A......", 3).empty());
}

TEST(Shadow, AnOpenDoorLetsTheLightOn) {
  EXPECT_EQ(shadowIn(">.a..A...#", 2), (Stretch{middleOf(2), 9 * kTileSize}));
}

constexpr std::string_view kLitShaft = R"(
  >.........####
  >.............
  >.............
  >.............
  >.............
  >..........Pa.
  ##############
)";

/// Drops the player onto whatever is under this column.
void fallFromTop(Sandbox& box, int column) {
  box.world.player = {.feet = Cell{column, 1}.floor(), .state = State::Air};
  box.holdUntil(kNothing, EventKind::Land);
}

TEST(Shadow, BearsAsItsEchoDoesAndIsDroppedThrough) {
  Sandbox box(kLitShaft);
  box.placeEcho(Cell{2, 4}.floor());
  EXPECT_EQ(box.count(EventKind::Shadow), 1);
  fallFromTop(box, 8);
  EXPECT_TRUE(box.player().riding());
  EXPECT_EQ(box.feet().y, box.newestEcho().top());
  EXPECT_EQ(box.player().depth, 1);
  box.hold(kDown, 30);
  EXPECT_EQ(box.feet().y, 6 * kTileSize);
}

TEST(Shadow, ThatOfAFaintEchoBearsNothing) {
  Sandbox box(kLitShaft);
  box.placeEcho(Cell{2, 4}.floor(), kFaintDepth);
  fallFromTop(box, 8);
  EXPECT_FALSE(box.player().riding());
}

TEST(Shadow, HoldsNoPlate) {
  Sandbox box(kLitShaft);
  box.placeEcho(Cell{2, 5}.floor());
  EXPECT_FALSE(box.newestEcho().shadow.empty());
  EXPECT_TRUE(box.world.heldPlates.empty());
}

Point risingAndDrifting(int age) { return {2 * kTileSize + age, 6 * kTileSize - std::max(age - 30, 0) * 4}; }

TEST(Shadow, CarriesUpButNotAlong) {
  Sandbox box(kLitShaft);
  box.castPath(risingAndDrifting);
  fallFromTop(box, 8);
  box.wait(100);
  EXPECT_TRUE(box.player().riding());
  EXPECT_EQ(box.feet(), (Point{middleOf(8), box.newestEcho().top()}));
  EXPECT_LT(box.feet().y, 3 * kTileSize);
}

TEST(Shadow, ARisingOneDropsItsRiderAtACeiling) {
  Sandbox box(kLitShaft);
  box.castPath(risingAndDrifting);
  fallFromTop(box, 11);
  box.holdUntil(kNothing, [&] { return !box.player().riding(); });
  EXPECT_LE(box.feet().y, kTileSize + kBodyHeight + kGravity);
  box.wait(60);
  EXPECT_EQ(box.feet().y, 6 * kTileSize);
}

}  // namespace
}  // namespace echoes::world
