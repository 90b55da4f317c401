#include <gtest/gtest.h>

#include "world/sandbox.hpp"

namespace echoes::world {
namespace {

constexpr std::string_view kRiftHall = R"(
  ....................
  ....................
  ....O.....#.........
  f.P.O.....#..A..I.O.
  ####################
)";
constexpr Point kFar = Cell{15, 3}.floor();
constexpr Point kHigh = Cell{8, 0}.floor();

void stepIntoRift(Sandbox& box) { box.holdUntil(kRight, EventKind::Rift); }

TEST(Rift, WakesYouInTheOlderEchoWhichIsSpent) {
  Sandbox box(kRiftHall);
  box.placeEcho(kFar);
  box.placeEcho(kHigh);
  stepIntoRift(box);
  EXPECT_EQ(box.feet(), kFar);
  EXPECT_EQ(box.player().velocity, Point{});
  EXPECT_EQ(box.world.oldestEcho(), box.world.newestEcho);
  EXPECT_EQ(box.world.casts, 2);
  EXPECT_TRUE(box.world.recorder[box.world.recorder.size() - 1].cut());
  EXPECT_TRUE(box.player().woken);
  box.wait(1);
  EXPECT_FALSE(box.player().woken);
}

TEST(Rift, YouTakeTheEchosDepthAndHaveNoJumpInHand) {
  Sandbox box(kRiftHall);
  box.placeEcho(kHigh, kFaintDepth);
  stepIntoRift(box);
  EXPECT_EQ(box.player().depth, kFaintDepth);
  box.hold(kJump, 10);
  EXPECT_EQ(box.count(EventKind::Jump), 0);
}

TEST(Rift, IsDarkWithNoEchoOrWithTheOlderOneInSomethingSolidOrOffTheMap) {
  Sandbox alone(kRiftHall);
  alone.runTo(6);
  EXPECT_EQ(alone.count(EventKind::Rift), 1);
  for (const Point buried :
       {Cell{10, 3}.floor(), Cell{13, 3}.floor(), Cell{16, 3}.floor(), Cell{-9, 3}.floor(),
        Cell{5, 6}.floor(), Point{10 * kTileSize - kBodyHalfWidth + 1, kFar.y}}) {
    Sandbox box(kRiftHall);
    box.placeEcho(buried);
    box.placeEcho(kFar);
    stepIntoRift(box);
    EXPECT_FALSE(box.player().woken) << buried.x;
    EXPECT_EQ(box.count(EventKind::Fade), 0) << buried.x;
  }
}

TEST(Rift, ActsOnlyAsItIsEnteredSoWakingInOneStartsNoChain) {
  Sandbox box(kRiftHall);
  box.placeEcho(Cell{18, 3}.floor());
  box.placeEcho(kFar);
  stepIntoRift(box);
  box.wait(60);
  EXPECT_EQ(box.feet(), (Cell{18, 3}.floor()));
  EXPECT_TRUE(box.newestEcho().alive());
}

TEST(Rift, YouKeepYourFlameOrTakeTheEchos) {
  Sandbox carrying(kRiftHall);
  carrying.placeEcho(kHigh);
  carrying.runTo(0);
  stepIntoRift(carrying);
  EXPECT_GT(carrying.player().flame, 0);
  EXPECT_LT(carrying.player().flame, kFlameSteps);

  Sandbox taking(kRiftHall);
  for (int age = 0; age < Recorder::kCapacity; ++age) {
    taking.world.recorder.record({kFar, Facing::Right, State::Ground, 0, {PoseMark::Lit}});
  }
  taking.hold(kCast);
  stepIntoRift(taking);
  EXPECT_EQ(taking.player().flame, kFlameSteps);
}

TEST(Rift, DoesNothingToAnEcho) {
  Sandbox box(kRiftHall);
  box.placeEcho(kFar);
  box.castPath([](int age) { return Point{2 * kTileSize + 4 * age, kFar.y}; });
  box.wait(200);
  EXPECT_EQ(box.count(EventKind::Rift) + box.count(EventKind::Fade), 0);
}

}  // namespace
}  // namespace echoes::world
