#include <gtest/gtest.h>

#include <string>

#include "world/sandbox.hpp"

namespace echoes::world {
namespace {

TEST(Registry, EachRowIsAtItsTilesIndexAndHasAGlyphOfItsOwn) {
  for (std::size_t index = 0; index < kTileRegistry.size(); ++index) {
    EXPECT_EQ(static_cast<std::size_t>(kTileRegistry[index].tile), index);
    EXPECT_EQ(tileOfGlyph(kTileRegistry[index].glyph), kTileRegistry[index].tile);
  }
}

bool diesAt(Point feet, RuleSettings settings = {}) {
  Sandbox box("....\nP.^.\n####", settings);
  box.standAt(feet);
  box.wait(1);
  return box.player().state == State::Dead;
}

TEST(Spikes, KillOnlyWithinTheirHitbox) {
  EXPECT_FALSE(diesAt({pixels(29), pixels(32)}));
  EXPECT_TRUE(diesAt({pixels(29) + 1, pixels(32)}));
  EXPECT_FALSE(diesAt({pixels(51), pixels(32)}));
  EXPECT_FALSE(diesAt({pixels(40), pixels(24) - kGravity}));
  EXPECT_TRUE(diesAt({pixels(40), pixels(24)}));
}

TEST(Spikes, AreHarmlessWithTheAssist) { EXPECT_FALSE(diesAt({pixels(40), pixels(32)}, {true})); }

TEST(Goal, ClearsEvenOnSpikesAndThenNothingChanges) {
  for (const std::string_view map : {"P^G\n###", "PG^\n###"}) {
    Sandbox box(map);
    box.standAt({pixels(32), pixels(16)});
    box.wait(1);
    EXPECT_EQ(box.player().state, State::Cleared);
    const World cleared = box.world;
    box.hold(kLeft | kJump | kCast, 5);
    EXPECT_EQ(box.world, cleared);
    EXPECT_EQ(box.history.size(), 1U);
  }
}

constexpr std::string_view kGate = R"(
  ......AAA...B
  P.a...AAA.b.B
  #############
)";

TEST(Plates, AreHeldByFeetInTheirBottomThreePixels) {
  const auto holds = [](Point feet) {
    Sandbox box(kGate);
    box.placeEcho(feet);
    return box.isOpen(Letter::A) && !box.isOpen(Letter::B);
  };
  EXPECT_TRUE(holds({pixels(40), pixels(32)}));
  EXPECT_TRUE(holds({pixels(40), pixels(29)}));
  EXPECT_FALSE(holds({pixels(40), pixels(29) - 1}));
  EXPECT_TRUE(holds({pixels(27) + 1, pixels(32)}));
  EXPECT_FALSE(holds({pixels(27), pixels(32)}));
}

TEST(Doors, AreOpenOnlyWhileAPlateIsHeld) {
  Sandbox box(kGate);
  box.runTo(2);
  EXPECT_TRUE(box.isOpen(Letter::A));
  box.hold(kRight, 100);
  EXPECT_EQ(box.feet().x, 6 * kTileSize - kBodyHalfWidth);
  EXPECT_EQ(box.count(EventKind::Plate), 2);
  EXPECT_EQ(box.count(EventKind::Door), 2);
}

TEST(Doors, NeverShutOnThePlayerWhicheverStepTheEchoFadesOn) {
  int fadesInside = 0;
  for (Steps delay = 320; delay < 420; ++delay) {
    Sandbox box(kGate);
    box.placeEcho(Cell{2, 1}.floor());
    box.standAt(Cell{5, 1}.floor());
    box.wait(delay);
    box.holdUntil(kRight, EventKind::Fade);
    if (!box.isOpen(Letter::A)) continue;
    ++fadesInside;
    box.wait(100);
    box.hold(kRight, 60);
    EXPECT_GE(bodyAt(box.feet()).left, 9 * kTileSize) << delay;
    EXPECT_FALSE(box.isOpen(Letter::A)) << delay;
  }
  EXPECT_GT(fadesInside, 25);
}

TEST(Doors, AreAFloorUntilTheyOpen) {
  Sandbox box("P...a\n#AA##\n.....\n#####");
  box.runTo(2);
  EXPECT_EQ(box.feet().y, kTileSize);
  box.placeEcho(Cell{4, 0}.floor());
  box.wait(30);
  EXPECT_EQ(box.feet().y, 3 * kTileSize);
}

TEST(Crumble, GivesWayAfterThirtyStepsAndReturnsAfterFourSeconds) {
  Sandbox box("P..\n#%#\n...\n###");
  const Cell stone{1, 1};
  box.standAt(Cell{1, 0}.floor());
  box.holdUntil(kNothing, EventKind::Crack);
  EXPECT_EQ(box.holdUntil(kNothing, EventKind::Crumble), 30);
  EXPECT_EQ(box.holdUntil(kNothing, [&] { return !box.world.stones.isGone(stone); }), 240);
  EXPECT_EQ(box.feet().y, 3 * kTileSize);
}

TEST(Crumble, DoesNotReturnAroundThePlayer) {
  Sandbox box("...\n...\n...\nP..\n#%#\n###");
  box.standAt(Cell{1, 3}.floor());
  box.wait(600);
  EXPECT_TRUE(box.world.stones.isGone({1, 4}));
  box.holdUntil(kJump, EventKind::Land);
  EXPECT_EQ(box.feet().y, 4 * kTileSize);
}

TEST(Crumble, AnEchoCracksItAndStandsOnWhenItHasGone) {
  Sandbox box("P..\n##%");
  box.placeEcho(Cell{2, 0}.floor());
  box.wait(40);
  EXPECT_TRUE(box.world.stones.isGone({2, 1}));
  EXPECT_EQ(box.newestEcho().pose.feet(), (Cell{2, 0}.floor()));
}

TEST(Crumble, WithTheListFullAFurtherStoneWaits) {
  Sandbox box("P\n#" + std::string(100, '%'));
  box.castPath([](int age) { return Cell{std::min(age + 1, 100), 0}.floor(); });
  box.wait(200);
  EXPECT_EQ(box.count(EventKind::Crack), BreakingStones::kCapacity);
  box.wait(80);
  EXPECT_NE(box.world.stones.find({100, 1}), nullptr);
}

constexpr std::string_view kRoad = R"(
  P..W..*..W..^
  #######%#####
)";

