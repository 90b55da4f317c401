#include "gfx/timeline/timeline.hpp"

#include <gtest/gtest.h>

#include <utility>

#include "gfx/actors/trail.hpp"
#include "gfx/contrast.hpp"
#include "gfx/hud/time_panel.hpp"
#include "gfx/timeline/plate_countdowns.hpp"
#include "gfx/view/world_view.hpp"
#include "world/step.hpp"

namespace echoes::gfx {
namespace {

using world::Key;
using world::Letter;

/// A floor with these tiles on it, and a player who has stood for three seconds.
struct Corridor {
  explicit Corridor(std::string_view tiles) : level(gridOf(tiles)) { play({}, 180); }

  static world::TileGrid gridOf(std::string_view tiles) {
    world::TileGrid grid(30, 17);
    for (int column = 0; column < 30; ++column) grid.set({column, 12}, world::Tile::Stone);
    for (int column = 0; const char glyph : tiles)
      grid.set({column++, 11}, world::tileOfGlyph(glyph).value());
    return grid;
  }
  void play(world::Keys keys, int steps = 1) {
    for (int step = 0; step < steps; ++step) world::step(level, world, keys, events);
  }
  [[nodiscard]] world::EchoPath castNow() const {
    world::EchoPath path;
    world::traceEchoPath(level, world.recorder, world.player.feet, path);
    return path;
  }
  [[nodiscard]] std::vector<Ages> stretchesOf(std::string_view about) const {
    std::vector<Ages> found;
    for (const TimeMark& mark : timeMarks()) {
      if (mark.sign.about == about)
        forEachStretch(mark, level, world, castNow(), [&](Ages ages) { found.push_back(ages); });
    }
    return found;
  }
  [[nodiscard]] std::string badgesOf(world::EchoSlot slot) const {
    std::string all;
    for (const TimeBadge& badge : timeBadges()) {
      if (badge.holds(level, world, slot)) all += badge.sign.about;
    }
    return all;
  }
  [[nodiscard]] Image panel(const Art& art) const {
    Canvas canvas;
    canvas.clear({});
    drawTimePanel(canvas, art, level, world);
    return canvas.read();
  }

