#include <gtest/gtest.h>

#include <cmath>
#include <deque>
#include <set>
#include <utility>

#include "gfx/actors/actor_animator.hpp"
#include "gfx/hud/time_panel.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "gfx/timeline/timeline.hpp"
#include "gfx/view/still_map_view.hpp"
#include "gfx/view/world_view.hpp"
#include "viewed.hpp"

namespace echoes::gfx {
namespace {

using world::Key;

TEST(Slots, HaveTheirOwnNamesAndPaintAtTheirSize) {
  std::set<std::string> names;
  for (const Slot& slot : allSlots()) {
    EXPECT_TRUE(names.insert(slot.name).second) << slot.name;
    if (slot.width > 128) continue;
    for (int frame = 0; frame < slot.frames; ++frame) {
      EXPECT_EQ(slot.paint(frame).bounds(), (Rect{0, 0, slot.width, slot.height})) << slot.name;
    }
  }
}

TEST(Slots, EveryTileHasAPictureOfItsOwn) {
  const Art art;
  std::vector<Image> pictures;
  for (const world::TileInfo& info : world::kTileRegistry) {
    const Image picture = pictureOfTile(art, info.tile, Theme::Cistern);
    EXPECT_EQ(picture.coveredBounds().empty(), info.tile == world::Tile::Empty) << info.glyph;
    EXPECT_EQ(std::ranges::count(pictures, picture), 0) << info.glyph;
    pictures.push_back(picture);
  }
}

TEST(Slots, WhatColourTellsShapeTellsToo) {
  const Art art;
  std::vector<std::string> names{"echo_flame", "reflection_shard"};
  names.insert(names.end(), {"seal_a", "seal_b", "seal_c", "seal_d"});
  for (const std::string& one : names) {
    for (const std::string& other : names) {
      const Image a = art.findSlot(one)->paint(0);
      const Image b = art.findSlot(other)->paint(0);
      int differing = 0;
      for (int at = 0; at < kTile * kTile; ++at) {
        differing += (a.at(at % kTile, at / kTile).a > 0) != (b.at(at % kTile, at / kTile).a > 0) ? 1 : 0;
      }
      EXPECT_EQ(differing >= 16, one != other) << one << " and " << other;
    }
  }
}

TEST(WorldView, DrawsAnOverrideExactlyOnItsTile) {
  for (const auto& [slot, tile] :
       {std::pair{"spike", world::Tile::Spikes}, std::pair{"ledge", world::Tile::Ledge},
        std::pair{"crumble", world::Tile::Crumble}, std::pair{"door_b", world::Tile::DoorB}}) {
    const Art art = artMarking({slot});
    world::TileGrid grid = flatMap(30);
    grid.set({20, 9}, tile);
    Viewed viewed(art, grid, {.highContrast = true});
    const Image picture = viewed.picture();
    EXPECT_EQ(markedPart(picture).movedBy(viewed.view.visible().corner()), rectOf(world::Cell{20, 9}))
        << slot;
  }
}

TEST(WorldView, StoneIsTiledAsSoonAsItIsOverridden) {
  Art art;
  Viewed viewed(art, flatMap(30));
  EXPECT_TRUE(markedPart(viewed.picture()).empty());
  art.setOverrides({{"stone", Image(kTile, kTile, kMarker)}});
  const Rect stone = markedPart(viewed.picture()).movedBy(viewed.view.visible().corner());
  EXPECT_EQ(stone.y, 15 * kTile);
  EXPECT_EQ(stone.height, kTile);
}

TEST(WorldView, DrawsBetweenStepsButSnapsOnARespawn) {
  const Art art = artMarking({"spirit"});
  Viewed viewed(art, flatMap(30), {.highContrast = true});
  const Rect atStart = markedPart(viewed.picture());
  viewed.play({Key::Right}, 30);
  EXPECT_LT(markedPart(viewed.picture(0)).x, markedPart(viewed.picture(1)).x);
  viewed.world = world::respawned(viewed.world);
  viewed.view.advance(viewed.world);
  const Rect reborn = markedPart(viewed.picture(.5F));
  EXPECT_FALSE(reborn.empty());
  EXPECT_EQ(reborn.clippedTo(atStart), reborn);
}

TEST(WorldView, AnEchoHasATopWhereRidersStandUnlessItIsTooFaint) {
  const Art art = artMarking({"echo_top"});
  Viewed viewed(art, flatMap(30), {.highContrast = true});
  viewed.play({Key::Right}, 40);
  viewed.play({Key::Cast});
  world::Echo& echo = viewed.world.echoes[viewed.world.newestEcho];
  const Pixel top = viewed.view.onScreen({echo.pose.feet().x - world::kEchoTopWidth / 2, echo.top()});
  EXPECT_EQ(markedPart(viewed.picture()), (Rect{top.x, top.y - 1, kTile, 4}));
  echo.pose = {echo.pose.feet(), world::Facing::Right, world::State::Air, world::kFaintDepth};
  viewed.view.cutTo(viewed.world);
  EXPECT_TRUE(markedPart(viewed.picture()).empty());
}

TEST(WorldView, ThePreviewEndsWhereAReflectionStopsAtAVeil) {
  const Art art = artMarking({"preview"});
  world::TileGrid grid = flatMap(30);
  grid.set({8, 14}, world::Tile::Shrine);
  grid.set({11, 14}, world::Tile::Veil);
  Viewed viewed(art, grid, {.highContrast = true});
  viewed.play({Key::Right}, 50);
  const Rect previews = markedPart(viewed.picture());
  viewed.play({Key::Cast});
  const world::EchoPath& path = viewed.world.echoes[viewed.world.newestEcho].path;
  ASSERT_TRUE(!path.kind.plain() && path.veiled);
  EXPECT_EQ(previews.x + kTile / 2, viewed.view.onScreen(path.last().feet()).x);
  EXPECT_EQ(previews.right() - kTile / 2, viewed.view.onScreen(path.poses.front().feet()).x);
}

TEST(WorldView, ShakesOnADeathUnlessAskedNotTo) {
  const Art art = artMarking({"spike"});
  world::TileGrid grid = flatMap(30);
  grid.set({3, 14}, world::Tile::Spikes);
  grid.set({20, 5}, world::Tile::Spikes);
  for (const bool shake : {true, false}) {
    Viewed viewed(art, grid, {.shake = shake, .highContrast = true});
    const Rect still = markedPart(viewed.picture());
    while (!viewed.world.over()) viewed.play({Key::Right});
    EXPECT_EQ(
        markedPart(viewed.picture()).y != still.y || markedPart(viewed.picture()).right() != still.right(),
        shake);
  }
}

TEST(ActorAnimator, EasesTheLiftOfACatch) {
  world::World world = world::makeWorldAt({{3, 9}});
  world.player.state = world::State::Air;
  ActorAnimator animator(world);
  world.player.feet.y -= world::kCatchReach;
  world.player.carrier = 0;
  world.player.state = world::State::Ground;
  for (int step = 0; step < 10; ++step) {
    animator.advance(world, {});
    EXPECT_LE(animator.spiritFeet(0).y - animator.spiritFeet(1).y, 6);
  }
  EXPECT_EQ(animator.spiritFeet(1), vecOf(world.player.feet));
}

TEST(StillMapView, BakesOnlyWhatIsSeenOrChanged) {
  const Art art;
  Canvas canvas;
  world::TileGrid grid(world::TileGrid::kMaxSide, world::TileGrid::kMaxSide, world::Tile::Stone);
  StillMapView view(art, grid, Theme::Mossgate);
  const Rect region = kScreen.movedBy({3840, 3840});
  view.draw(canvas, region, kScreen);
  const Image before = canvas.read();
  const int baked = view.chunksBaked();
  EXPECT_LE(baked * StoneChunks::kWidth * StoneChunks::kHeight, 2 * kScreen.width * kScreen.height);

  grid.set({255, 248}, world::Tile::Empty);
  view.setGrid(grid);
  view.draw(canvas, region, kScreen);
  EXPECT_LE(view.chunksBaked() - baked, baked / 2);
  Image stroked = canvas.read();
  Image fresh = pictureOfMap(art, grid, Theme::Mossgate, region, kScreen.width, kScreen.height);
  EXPECT_FALSE(stroked == before);
  // The backdrop, seen through the hole, is placed when a view is made.
  for (Image* image : {&stroked, &fresh}) image->fill(rectOf(world::Cell{15, 8}).grownBy(4), palette::kBlack);
  EXPECT_TRUE(stroked == fresh);
}

TEST(StillMapView, DrawsAnyGridAtAnyZoom) {
  const Art art;
  for (const world::TileGrid& grid :
       {world::TileGrid(), world::TileGrid(2, 1, world::Tile::DoorA), flatMap(512, 512)}) {
    for (const Rect region : {Rect{-20, -20, 60, 40}, Rect{-100, -100, 9000, 9000}}) {
      EXPECT_EQ(pictureOfMap(art, grid, Theme::FirstLight, region, 90, 60).coveredBounds(),
                (Rect{0, 0, 90, 60}));
    }
  }
}

TEST(Hud, TheMemoryBarFillsOverThreeSeconds) {
  Art art;
  const Slot& bar = *art.findSlot("hud_memory");
  Image sheet(2 * bar.width, bar.height);
  sheet.fill({bar.width, 0, bar.width, bar.height}, kMarker);
  art.setOverrides({{bar.name, sheet}});
  Viewed viewed(art, flatMap(30));
  viewed.play({}, 89);
  drawTimePanel(viewed.canvas, art, viewed.level, viewed.world);
  EXPECT_NEAR(markedPart(viewed.canvas.read()).width, 1.5 * Timeline::kPixelsPerSecond + 2, 1)
      << "with its left edge";
}

TEST(WorldView, AFrameIsTheSameWhetherOrNotEarlierOnesWereDrawn) {
  const Art art;
  world::TileGrid grid = flatMap(90, 30);
  grid.set({20, 27}, world::Tile::Shrine);
  Viewed watched(art, grid);
  Viewed unseen(art, grid);
  for (int step = 1; step <= 420; ++step) {
    const world::Keys keys =
        step % 70 == 0 ? world::Keys{Key::Right, Key::Cast, Key::Jump} : world::Keys{Key::Right};
    watched.play(keys);
    unseen.play(keys);
    if (step % 7 == 0) watched.view.draw(watched.canvas, toFloat(step % 5) / 4);
    if (step % 140 == 0) EXPECT_TRUE(watched.picture(.4F) == unseen.picture(.4F)) << step;
  }
  EXPECT_TRUE(kScreen.contains(unseen.view.onScreen(unseen.world.player.feet)));
  EXPECT_GT(unseen.view.visible().x, kScreen.width / 2);
}

/// A flash is a swing of a tenth of full luminance and back. It watches one pixel in 36.
class FlashMeter {
 public:
  void watch(const Image& frame) {
    int flashing = 0;
    for (int index = 0; index < kColumns * kRows; ++index) {
      const float luminance = std::pow(
          toFloat(luma(frame.at(index % kColumns * 6 + index / kColumns % 6, index / kColumns * 6))) / 255,
          2.2F);
      Spot& spot = spots_[index];
      const float swing = frames_ == 0 ? 0 : luminance - spot.extreme;
      if (std::abs(swing) >= .1F && swing * spot.way <= 0) {
        spot.way = std::copysign(1.F, swing);
        spot.turns.push_back(frames_);
      }
      if (frames_ == 0 || swing * spot.way > 0) spot.extreme = luminance;
      while (!spot.turns.empty() && spot.turns.front() <= frames_ - world::kStepsPerSecond)
        spot.turns.pop_front();
      flashing += spot.turns.size() > 6 ? 1 : 0;
    }
    ++frames_;
    worst_ = std::max(worst_, toFloat(flashing) / (kColumns * kRows));
  }
  /// The largest share of the screen that has flashed more than three times in a second.
  [[nodiscard]] float worst() const { return worst_; }

