#include <gtest/gtest.h>

#include "world/sandbox.hpp"

namespace echoes::world {
namespace {

constexpr Units kEchoTop = kHallFloor - kBodyHeight;

/// Stands the player on an echo that follows this path, which must begin under them.
template <typename Path>
void ride(Sandbox& box, Path feetAt) {
  box.standAt({feetAt(0).x, feetAt(0).y - kBodyHeight});
  box.castPath(feetAt);
  ASSERT_TRUE(box.player().riding());
}

TEST(Casting, AnEchoRunsThreeSecondsBehind) {
  Sandbox box(kHall);
  std::vector<Point> trail{box.feet()};
  for (int step = 1; step <= 400; ++step) {
    box.hold((step < 200 ? kRight : kLeft) | (step == 221 ? kCast : kNothing));
    trail.push_back(box.feet());
    if (step >= 221) EXPECT_EQ(box.newestEcho().pose.feet(), trail[step - 180]) << step;
  }
}

TEST(Casting, AShortRecordingReplaysFromTheStartThenHoldsForFourSeconds) {
  Sandbox box(kHall);
  box.hold(kRight, 29);
  const Point castAt = box.feet();
  box.hold(kCast);
  EXPECT_EQ(box.newestEcho().pose.feet(), box.level.start().floor());
  box.wait(29 + 240);
  EXPECT_TRUE(box.newestEcho().alive());
  EXPECT_EQ(box.newestEcho().pose.feet(), castAt);
  box.wait(1);
  EXPECT_FALSE(box.newestEcho().alive());
  EXPECT_TRUE(box.events.has(EventKind::Fade));
}

TEST(Casting, AThirdCastDismissesTheOldest) {
  Sandbox box(kHall);
  for (const int column : {10, 11, 12}) box.placeEcho(Cell{column, 7}.floor());
  const auto [older, newer] = box.world.slotsOldestFirst();
  EXPECT_EQ(box.world.echoes[older].pose.feet(), (Cell{11, 7}.floor()));
  EXPECT_EQ(box.world.echoes[newer].pose.feet(), (Cell{12, 7}.floor()));
  EXPECT_EQ(box.count(EventKind::Fade), 1);
  EXPECT_EQ(box.world.casts, 3);
}

TEST(Casting, AKeyHeldDownCastsOnce) {
  Sandbox box(kHall);
  box.hold(kCast, 50);
  EXPECT_EQ(box.world.casts, 1);
}

TEST(Riding, AnEchoIsNoWallAndItsTopIsSixteenPixelsWide) {
  const auto landsOnEchoAt = [](Units offset) {
    Sandbox box(kHall);
    box.placeEcho({box.feet().x + offset, kHallFloor});
    box.holdUntil(kJump, EventKind::Land);
    return box.player().riding();
  };
  EXPECT_TRUE(landsOnEchoAt(pixels(13) - 1));
  EXPECT_FALSE(landsOnEchoAt(pixels(13)));

  Sandbox box(kHall);
  box.placeEcho(Cell{6, 7}.floor());
  box.runTo(9);
  EXPECT_EQ(box.feet().y, kHallFloor);
}

TEST(Riding, AnIdleRiderKeepsTheirPlaceAndTakesNoSpeed) {
  Sandbox box(kHall);
  // Sideways by more than a tile in one step, too.
  ride(box, [](int age) { return Point{800 + age * 9 + (age > 50 ? 300 : 0), kHallFloor - age % 40 * 8}; });
  for (int step = 0; step < 100; ++step) {
    box.wait(1);
    ASSERT_EQ(box.feet(), (Point{box.newestEcho().pose.feet().x, box.newestEcho().top()})) << step;
  }
  box.hold(kJump);
  const Units takeOff = box.feet().x;
  box.hold(kJump, 10);
  EXPECT_EQ(box.feet().x, takeOff);
}

TEST(Riding, AWallScrapesTheRiderOffHoweverFastTheEcho) {
  Sandbox box("....#....\n....#....\nP...#....\n#########");
  ride(box, [](int age) { return Point{age < 5 ? kTileSize : 7 * kTileSize, 3 * kTileSize}; });
  box.wait(40);
  EXPECT_EQ(box.feet(), (Point{4 * kTileSize - kBodyHalfWidth, 3 * kTileSize}));
}

TEST(Riding, UnderACeilingTheRiderDropsThrough) {
  Sandbox box("...\n###\n...\n...\n.P.\n###");
  ride(box, [](int age) { return Point{pixels(24), std::max(5 * kTileSize - age * 8, kTileSize)}; });
  box.wait(120);
  EXPECT_EQ(box.feet().y, 5 * kTileSize);
  EXPECT_FALSE(box.world.over());
}

TEST(Riding, ATopThatRisesThroughTheFeetPicksThePlayerUp) {
  Sandbox box(kHall);
  box.castPath([x = box.feet().x](int age) { return Point{x, kHallFloor + pixels(20) - age * 4}; });
  box.wait(60);
  EXPECT_TRUE(box.player().riding());
  EXPECT_EQ(box.feet().y, box.newestEcho().top());
}

TEST(Riding, DownDropsThrough) {
  Sandbox box(kHall);
  ride(box, [](int /*age*/) { return Cell{4, 7}.floor(); });
  box.holdUntil(kDown, EventKind::Land);
  EXPECT_EQ(box.feet().y, kHallFloor);
}

TEST(Riding, OfTwoEchoesTheHigherCarriesAndOnATieTheOneThatAlreadyDoes) {
  Sandbox box(kHall);
  const Point place = box.feet();
  ride(box, [&](int /*age*/) { return place; });
  const EchoSlot first = box.player().carrier;
  box.castPath([&](int age) { return Point{place.x, place.y - std::max(age - 20, 0)}; });
  box.wait(20);
  EXPECT_EQ(box.player().carrier, first);
  box.wait(1);
  EXPECT_EQ(box.player().carrier, box.world.newestEcho);
}

TEST(Riding, LandingOnTwoAtOnceBoardsTheNewer) {
  Sandbox box(kHall);
  box.placeEcho(box.feet());
  box.placeEcho(box.feet());
  box.holdUntil(kJump, EventKind::Land);
  EXPECT_EQ(box.player().carrier, box.world.newestEcho);
  EXPECT_EQ(box.feet().y, kEchoTop);
}

bool isCaught(Units topAbovePeak, Keys atPeak = kJump) {
  Sandbox box(kHall);
  box.placeEcho({box.feet().x, kHallFloor - 346 - topAbovePeak + kBodyHeight});
  box.hold(kJump, 15);
  box.hold(atPeak);
  box.holdUntil(kJump, EventKind::Land);
  return box.player().riding();
}

TEST(Catch, AJumpThatEndsUpToFourteenPixelsShortStillBoards) {
  EXPECT_TRUE(isCaught(pixels(14)));
  EXPECT_FALSE(isCaught(pixels(14) + 1));
}

TEST(Catch, DownGivesItUp) { EXPECT_FALSE(isCaught(pixels(8), kJump | kDown)); }

TEST(Depth, AnEchoOfAnEchoOfAnEchoBearsNoWeight) {
  for (const int depth : {0, 1, 2}) {
    Sandbox box(kHall);
    box.placeEcho(box.feet(), depth);
    box.holdUntil(kJump, EventKind::Land);
    EXPECT_EQ(box.player().riding(), depth < 2);
    EXPECT_EQ(box.player().depth, depth < 2 ? depth + 1 : 0);
  }
}

constexpr std::string_view kShrines = R"(
  ....................
  P.......M...M.......
  ####################
)";

TEST(Shrine, ReflectsACastWithinFiftySixPixelsOfItsCentre) {
  const Point centre = Cell{8, 1}.centre();
  for (const Units beyond : {0, 1}) {
    Sandbox box(kShrines);
    box.standAt({centre.x - pixels(56) - beyond, centre.y + kBodyHeight / 2});
    box.hold(kCast);
    EXPECT_EQ(box.newestEcho().path.kind.has(Tile::Shrine), beyond == 0);
    EXPECT_EQ(box.newestEcho().pose.feet().x, centre.x + (beyond == 0 ? pixels(56) : -pixels(56) - 1));
    EXPECT_EQ(box.newestEcho().pose.facing(), beyond == 0 ? Facing::Left : Facing::Right);
  }
}

TEST(Shrine, TheNearestOneReflects) {
  Sandbox box(kShrines);
  box.standAt(Cell{11, 1}.floor());
  box.hold(kCast);
  EXPECT_EQ(box.newestEcho().pose.feet(), (Cell{13, 1}.floor()));
}

TEST(Shrine, AReflectionOutsideTheMapTouchesNothing) {
  Sandbox box("aM..................A\n..P.................a\n####%%%%%%%%%%%%%%%%%");
  box.castPath([](int age) { return Cell{std::max(20 - age, 4), 1}.floor(); });
  box.wait(200);
  EXPECT_LT(box.newestEcho().pose.feet().x, 0);
  EXPECT_EQ(box.history.size(), 1U) << "only the cast";
}

TEST(Veil, EndsAPathFlushAgainstItAndTheHoldStartsThere) {
  Sandbox box("P...~.....\n##########");
  box.runTo(8);
  box.hold(kCast);
  const int length = box.newestEcho().path.length;
  EXPECT_EQ(box.newestEcho().path.last().feet().x, 4 * kTileSize - kBodyHalfWidth);
  EXPECT_LT(length, 40);
  EXPECT_EQ(box.holdUntil(kNothing, EventKind::Fade), length + 240);
}

TEST(Veil, APathThatBeginsInOneLeavesItFreely) {
  Sandbox box("P..~~.....\n##########");
  box.standAt(Cell{3, 0}.floor());
  box.runTo(8);
  box.hold(kCast);
  EXPECT_EQ(box.newestEcho().path.last().feet(), box.feet());
}

TEST(CastRule, CannotSendAnEchoFurtherThanATileAboveOrBelowTheMap) {
  const Sandbox box(kHall);
  const CastRule scatter{.change = [](std::span<Pose> path, Cell /*tile*/) {
    path.front() = path.front().movedTo({7, -90 * kTileSize});
    path.back() = path.back().movedTo({9, 90 * kTileSize});
  }};
  std::vector<Pose> poses(3, box.player().pose());
  applyCastRule(box.level, scatter, {}, poses);
  EXPECT_EQ(poses[0].feet(), (Point{7, -kTileSize}));
  EXPECT_EQ(poses[1], box.player().pose());
  EXPECT_EQ(poses[2].feet(), (Point{9, box.level.height() + kTileSize}));
}

}  // namespace
}  // namespace echoes::world
