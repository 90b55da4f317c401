#include <gmock/gmock.h>

#include "world/ice.hpp"
#include "world/sandbox.hpp"

namespace echoes::world {
namespace {

constexpr std::string_view kHearthRoad = R"(
  ..........I.............I...
  ..........I.............I...
  P.f.......I.............I...
  ############################
)";

bool isLit(const Sandbox& box) { return box.player().flame > 0; }

/// Casts an echo that stands here, lit until it is this old.
void placeFlame(Sandbox& box, Point place, Steps litFor = Recorder::kCapacity) {
  for (int age = 0; age < Recorder::kCapacity; ++age) {
    box.world.recorder.record(
        {place, Facing::Right, State::Ground, 0, age < litFor ? PoseMarks{PoseMark::Lit} : PoseMarks{}});
  }
  box.hold(kCast);
}

TEST(Flame, AHearthLightsYouForTwoSecondsAfterYouLastTouchIt) {
  Sandbox box(kHearthRoad);
  box.runTo(2);
  box.wait(300);
  EXPECT_EQ(box.count(EventKind::Flame), 1);
  box.holdUntil(kRight, [&] { return box.player().flame < kFlameSteps; });
  EXPECT_EQ(1 + box.holdUntil(kNothing, EventKind::Flame), 120);
  EXPECT_FALSE(isLit(box));
}

TEST(Flame, ItOpensIceThatIsNearAndDiesBeforeIceThatIsFar) {
  Sandbox box(kHearthRoad);
  box.hold(kRight, 400);
  EXPECT_EQ(box.feet().x, 24 * kTileSize - kBodyHalfWidth);
}

TEST(Flame, WarmsFortyPixelsFromCentreToCentreThroughAnything) {
  const Point ice = Cell{6, 1}.centre();
  for (const Units beyond : {0, 1}) {
    Sandbox box(".........f\n.....#I...\n..........\n..........\n..........\nP.........\n##########");
    placeFlame(box, {ice.x - pixels(40) - beyond, ice.y + kBodyHeight / 2});
    EXPECT_EQ(meltedIce(box.level, box.world.warmth).size(), 1U - beyond);
  }
}

TEST(Flame, IceIsAFloorOnlyToTheDark) {
  constexpr std::string_view kBridge = "f.P.......\n#####III##\n#####^^^##";
  Sandbox dark(kBridge);
  dark.runTo(9);
  EXPECT_FALSE(dark.world.over());
  Sandbox lit(kBridge);
  lit.runTo(0);
  lit.hold(kRight, 100);
  EXPECT_EQ(lit.player().state, State::Dead);
}

TEST(Flame, AnEchoNeverCatchesFireByItself) {
  Sandbox box(kHearthRoad);
  box.placeEcho(Cell{2, 2}.floor());
  box.wait(10);
  EXPECT_TRUE(box.world.warmth.flames().empty());
}

TEST(Flame, ALitEchoLightsYouAfreshAndALitLastPoseBurnsForTheWholeHold) {
  Sandbox box(kHearthRoad);
  placeFlame(box, {box.feet().x, box.feet().y - pixels(40)});
  box.holdUntil(kNothing, EventKind::Fade);
  EXPECT_EQ(box.player().flame, kFlameSteps - 1);

  Sandbox further(kHearthRoad);
  placeFlame(further, {further.feet().x, further.feet().y - pixels(40) - 1});
  EXPECT_FALSE(isLit(further));
}

TEST(Flame, IceComesBackAtOnceAndDoesNotHoldAPlayerInsideIt) {
  Sandbox box(kHearthRoad);
  box.standAt(Cell{9, 2}.floor());
  placeFlame(box, Cell{12, 2}.floor(), 40);
  EXPECT_THAT(changesOfIce(box.level, box.world), testing::Contains(IceChange{{10, 2}, true}));
  box.runTo(10);
  box.holdUntil(kNothing, [&] { return box.world.warmth.flames().empty(); });
  EXPECT_THAT(changesOfIce(box.level, box.world), testing::Contains(IceChange{{10, 2}, false}));
  box.wait(1);
  EXPECT_THAT(changesOfIce(box.level, box.world), testing::IsEmpty());
  box.runTo(12);
  box.hold(kLeft, 60);
  EXPECT_EQ(box.feet().x, 11 * kTileSize + kBodyHalfWidth);
}

TEST(Flame, ARespawnIsDark) {
  Sandbox box(kHearthRoad);
  box.runTo(4);
  ASSERT_TRUE(isLit(box));
  box.world = respawned(box.world);
  box.wait(1);
  EXPECT_FALSE(isLit(box));
  EXPECT_TRUE(box.world.warmth.flames().empty());
}

}  // namespace
}  // namespace echoes::world
