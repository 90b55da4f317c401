#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "gfx/actors/actor_animator.hpp"
#include "world/step.hpp"

namespace echoes::gfx {
namespace {

using testing::Contains;
using testing::Each;
using testing::IsSupersetOf;
using testing::Lt;
using world::Key;

/// Each frame is one flat colour that tells its stance: the spirit's in red, and an echo's in green.
Image sheetOfStances(int first, int count, bool echo) {
  return Image::painted(count * kTile, kTile, [&](int x, int y) {
    const auto value = static_cast<std::uint32_t>(1 + first + x / kTile) * 8;
    // They are in different rows, so that neither hides the other.
    if (echo) return y == 8 ? rgb(value << 8U) : Colour{};
    return y == 13 ? rgb(value << 16U) : Colour{};
  });
}

/// Plays on a floor, and reads from what is drawn which stances the spirit and its echo have.
class Poses : public testing::Test {
 protected:
  static world::TileGrid floorWith(world::Tile tile) {
    world::TileGrid grid(15, 6);
    for (int column = 0; column < 15; ++column) grid.set({column, 5}, world::Tile::Stone);
    grid.set({2, 4}, world::Tile::Start);
    grid.set({10, 4}, tile);
    return grid;
  }

  void paintOver(bool withPoses) {
    SpriteOverrides sheets;
    for (const Slot& slot : figureSlots()) sheets[slot.name] = Image(slot.width, slot.height);
    std::vector<std::string> bodies{"spirit"};
    for (const EchoLook& look : echoLooks()) bodies.push_back(look.name);
    for (const std::string& body : bodies) {
      sheets[body] = sheetOfStances(0, kBasicStances, body != "spirit");
      sheets[posesSlotOf(body)] = sheetOfStances(kBasicStances, kStances - kBasicStances, body != "spirit");
      if (!withPoses) sheets.erase(posesSlotOf(body));
    }
    art.setOverrides(std::move(sheets));
  }

  void play(world::Keys keys, int steps = 1) {
    for (int step = 0; step < steps; ++step) {
      world::step(level, world, keys, events);
      animator.advance(world, events);
      canvas.clear(palette::kBlack);
      animator.draw({canvas, art, canvas.bounds()}, world, 1, false);
      const Image picture = canvas.read();
      const auto stanceAt = [&](world::Point feet, int row, std::uint8_t Colour::* channel) {
        const Colour colour = picture.at(pixelOf(feet).x, pixelOf(feet).y - (kTile - 1) + row);
        EXPECT_EQ(colour.b, 0) << "a built-in sheet shows";
        const auto stance = static_cast<Stance>(colour.*channel / 8 - 1);
        return stance == Stance::Blink ? Stance::Stand : stance;
      };
      spirit.push_back(stanceAt(world.player.feet, 13, &Colour::r));
      if (const world::Echo& newest = world.echoes[world.newestEcho]; newest.alive())
        echo.push_back(stanceAt(newest.pose.feet(), 8, &Colour::g));
    }
  }

  /// Three seconds with a wait, a cast, a run and a jump. It ends in the tenth column.
  std::vector<Stance> perform() {
    play({}, 100);
    spirit.clear();
    play({}, 60);
    play({Key::Cast});
    play({}, 39);
    play({Key::Right}, 40);
    play({Key::Right, Key::Jump}, 10);
    play({Key::Right}, 20);
    play({}, 10);
    echo.clear();
    return spirit;
  }