  world::Level level;
  world::World world = world::makeWorld(level);
  world::Events events;
};

/// Where the runes of a plate's colour lie among these rows of a picture.
Rect runesOf(const Image& picture, Letter plate, int top, int bottom) {
  return Image::painted(picture.width(), bottom,
                        [&](int x, int y) {
                          const bool shows = y >= top && picture.at(x, y) == palette::of(plate)[3];
                          return shows ? palette::kWhite : palette::kClear;
                        })
      .coveredBounds();
}

TEST(Timeline, CountsDownToTheStepOnWhichEachPlateIsPressed) {
  Corridor corridor(".P..b..c");
  corridor.play({Key::Right}, 55);
  corridor.play({}, 20);
  corridor.play({Key::Left}, 60);
  corridor.play({Key::Cast});
  const std::vector<ComingPress> presses = comingPresses(corridor.level, corridor.world);
  ASSERT_EQ(presses.size(), 3U);
  EXPECT_EQ(presses[1].floor, (world::Cell{7, 11}.floor()));
  world::Steps played = 0;
  for (std::size_t index = 0; const Letter plate : {Letter::B, Letter::C, Letter::B}) {
    const ComingPress& press = presses[index++];
    EXPECT_EQ(press.mark->plate, plate);
    corridor.play({}, press.in - 1 - std::exchange(played, press.in));
    EXPECT_FALSE(corridor.world.echoes[0].plates.has(plate));
    corridor.play({});
    EXPECT_TRUE(corridor.world.echoes[0].plates.has(plate));
  }
  EXPECT_TRUE(comingPresses(corridor.level, corridor.world).empty());
}

TEST(Timeline, AnEchosPlatesSlideToThePlayheadAndItsHoldEndsWithItsLife) {
  const Art art;
  Corridor corridor(".P....b");
  corridor.play({Key::Right}, 46);
  corridor.play({Key::Cast});
  const auto plate = [&] { return runesOf(corridor.panel(art), Letter::B, 28, kTimePanel.height); };
  const Rect before = plate();
  const world::Steps left =
      corridor.world.echoes[0].life - comingPresses(corridor.level, corridor.world)[0].in;
  EXPECT_NEAR(before.width, Timeline::widthOf(left), 2);
  corridor.play({}, 60);
  EXPECT_EQ(plate(), before.movedBy({-Timeline::kPixelsPerSecond, 0}));
}

TEST(Timeline, TheRecordingShowsWhatACastWouldReallyPress) {
  const Art art;
  const auto recordingOf = [&](std::string_view tiles) {
    Corridor corridor(tiles);
    corridor.play({Key::Right}, 70);
    const Image panel = corridor.panel(art);
    return std::pair(runesOf(panel, Letter::B, 0, 18), runesOf(panel, Letter::C, 0, 18));
  };
  const auto [green, blue] = recordingOf(".P.b..c");
  EXPECT_LT(green.x, blue.x);
  const auto [greenReversed, blueReversed] = recordingOf(".P.b..c...H");
  EXPECT_GT(greenReversed.x, blueReversed.x);
  const auto [greenReflected, blueReflected] = recordingOf(".P.b......M......c");
  EXPECT_TRUE(greenReflected.empty());
  EXPECT_EQ(blueReflected.x, green.x);
  const auto [greenVeiled, blueVeiled] = recordingOf(".P.b.~c");
  EXPECT_EQ(greenVeiled.x, green.x);
  EXPECT_TRUE(blueVeiled.empty());
}

TEST(Timeline, MarksJumpsAndRides) {
  Corridor corridor(".P");
  corridor.play({Key::Cast});
  corridor.play({Key::Jump}, 60);
  const std::vector<Ages> jumps = corridor.stretchesOf("a jump");
  const std::vector<Ages> rides = corridor.stretchesOf("a ride");
  ASSERT_EQ(jumps.size(), 1U);
  ASSERT_EQ(rides.size(), 1U);
  EXPECT_EQ(jumps[0].from, 120);
  EXPECT_GT(rides[0].from, jumps[0].to);
}

TEST(Timeline, MarksFlameShadowMistAndRift) {
  Corridor lit(".P.f");
  lit.play({Key::Right}, 30);
  ASSERT_EQ(lit.stretchesOf("a flame").size(), 1U);
  EXPECT_NEAR(lit.stretchesOf("a flame")[0].from, 165, 3);

  EXPECT_EQ(Corridor(">P").stretchesOf("a shadow thrown"), (std::vector{Ages{0, 420}}));
  EXPECT_TRUE(Corridor("<P").stretchesOf("a shadow thrown").empty());

  Corridor misty(".P.::");
  misty.play({Key::Right}, 25);
  EXPECT_EQ(misty.badgesOf(world::kNoEcho), "nothing is recorded");
  misty.play({Key::Right}, 25);
  EXPECT_EQ(misty.badgesOf(world::kNoEcho), "");
  EXPECT_EQ(misty.stretchesOf("a cut").size(), 1U);

  Corridor rifted(".P.....O");
  for (const world::Keys keys : {world::Keys{Key::Cast}, {}, {Key::Cast}}) rifted.play(keys);
  EXPECT_EQ(rifted.badgesOf(0), "a rift would take this echo");
  EXPECT_EQ(rifted.badgesOf(1), "");
}

TEST(Timeline, IsOneQuietBarUntilThereIsSomethingToTime) {
  const Art art;
  Corridor corridor(".P");
  const Image still = corridor.panel(art);
  EXPECT_FALSE(showsTiming(corridor.level, corridor.world));
  const auto drawn = [](const Image& picture) {
    return Image::painted(
               picture.width(), picture.height(),
               [&](int x, int y) { return luma(picture.at(x, y)) > 0 ? palette::kWhite : Colour{}; })
        .coveredBounds();
  };
  EXPECT_LT(drawn(still).bottom(), 20);
  for (const world::Keys keys : {world::Keys{Key::Cast}, {}, {Key::Cast}}) corridor.play(keys);
  EXPECT_TRUE(showsTiming(corridor.level, corridor.world));
  const Rect full = drawn(corridor.panel(art));
  EXPECT_GT(full.bottom(), 50);
  EXPECT_EQ(full.clippedTo(kTimePanel), full);
}

TEST(Trail, AWaitIsARingThatGrows) {
  const Art art;
  const Corridor corridor(".P");
  const auto widthAfter = [&](std::size_t steps) {
    Canvas canvas;
    canvas.clear({});
    const std::vector poses(steps, corridor.world.player.pose());
    drawTrail({canvas, art, kScreen}, corridor.level, corridor.world, poses,
              {TrailMark::Step, palette::kWhite});
    const Image picture = canvas.read();
    return std::ranges::count(picture.pixels(), palette::kWhite);
  };
  EXPECT_EQ(widthAfter(5), 0);
  EXPECT_GT(widthAfter(20), 0);
  EXPECT_GT(widthAfter(70), widthAfter(20));
  EXPECT_GT(widthAfter(180), widthAfter(70));
}

TEST(Trail, ItAndWhereAnEchoWillStopStandOutOnEveryBackdrop) {
  const Art art;
  Corridor corridor(".P");
  corridor.play({Key::Right}, 40);
  corridor.play({Key::Right, Key::Jump}, 50);
  corridor.play({Key::Cast});
  corridor.play({Key::Right, Key::Jump}, 100);
  const world::EchoPath path = corridor.castNow();
  for (const Theme theme : base::kThemes) {
    const auto picture = [&](bool guides) {
      WorldView view(art, corridor.level, theme, corridor.world);
      view.setOptions({.guides = guides});
      Canvas canvas;
      view.drawWhole(canvas);
      return canvas.read();
    };
    const Image without = picture(false);
    const Image with = picture(true);
    EXPECT_GE(contrastAround(without, with, heartOf(corridor.world.echoes[0].path.last()), 5),
              kLegibleContrast);
    for (int age = 30; age < 160; ++age) {
      if (strideAt(path.at(age - 1), path.at(age)))
        EXPECT_GE(contrastAround(without, with, heartOf(path.at(age)), 6), kLegibleContrast) << age;
    }
  }
}

TEST(Timeline, SecondsAreRoundedUp) {
  EXPECT_EQ(secondsText(0), "0.0s");
  EXPECT_EQ(secondsText(1), "0.1s");
  EXPECT_EQ(secondsText(90), "1.5s");
}

}  // namespace
}  // namespace echoes::gfx
