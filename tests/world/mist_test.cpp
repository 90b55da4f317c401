#include "world/mist.hpp"

#include <gtest/gtest.h>

#include "world/sandbox.hpp"

namespace echoes::world {
namespace {

constexpr std::string_view kMistyRoad = R"(
  .....::::::::::.......
  .....::::::::::.......
  P....:::~::M:::.......
  ######################
)";
constexpr Units kMistBegins = 5 * kTileSize;
constexpr Units kMistEnds = 15 * kTileSize;

TEST(Mist, NothingIsRecordedOrForgottenInIt) {
  Sandbox box(kMistyRoad);
  box.holdUntil(kRight, EventKind::Mist);
  EXPECT_GE(box.feet().x, kMistBegins);
  const Recorder kept = box.world.recorder;
  box.runTo(13);
  box.wait(600);
  EXPECT_EQ(box.world.recorder, kept);
}

TEST(Mist, EveryCastInItEndsWhereYouEntered) {
  Sandbox box(kMistyRoad);
  box.runTo(6);
  for (int cast = 0; cast < 3; ++cast) {
    box.hold(kCast);
    EXPECT_NEAR(box.newestEcho().path.last().feet().x, kMistBegins, kRunSpeed);
    box.wait(500);
  }
}

TEST(Mist, AShrinesReachIsMeasuredFromThePlayerAndNotFromTheLastPose) {
  Sandbox box(kMistyRoad);
  box.runTo(11);
  box.hold(kCast);
  EXPECT_TRUE(box.newestEcho().path.kind.has(Tile::Shrine));
}

TEST(Mist, AnEchoBlinksAcrossTheCutAndMeetsNoVeil) {
  Sandbox box(kMistyRoad);
  box.runTo(19);
  box.hold(kCast);
  EXPECT_FALSE(box.newestEcho().path.veiled);
  box.holdUntil(kNothing, EventKind::Blink);
  EXPECT_NEAR(box.events.begin()->at.x, kMistBegins, kRunSpeed);
  EXPECT_NEAR(box.newestEcho().pose.feet().x, kMistEnds, kRunSpeed);
  box.wait(500);
  EXPECT_EQ(box.count(EventKind::Blink), 1);
}

/// Casts an echo that stands at one place for a second, and then blinks to another.
void castBlinking(Sandbox& box, Point from, Point to) {
  for (int age = 0; age < Recorder::kCapacity; ++age) {
    box.world.recorder.record(Pose(age < 60 ? from : to, Facing::Right, State::Ground, 0).withCut(age == 60));
  }
  box.hold(kCast);
}

TEST(Mist, ABlinkDropsItsRider) {
  Sandbox box(kHall);
  const Point start = box.feet();
  castBlinking(box, start, {start.x + 10 * kTileSize, start.y});
  box.holdUntil(kJump, [&] { return box.player().riding(); });
  box.wait(60);
  EXPECT_EQ(box.count(EventKind::Blink), 1);
  EXPECT_EQ(box.feet(), start);
}

TEST(Mist, ABlinkPicksNobodyUp) {
  Sandbox box(kHall);
  const Point start = box.feet();
  castBlinking(box, {start.x, start.y + kTileSize}, {start.x, start.y - 3 * kTileSize});
  box.wait(90);
  EXPECT_EQ(box.feet(), start);
}

TEST(Mist, WhatStandsDirectlyUnderItCountsAsMist) {
  const Level level = support::levelOf(R"(
    :::::..
    aO.#=.M
    .Oa.a..
  )");
  const auto misty = [&](int column, int row) { return isInMist(level, Cell{column, row}.floor()); };
  EXPECT_TRUE(misty(0, 1));
  EXPECT_TRUE(misty(1, 1));
  EXPECT_TRUE(misty(1, 2));
  EXPECT_TRUE(misty(4, 1));
  EXPECT_FALSE(misty(2, 1));
  EXPECT_FALSE(misty(2, 2));
  EXPECT_FALSE(misty(4, 2));
  EXPECT_FALSE(misty(6, 1));
}

TEST(Mist, AStartInItRecordsOnlyTheSpawn) {
  Sandbox box("::..\nP:..\n####");
  box.wait(100);
  box.hold(kCast);
  EXPECT_EQ(box.newestEcho().path.length, 1);
}

}  // namespace
}  // namespace echoes::world