  Art art;
  world::Level level{floorWith(world::Tile::Empty)};
  world::World world = world::makeWorld(level);
  world::Events events;
  ActorAnimator animator{world};
  Canvas canvas{15 * kTile, 6 * kTile};
  std::vector<Stance> spirit;
  std::vector<Stance> echo;
};

TEST_F(Poses, AnEchoShowsTheStancesThatTheSpiritHad) {
  paintOver(true);
  const std::vector<Stance> had = perform();
  EXPECT_THAT(had,
              IsSupersetOf({Stance::FootUp, Stance::Flare, Stance::Release, Stance::StepA, Stance::Fall}));
  for (int frame = 0; frame < kRunFrames; ++frame) EXPECT_THAT(had, Contains(runStance(frame)));
  play({Key::Cast}, world::kRecordingSteps);
  EXPECT_EQ(echo, had);
}

TEST_F(Poses, AReversedEchoShowsThemBackwards) {
  paintOver(true);
  level = world::Level(floorWith(world::Tile::Hourglass));
  std::vector<Stance> had = perform();
  play({Key::Cast}, world::kRecordingSteps);
  std::ranges::reverse(had);
  EXPECT_EQ(echo, had);
}

TEST_F(Poses, AnEchoStillRunsAndJumpsAfterACutInTime) {
  paintOver(true);
  const std::vector<Stance> had = perform();
  play({Key::Cast});
  animator = ActorAnimator(world);
  play({}, world::kRecordingSteps - 1);
  EXPECT_EQ(std::vector(echo.begin() + 100, echo.end()), std::vector(had.begin() + 100, had.end()));
}

TEST_F(Poses, ARiderBalancesAndOneWhoWaitsSitsAndDozes) {
  paintOver(true);
  play({}, 700);
  EXPECT_EQ(spirit[world::kRecordingSteps - 1], Stance::Sit);
  EXPECT_EQ(spirit.back(), Stance::Nod);
  play({Key::Cast});
  play({Key::Jump}, 70);
  ASSERT_TRUE(world.player.riding());
  EXPECT_THAT(spirit, IsSupersetOf({Stance::Ride, Stance::RideBack, Stance::RideForward}));
}

TEST_F(Poses, APlayerWhoPaintedOnlyTheBasicSheetsSeesNothingElse) {
  paintOver(false);
  const std::vector<Stance> had = perform();
  play({Key::Cast}, world::kRecordingSteps);
  EXPECT_THAT(spirit, Each(Lt(Stance::Run)));
  EXPECT_THAT(had, IsSupersetOf({Stance::StepA, Stance::StepB, Stance::Rise, Stance::Fall, Stance::Stretch,
                                 Stance::Squash}));
  EXPECT_EQ(echo, had);
}

TEST_F(Poses, AReversedEchoWearsTheEchoOfAPlayerWhoPaintedOnlyTheFirstThreeBodies) {
  SpriteOverrides sheets{{"reversal_shard", Image(kTile, 12)}};
  for (const char* body : {"spirit", "echo", "reflection"}) sheets[body] = Image(kTile, kTile, rgb(0x00ff00));
  art.setOverrides(std::move(sheets));
  canvas.clear(palette::kBlack);
  drawEcho({canvas, art, canvas.bounds()},
           {{.feet = {20, 20}, .stance = Stance::Flare}, world::EchoKind(world::Tile::Hourglass), false});
  const Image picture = canvas.read();
  EXPECT_EQ(std::ranges::count_if(picture.pixels(), [](Colour colour) { return colour.g > 0; }),
            kTile * kTile);
  EXPECT_EQ(std::ranges::count_if(picture.pixels(), [](Colour colour) { return colour.b > 0; }), 0);
}

TEST_F(Poses, NobodyIsSeenOnTheWayThroughACut) {
  const auto placeAt = [&](int column) { return world::Cell{column, 4}.floor(); };
  world.recorder.record(world.player.pose().movedTo(placeAt(5)).withCut(true));
  world::step(level, world, {Key::Cast}, events);
  animator.advance(world, events);
  world::step(level, world, {}, events);
  world.player.feet = placeAt(4);
  animator.advance(world, events);
  EXPECT_EQ(animator.echoFeet(world.newestEcho, 0), vecOf(placeAt(5)));
  EXPECT_EQ(animator.spiritFeet(0), vecOf(placeAt(4)));
}

TEST(Stances, EachHasItsOwnPictureWithTheFlameOnItsCap) {
  std::set<std::string> texts;
  for (int index = 0; index < kStances; ++index) {
    const StanceShape& shape = shapeOf(static_cast<Stance>(index));
    EXPECT_TRUE(texts.insert(shape.text).second) << index;
    EXPECT_EQ(std::ranges::count(shape.text, ' ') + 1, shape.height) << index;
    const int width = static_cast<int>(shape.text.find(' '));
    EXPECT_EQ(static_cast<int>(shape.text.find("dd")) + 1 - width / 2, shape.ahead) << index;
    EXPECT_EQ(shape.basic == static_cast<Stance>(index), index < kBasicStances) << index;
    EXPECT_LT(shape.basic, Stance::Run) << index;
  }
}

}  // namespace
}  // namespace echoes::gfx