TEST(Waystone, ARespawnIsAFreshWorldOnTheOneTouchedLast) {
  Sandbox box(kRoad);
  box.hold(kCast);
  box.runTo(5);
  box.hold(kCast);
  const World fresh = respawned(box.world);
  EXPECT_EQ(fresh.player.feet, (Cell{3, 0}.floor()));
  EXPECT_EQ(fresh.casts, 1);
  EXPECT_EQ(fresh.clock, box.world.clock);
  EXPECT_EQ(fresh.recorder.size(), 1);
  EXPECT_FALSE(fresh.echoes[0].alive() || fresh.echoes[1].alive());
  EXPECT_EQ(box.count(EventKind::Waystone), 1);
}

TEST(Waystone, ARespawnTakesBackACastMadeOnTheLitOne) {
  Sandbox box(kRoad);
  box.runTo(3);
  box.hold(kCast);
  box.runTo(1);
  box.runTo(4);
  EXPECT_EQ(respawned(box.world).casts, 0);
}

TEST(Ember, SurvivesADeathOnlyIfAWaystoneWasTouchedWithIt) {
  Sandbox box(kRoad);
  box.holdUntil(kRight, EventKind::Ember);
  EXPECT_FALSE(respawned(box.world).ember);
  box.holdUntil(kRight, EventKind::Death);
  EXPECT_TRUE(respawned(box.world).ember);
  EXPECT_TRUE(respawned(box.world).stones.all().empty());
}

TEST(Ember, AnEchoTakesIt) {
  Sandbox box(kRoad);
  box.placeEcho(Cell{6, 0}.floor());
  box.wait(5);
  EXPECT_TRUE(box.world.ember);
  EXPECT_EQ(box.count(EventKind::Ember), 1);
}

}  // namespace
}  // namespace echoes::world
