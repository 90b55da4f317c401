#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>

#include "../view/viewed.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "support/levels.hpp"
#include "world/step.hpp"

namespace echoes::gfx {
namespace {

using testing::ElementsAre;
using world::Cell;
using world::Key;
using world::Tile;

/// A floor with these rows of tiles on it, in high contrast. What is drawn from one slot can be found.
struct MarkedRoom {
  MarkedRoom(const std::string& slot, std::string_view rows)
      : art(artMarking({slot})), viewed(art, support::gridOf(rows), {.highContrast = true}) {}

  /// In the map's pixels.
  Rect marked(float fraction = 1) {
    const Rect part = markedPart(viewed.picture(fraction));
    return part.empty() ? Rect{} : part.movedBy(viewed.view.visible().corner());
  }
  world::Echo& echo() { return viewed.world.echoes[viewed.world.newestEcho]; }

  Art art;
  Viewed viewed;
};

TEST(Beam, EndsAtWhatIsSolidNow) {
  MarkedRoom room("beam", ">P...A...\n>...I....\n#########");
  const auto isLit = [&](Cell cell) {
    const Pixel at = room.viewed.view.onScreen(cell.centre()) - Pixel{0, 7};
    return room.viewed.picture().at(at.x, at.y) == kMarker;
  };
  EXPECT_TRUE(isLit({4, 0}) && isLit({3, 1}));
  EXPECT_FALSE(isLit({7, 0}) || isLit({5, 1}));
  world::World& world = room.viewed.world;
  world.openDoors.add(world::Letter::A);
  world.warmth.addFlameAt(Cell{4, 1}.centre());
  room.viewed.view.cutTo(world);
  EXPECT_TRUE(isLit({7, 0}));
  EXPECT_TRUE(isLit({5, 1}));
}

TEST(Beam, OfTwoLampsThatFaceEachOtherIsOneBand) {
  const Art art;
  const auto middleOf = [&](std::string_view rows) {
    Viewed viewed(art, support::gridOf(rows), {.highContrast = true});
    const Pixel at = viewed.view.onScreen(Cell{5, 0}.centre());
    return viewed.picture().at(at.x, at.y);
  };
  EXPECT_NE(middleOf(">.........#\n.\nP"), palette::kInk);
  EXPECT_NE(middleOf(">.A.......<\n.\nP"), palette::kInk);
  EXPECT_EQ(middleOf(">.........<\n.\nP"), middleOf(">.........#\n.\nP"));
}

TEST(Shadow, HasATopExactlyWhereItBears) {
  MarkedRoom room("shadow_top", "............\n>.P.......#.\n############");
  room.viewed.play({}, 5);
  EXPECT_EQ(room.marked(), Rect{}) << "the player's own bears nobody";
  room.viewed.play({Key::Cast});
  room.viewed.world.player.feet = Cell{11, 1}.floor();
  room.viewed.view.cutTo(room.viewed.world);
  world::Echo& echo = room.echo();
  const Pixel left = pixelOf({echo.shadow.left, echo.top()});
  const Rect top = room.marked();
  // The echo's own top is drawn over the near end.
  EXPECT_THAT(top.x - left.x, testing::AllOf(testing::Ge(0), testing::Le(kTile / 2)));
  EXPECT_EQ(top.y, left.y);
  EXPECT_EQ(top.right(), 10 * kTile);

  echo.pose = {echo.pose.feet(), world::Facing::Right, world::State::Air, world::kFaintDepth};
  room.viewed.view.cutTo(room.viewed.world);
  EXPECT_EQ(room.marked(), Rect{});
}

TEST(Shadow, OfThePlayerShowsWhereTheBridgeWouldBe) {
  MarkedRoom room("shadow", "............\n.#.......P.<\n############");
  const Rect shadow = room.marked();
  EXPECT_EQ(shadow.x, 2 * kTile);
  EXPECT_EQ(shadow.y, pixelOf(world::Point{0, world::bodyAt(room.viewed.world.player.feet).top}).y);
  EXPECT_LE(shadow.right(), pixelOf(room.viewed.world.player.feet).x);
}

TEST(Mist, CoversWhatCountsAsMistAndStopsAtAWall) {
  const Art art;
  Viewed viewed(art, support::gridOf(R"(
    ....:::#....
    ....:::#....
    P.t.:t:#....
    ############)"),
                {.highContrast = true});
  const Image picture = viewed.picture();
  const auto isFoggy = [&](Cell cell, int x) {
    const Pixel at = viewed.view.onScreen(cell.corner()) + Pixel{x, kTile - 2};
    return luma(picture.at(at.x, at.y)) > 3 * luma(palette::kInk);
  };
  EXPECT_TRUE(isFoggy({5, 2}, 2));
  EXPECT_FALSE(isFoggy({2, 2}, 2));
  EXPECT_TRUE(isFoggy({6, 1}, kTile - 1));
  EXPECT_FALSE(isFoggy({8, 1}, 0));
}

TEST(Flame, ShrinksAsItBurnsInACircleThatDoesNot) {
  const Art art;
  const auto sizeOfBlaze = [&](int size) {
    return art.findSlot("blaze")->paint(6 * size).coveredBounds().height;
  };
  for (int size = 1; size < 6; ++size) EXPECT_GT(sizeOfBlaze(size), sizeOfBlaze(size - 1));

  MarkedRoom room("warmth", ".\n.\n.\n......P......f\n##############\n#\n#\n#");
  for (const world::Steps left : {world::kFlameSteps, 1, 0}) {
    room.viewed.world.player.flame = left;
    room.viewed.view.cutTo(room.viewed.world);
    const Pixel heart = pixelOf(world::centreOfBody(room.viewed.world.player.feet));
    const Rect circle = Rect{heart.x, heart.y, 0, 0}.grownBy(world::kWarmthReach / world::kUnitsPerPixel + 1);
    EXPECT_EQ(room.marked(), left > 0 ? circle : Rect{}) << left;
  }
}

TEST(Ice, LeavesAnOutlineWhereItHasMelted) {
  MarkedRoom room("ice_melted", "P...IIII.f\n##########");
  EXPECT_EQ(room.marked(), Rect{});
  room.viewed.world.warmth.addFlameAt(Cell{3, 0}.centre());
  room.viewed.view.cutTo(room.viewed.world);
  EXPECT_EQ(room.marked(), (Rect{4 * kTile, 0, 2 * kTile, kTile}));
}

TEST(Rift, IsOneRingThatIsShutUnlessItWouldTakeAnEcho) {
  MarkedRoom room("rift_shut", "........\n......O.\n......O.\n......O.\n#P....O.\n########");
  const Rect ring = Rect{6 * kTile, kTile, kTile, 4 * kTile}.grownBy(4);
  EXPECT_EQ(room.marked(), ring);
  room.viewed.play({Key::Cast});
  EXPECT_EQ(room.marked(), Rect{});
  room.echo().pose = room.echo().pose.movedTo(Cell{0, 4}.floor());
  room.viewed.view.cutTo(room.viewed.world);
  EXPECT_EQ(room.marked(), ring);
}

TEST(Rift, WakingNeitherSmearsTheSpiritNorLosesIt) {
  const Art art = artMarking({"spirit", "spirit_poses"});
  for (const int distance : {9, 60}) {
    world::TileGrid grid = flatMap(120);
    grid.set({30, 14}, Tile::Rift);
    Viewed viewed(art, grid, {.highContrast = true});
    viewed.world = world::makeWorldAt({{30 + distance, 14}});
    viewed.play({Key::Cast});
    viewed.world.player.feet = Cell{31, 14}.floor();
    viewed.view.cutTo(viewed.world);
    const Rect before = viewed.view.visible();
    while (!viewed.events.has(world::EventKind::Rift)) viewed.play({Key::Left});
    const Pixel feet = viewed.view.onScreen(viewed.world.player.feet);
    EXPECT_TRUE(kScreen.grownBy(-kTile).contains(feet)) << distance;
    EXPECT_LE(std::abs(markedPart(viewed.picture(.5F)).x + kTile / 2 - feet.x), kTile) << distance;
    if (distance < 15) {
      EXPECT_NEAR(viewed.view.visible().x, before.x, kTile) << "it pans to a place that was in view";
    }
  }
}

TEST(EchoLooks, EachSetOfCastTilesHasItsOwnNameAndCrest) {
  world::EchoKind both(Tile::Shrine);
  both.add(Tile::Hourglass);
  std::vector<std::string> names;
  std::vector<Image> shapes;
  for (const world::EchoKind kind :
       {{}, world::EchoKind(Tile::Shrine), world::EchoKind(Tile::Hourglass), both}) {
    const EchoLook& look = echoLooks()[echoLookOf(kind)];
    const Image shape = Image::painted(
        kTile, kTile, [&](int x, int y) { return look.crest.at(x, y).a > 0 ? kMarker : palette::kClear; });
    EXPECT_EQ(std::ranges::count(shapes, shape), 0) << look.name;
    shapes.push_back(shape);
    names.push_back(look.name);
  }
  EXPECT_THAT(names, ElementsAre("echo", "reflection", "reversal", "reflection_reversal"));
}

TEST(Moments, EveryEventShowsEitherWay) {
  const world::Level level = support::levelOf("P.aAGO\n######");
  world::World world = world::makeWorld(level);
  world.player.state = world::State::Dead;  // A living spirit sheds sparks of its own.
  world.echoes[0].path.length = 1;
  for (int kind = 0; kind <= static_cast<int>(world::EventKind::Rift); ++kind) {
    for (const bool on : {true, false}) {
      const world::Event event{static_cast<world::EventKind>(kind), world.player.feet, 0, on};
      if (event.kind == world::EventKind::Plate && !on) continue;
      world::Events events;
      events.add(event);
      EventEffects effects(level);
      effects.advance(world, events, false);
      EXPECT_GT(effects.particles().size(), 0U) << nameOf(event.kind) << on;
    }
  }
}

TEST(Moments, IceMeltsOnceThoughTheWorldIsShownAgain) {
  const world::Level level = support::levelOf("P.If\n####");
  world::World world = world::makeWorld(level);
  world.player.state = world::State::Dead;
  world.clock = 1;
  world.warmth.addFlameAt(Cell{1, 0}.centre());
  EventEffects effects(level);
  effects.advance(world, {}, true);
  const std::size_t drops = effects.particles().size();
  EXPECT_GT(drops, 0U);
  effects.advance(world, {}, true);
  EXPECT_EQ(effects.particles().size(), drops);
}

TEST(Reach, OfALampIsDashedBeyondWhatMayOpen) {
  const auto edge = [](int column) { return world::Point{column * world::kTileSize, world::kTileSize / 2}; };
  EXPECT_THAT(reachOf(support::levelOf(">.=.I..#."), Tile::LampRight).lines,
              ElementsAre(TileReach::Line{edge(1), edge(4)}, TileReach::Line{edge(4), edge(7), true}));
  EXPECT_THAT(reachOf(support::levelOf("..<"), Tile::LampLeft).lines,
              ElementsAre(TileReach::Line{edge(2), edge(0)}));
}

TEST(Reach, OfMistHoldsWhatStandsInIt) {
  EXPECT_THAT(reachOf(support::levelOf(":.\nMM"), Tile::Mist).cells, ElementsAre(Cell{0, 0}, Cell{0, 1}));
}

TEST(Reach, OfAHearthEndsWhereARunnersFlameGoesOut) {
  const world::Level level = support::levelOf("P....f...................\n#########################");
  world::World world = world::makeWorld(level);
  world::Events events;
  while (world.player.flame == 0) world::step(level, world, {Key::Right}, events);
  while (world.player.flame > 0) world::step(level, world, {Key::Right}, events);
  EXPECT_NEAR(reachOf(level, Tile::Hearth).lines.back().to.x, world.player.feet.x, world::kRunSpeed);
}

TEST(Reach, OfARiftIsWhatAReflectionReachesBehindWalls) {
  EXPECT_THAT(reachOf(support::levelOf("OP.M#.....#"), Tile::Rift).cells,
              testing::UnorderedElementsAre(Cell{0, 0}, Cell{5, 0}, Cell{6, 0}));
  EXPECT_THAT(reachOf(support::levelOf("OP.HA.....#"), Tile::Rift).cells, ElementsAre(Cell{0, 0}));
}

}  // namespace
}  // namespace echoes::gfx