 private:
  static constexpr int kColumns = 80;
  static constexpr int kRows = 45;
  struct Spot {
    float extreme = 0;
    float way = 0;
    std::deque<int> turns;
  };
  std::vector<Spot> spots_ = std::vector<Spot>(kColumns * kRows);
  int frames_ = 0;
  float worst_ = 0;
};

TEST(Flashes, TheMeterSeesFourASecondButNotThree) {
  for (const int period : {14, 20}) {
    FlashMeter meter;
    for (int frame = 0; frame < 70; ++frame)
      meter.watch(Image(480, 270, rgb(frame % period < period / 2 ? 0x909090 : 0)));
    EXPECT_EQ(meter.worst(), period == 14 ? 1 : 0);
  }
}

TEST(Flashes, StayUnderATenthOfTheScreenWhateverIsMashed) {
  const Art art;
  world::TileGrid grid = flatMap(30);
  for (int index = 0; index < 30 * 11; ++index) grid.set({index % 30, index / 30}, world::Tile::DoorB);
  grid.set({3, 14}, world::Tile::PlateB);
  Viewed viewed(art, grid);
  FlashMeter meter;
  const world::Point floor = viewed.world.player.feet;
  for (int step = 0; step < 150; ++step) {
    // On and off the plate five times a second, and later casting and rewinding as fast.
    const bool on = step % 12 < 6;
    viewed.world.player.feet = {floor.x + (on ? world::kTileSize : 0), floor.y};
    viewed.view.setOptions({.rewinding = step > 70 && on});
    viewed.play(step > 70 && step % 6 == 0 ? world::Keys{Key::Cast} : world::Keys{});
    meter.watch(viewed.picture());
  }
  EXPECT_LT(meter.worst(), .1F);
}

TEST(Flashes, BeamsBehindADoorThatIsMashedDoNotFlash) {
  const Art art;
  world::TileGrid grid = flatMap(30);
  for (int row = 0; row < 13; ++row) {
    grid.set({0, row}, world::Tile::LampRight);
    grid.set({1, row}, world::Tile::DoorB);
  }
  grid.set({3, 14}, world::Tile::PlateB);
  Viewed viewed(art, grid);
  FlashMeter meter;
  const world::Point floor = viewed.world.player.feet;
  for (int step = 0; step < 70; ++step) {
    viewed.world.player.feet = {floor.x + (step % 12 < 6 ? world::kTileSize : 0), floor.y};
    viewed.play({});
    meter.watch(viewed.picture());
  }
  EXPECT_LT(meter.worst(), .1F);
}

}  // namespace
}  // namespace echoes::gfx
