#include <gmock/gmock.h>

#include <string>

#include "world/sandbox.hpp"

namespace echoes::world {
namespace {

using testing::ElementsAre;

std::vector<Units> speedsWhileHolding(Sandbox& box, Keys keys, int steps) {
  std::vector<Units> speeds;
  for (; steps > 0; --steps) {
    const Units before = box.feet().x;
    box.hold(keys);
    speeds.push_back(box.feet().x - before);
  }
  return speeds;
}

TEST(Running, GainsBrakesAndTurnsAtItsRates) {
  Sandbox box(kHall);
  EXPECT_THAT(speedsWhileHolding(box, kRight, 8), ElementsAre(2, 4, 6, 8, 10, 12, 14, 14));
  EXPECT_THAT(speedsWhileHolding(box, kLeft, 6), ElementsAre(10, 6, 2, -2, -4, -6));
  EXPECT_THAT(speedsWhileHolding(box, kLeft | kRight, 3), ElementsAre(-2, 0, 0));
}

TEST(Running, StopsFlushAgainstTheSidesOfTheMap) {
  Sandbox box(kHall);
  box.hold(kLeft, 100);
  EXPECT_EQ(box.feet().x, pixels(5));
  box.hold(kRight, 400);
  EXPECT_EQ(box.feet().x, pixels(475));
}

TEST(Jumping, AFullJumpPeaksOnStep20AndLandsOnStep42) {
  Sandbox box(kHall);
  box.hold(kJump, 19);
  EXPECT_LT(kHallFloor - box.feet().y, 346);
  box.hold(kJump);
  EXPECT_EQ(kHallFloor - box.feet().y, 346) << "43.25 px";
  EXPECT_EQ(20 + box.holdUntil(kJump, EventKind::Land), 42);
}

TEST(Jumping, LettingGoCutsItShort) {
  Sandbox box(kHall);
  box.hold(kJump, 5);
  box.holdUntil(kNothing, [&] { return box.player().velocity.y >= 0; });
  EXPECT_EQ(kHallFloor - box.feet().y, 202) << "25.25 px";
}

TEST(Jumping, AKeyHeldDownJumpsOnce) {
  Sandbox box(kHall);
  box.hold(kJump, 200);
  EXPECT_EQ(box.count(EventKind::Jump), 1);
}

TEST(Jumping, ClimbsTwoTilesButNotThree) {
  Sandbox box(R"(
    ..........
    ..........
    ..........
    .......###
    .......###
    .......###
    ...#######
    P..#######
    ##########
  )");
  for (int jumps = 0; jumps < 8; ++jumps) {
    box.hold(kRight | kJump, 45);
    box.hold(kRight);
  }
  EXPECT_EQ(box.feet(), (Point{pixels(107), 6 * kTileSize}));
}

constexpr std::string_view kCliff = R"(
  ..........
  ..........
  ..........
  P.........
  ##........
  ##........
  ##........
  ##########
)";

bool jumpsAfterFalling(Steps falling) {
  Sandbox box(kCliff);
  box.holdUntil(kRight, [&] { return box.player().state == State::Air; });
  box.hold(kRight, falling - 1);
  box.hold(kRight | kJump);
  return box.events.has(EventKind::Jump);
}

TEST(Jumping, WorksForSixStepsAfterLeavingAnEdge) {
  EXPECT_TRUE(jumpsAfterFalling(1));
  EXPECT_TRUE(jumpsAfterFalling(6));
  EXPECT_FALSE(jumpsAfterFalling(7));
}

/// 1 is a press on the step of the landing, which is one before the first that allows a jump.
bool jumpsWhenEarlyBy(Steps early) {
  Sandbox box(kHall);
  box.hold(kJump, 30);
  Sandbox rehearsal = box;
  box.wait(rehearsal.holdUntil(kNothing, EventKind::Land) - early);
  box.hold(kJump, 20);
  return box.count(EventKind::Jump) == 2;
}

TEST(Jumping, APressIsKeptForSixSteps) {
  EXPECT_TRUE(jumpsWhenEarlyBy(1));
  EXPECT_TRUE(jumpsWhenEarlyBy(6));
  EXPECT_FALSE(jumpsWhenEarlyBy(7));
}

bool canCross(int gap) {
  const std::string air(20, '.');
  const std::string map = air + "\n" + air + "\n" + air + "\n.P\n######" + std::string(gap, '.') + "########";
  for (Steps runUp = 20; runUp < 70; ++runUp) {
    Sandbox box(map);
    box.hold(kRight, runUp);
    box.hold(kRight | kJump, 120);
    if (!box.world.over()) return true;
  }
  return false;
}

TEST(Jumping, CrossesFiveTilesButNotSix) {
  EXPECT_TRUE(canCross(5));
  EXPECT_FALSE(canCross(6));
}

TEST(Jumping, AHeadThatClipsACornerSlidesPast) {
  const auto peakWithOverlap = [](Units overlap) {
    Sandbox box("....\n....\n#...\n....\n..P.\n####");
    box.standAt({kTileSize + kBodyHalfWidth - overlap, 5 * kTileSize});
    box.hold(kJump, 12);
    return box.feet();
  };
  EXPECT_EQ(peakWithOverlap(pixels(4)), peakWithOverlap(0));
  EXPECT_GE(peakWithOverlap(pixels(4) + 1).y, 3 * kTileSize + kBodyHeight);
}

TEST(Falling, ReachesFivePixelsAStepAndKillsOnceTheHeadIsBelowTheMap) {
  Sandbox box("P..\n#..\n...\n...\n...\n...\n...");
  box.holdUntil(kRight, EventKind::Death);
  EXPECT_EQ(box.player().velocity.y, pixels(5));
  const Units headBelowMap = bodyAt(box.feet()).top - box.level.height();
  EXPECT_GT(headBelowMap, 0);
  EXPECT_LE(headBelowMap, pixels(5));
}

TEST(Ledges, AreSolidFromAboveOnlyAndDownDropsThrough) {
  Sandbox box("...\n...\n...\n===\n.P.\n###");
  box.holdUntil(kJump, EventKind::Land);
  EXPECT_EQ(box.feet().y, 3 * kTileSize);
  box.holdUntil(kDown, EventKind::Land);
  EXPECT_EQ(box.feet().y, 5 * kTileSize);
}

}  // namespace
}  // namespace echoes::world
