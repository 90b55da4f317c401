#include <gtest/gtest.h>

#include "world/sandbox.hpp"

namespace echoes::world {
namespace {

constexpr std::string_view kHourglassHall = R"(
  ..............................
  ..............................
  P......~......H.........H.M...
  ##############################
)";

std::vector<Pose> recordingOf(const World& world) {
  std::vector<Pose> poses(world.recorder.size());
  for (int index = 0; index < world.recorder.size(); ++index) poses[index] = world.recorder[index];
  return poses;
}

TEST(Hourglass, ReversesACastWithinFiftySixPixelsOfItsCentre) {
  const Point centre = Cell{14, 2}.centre();
  for (const Units beyond : {0, 1}) {
    Sandbox box(kHourglassHall);
    box.standAt({centre.x - pixels(56) - beyond, centre.y + kBodyHeight / 2});
    box.hold(kCast);
    EXPECT_EQ(box.newestEcho().path.kind.has(Tile::Hourglass), beyond == 0);
  }
}

TEST(Hourglass, TheEchoStartsAtYourFeetAndHoldsWhereYouWereStillFacingYourWay) {
  Sandbox box(kHourglassHall);
  box.standAt(Cell{9, 2}.floor());
  box.hold(kRight | kJump, 50);
  std::vector<Pose> wanted = recordingOf(box.world);
  std::ranges::reverse(wanted);
  const Point castAt = box.feet();
  box.hold(kCast);
  EXPECT_EQ(box.newestEcho().pose.feet(), castAt);
  EXPECT_TRUE(std::ranges::equal(box.newestEcho().path.all(), wanted));
  box.wait(200);
  EXPECT_EQ(box.newestEcho().pose.feet(), (Cell{9, 2}.floor()));
  EXPECT_EQ(box.newestEcho().pose.facing(), Facing::Right);
}

TEST(Hourglass, AVeilStopsTheReversedPathFromTheOtherSide) {
  Sandbox box(kHourglassHall);
  box.runTo(13);
  box.hold(kCast);
  EXPECT_TRUE(box.newestEcho().path.veiled);
  EXPECT_EQ(box.newestEcho().path.last().feet().x, 8 * kTileSize + kBodyHalfWidth);
}

TEST(Hourglass, AShrineInReachReflectsTheEchoToo) {
  Sandbox box(kHourglassHall);
  box.standAt(Cell{23, 2}.floor());
  box.runTo(25);
  const Units castAt = box.feet().x;
  box.hold(kCast);
  EXPECT_EQ(box.newestEcho().pose.feet().x, 2 * Cell{26}.centre().x - castAt);
  EXPECT_EQ(box.newestEcho().path.last().feet(), (Cell{29, 2}.floor()));
}

TEST(Hourglass, ACutStaysBetweenTheSameTwoPoses) {
  const auto at = [](Units x) { return Pose({x, 0}, Facing::Right, State::Ground, 0); };
  std::array path{at(0).withCut(true), at(1), at(500).withCut(true), at(501), at(502)};
  playBackwards(path, {});
  EXPECT_EQ(path, (std::array{at(502), at(501), at(500), at(1).withCut(true), at(0)}));
}

}  // namespace
}  // namespace echoes::world
