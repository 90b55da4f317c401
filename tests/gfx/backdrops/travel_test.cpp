#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "content/level/campaign.hpp"
#include "content/level/room_frames.hpp"
#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/cutscenes/cutscene.hpp"
#include "gfx/view/viewed.hpp"

namespace echoes::gfx {
namespace {

using world::Tile;

std::ptrdiff_t plainestLandmark(const Itinerary& itinerary, Rect view) {
  const Itinerary::Shares shares = itinerary.sharesIn(view);
  return std::ranges::max_element(shares) - shares.begin();
}

Image backdropAcross(const Art& art, Theme theme, const world::TileGrid& grid, int x) {
  Canvas canvas;
  Backdrop(art, theme, grid).draw(canvas, kScreen.movedBy({x, 0}), 0);
  return canvas.read();
}

TEST(Travel, EachRoomOfALongOrATallMapHasAnotherLandmark) {
  for (const Pixel way : {Pixel{30, 0}, Pixel{0, 17}}) {
    world::TileGrid grid(30 + 3 * way.x, 17 + 3 * way.y);
    for (int room = 1; room < 4; ++room) grid.set({room * way.x, room * way.y}, Tile::Waystone);
    std::set<std::ptrdiff_t> seen;
    for (int room = 0; room < 4; ++room) {
      const Rect view = kScreen.movedBy({room * way.x * kTile, room * way.y * kTile});
      EXPECT_EQ(std::ranges::max(Itinerary(grid).sharesIn(view)), 1) << room;
      seen.insert(plainestLandmark(Itinerary(grid), view));
    }
    EXPECT_EQ(seen.size(), 4);
  }
}

TEST(Travel, LandmarksChangeByDegreesHoweverTheWaystonesLie) {
  for (const int pitch : {1, 3, 7, 20, 200}) {
    world::TileGrid grid = flatMap(160);
    for (int column = pitch; column < grid.columns(); column += pitch) grid.set({column, 14}, Tile::Waystone);
    const Itinerary itinerary(grid);
    EXPECT_GE(itinerary.stages(), 4) << pitch;
    float steepest = 0;
    for (int x = 0; x < rectOf(grid).width - kScreen.width; ++x) {
      const Itinerary::Shares here = itinerary.sharesIn(kScreen.movedBy({x, 0}));
      const Itinerary::Shares next = itinerary.sharesIn(kScreen.movedBy({x + 1, 0}));
      for (std::size_t i = 0; i < here.size(); ++i)
        steepest = std::max(steepest, std::abs(here[i] - next[i]));
    }
    EXPECT_LT(steepest, .04F) << pitch;
  }
}

TEST(Travel, PaintingATileLeavesTheLandmarksAsTheyWere) {
  const world::TileGrid plain = flatMap(70);
  for (const world::TileInfo& info : world::kTileRegistry) {
    if (info.tile == Tile::Start || info.tile == Tile::Waystone) continue;
    world::TileGrid painted = plain;
    for (const world::Cell cell : {world::Cell{5, 0}, {40, 14}}) painted.set(cell, info.tile);
    for (int x = 0; x <= 640; x += 32) {
      const Rect view = kScreen.movedBy({x, 0});
      EXPECT_EQ(Itinerary(painted).sharesIn(view), Itinerary(plain).sharesIn(view)) << info.glyph;
    }
  }
}

TEST(Travel, NoLandmarkHangsBehindMostRoomsOfAnAct) {
  const content::Pack campaign = content::loadCampaign();
  std::map<int, std::array<int, Itinerary::kLandmarks>> roomsOfActs;
  for (const content::PackLevel& level : campaign.levels) {
    for (const content::RoomFrame& room : framesOf(*level.file, roomsOf(*level.file))) {
      const Rect view = kScreen.movedBy(pixelOf({room.view.left, room.view.top}));
      ++roomsOfActs[level.act][plainestLandmark(Itinerary(level.file->grid), view)];
    }
  }
  ASSERT_GE(roomsOfActs.size(), 5);
  for (const auto& [act, rooms] : roomsOfActs) {
    const int all = std::accumulate(rooms.begin(), rooms.end(), 0);
    EXPECT_LE(std::ranges::max(rooms), (all + 1) * 3 / 5) << campaign.acts[act].title;
  }
}

TEST(Travel, EveryThemeHasFourLandmarksOfItsOwn) {
  std::vector<Image> seen;
  for (const Theme theme : base::kThemes) {
    for (const design::Vista& vista : *design::designOf(theme).vistas) {
      const Image picture = design::paintVista(theme, vista);
      const auto solid = std::ranges::count(picture.pixels(), 255, &Colour::a);
      EXPECT_GT(solid, 5000) << vista.name;
      EXPECT_EQ(std::ranges::count(seen, picture), 0) << vista.name;
      seen.push_back(picture);
    }
  }
}

/// The layers in front of the Cistern's far one, made clear.
SpriteOverrides clearForeground(const Art& art) {
  SpriteOverrides overrides;
  for (const char* part : {"middle", "near", "mist", "hangings", "weather"}) {
    const Slot* slot = art.findSlot(design::slotName(Theme::Cistern, part));
    overrides[slot->name] = Image(slot->width, slot->height);
  }
  return overrides;
}

TEST(Travel, APlayersOwnFarLayerIsAllThatShowsAllTheWay) {
  Art art;
  SpriteOverrides overrides = clearForeground(art);
  overrides["cistern_far"] = Image(design::kFar.width, design::kFar.height, rgb(0x123456));
  art.setOverrides(overrides);
  const Image own(kScreen.width, kScreen.height, rgb(0x123456));
  for (int x = 0; x < 2000; x += 210)
    EXPECT_TRUE(backdropAcross(art, Theme::Cistern, flatMap(160), x) == own) << x;

  const Slot* falls = art.findSlot("cistern_falls");
  overrides[falls->name] = Image(falls->width, falls->height, kMarker);
  art.setOverrides(overrides);
  for (int x = 0; x < 2000; x += 500)
    EXPECT_FALSE(markedPart(backdropAcross(art, Theme::Cistern, flatMap(160), x)).empty()) << x;
}

TEST(Travel, ALandmarkAndItsMovingPartsAreDrawnOnlyInTheirStage) {
  const world::TileGrid grid = flatMap(160);
  for (const auto& [slot, landmark] : {std::pair{"cistern_falls", 0}, {"cistern_boat", 2}}) {
    const Art art = artMarking({slot});
    int seen = 0;
    for (int x = 200; x < 2080; x += 208) {
      // Between two stages, both landmarks are faint.
      if (std::ranges::max(Itinerary(grid).sharesIn(kScreen.movedBy({x, 0}))) < 1) continue;
      const bool inItsStage = plainestLandmark(Itinerary(grid), kScreen.movedBy({x, 0})) == landmark;
      EXPECT_NE(markedPart(backdropAcross(art, Theme::Cistern, grid, x)).empty(), inItsStage) << slot << x;
      seen += inItsStage ? 1 : 0;
    }
    EXPECT_GT(seen, 0) << slot;
  }
}

TEST(ScriptedRun, EachSideRoadsCardShowsItsMechanicAndEndsWell) {
  using Sign = bool (*)(const world::World& world);
  const std::map<Theme, Sign> signs{
      {Theme::Sandfall, [](const world::World& now) { return now.echoes[0].path.kind != world::EchoKind{}; }},
      {Theme::Playhouse,
       [](const world::World& now) { return now.player.riding() && now.player.feet.x > world::pixels(240); }},
      {Theme::CloudGarden, [](const world::World& now) { return now.echoes[0].pose.cut(); }},
      {Theme::Rimehold,
       [](const world::World& now) {
         return now.player.flame > 0 && now.player.feet.x > world::pixels(160);
       }},
      {Theme::FarSide, [](const world::World& now) { return now.player.woken; }}};
  for (const auto& [theme, sign] : signs) {
    const CutsceneMap map = actCardMap(theme);
    ScriptedRun card(map.grid, map.keys);
    bool shown = false;
    for (int time = 0; time < 900; ++time) {
      card.seek(time);
      shown = shown || sign(card.world());
    }
    EXPECT_TRUE(shown) << base::kThemeNames[theme];
    EXPECT_EQ(card.world().player.state, world::State::Ground) << base::kThemeNames[theme];
    card.seek(0);
    EXPECT_EQ(card.world().clock, 0);
  }
}

}  // namespace
}  // namespace echoes::gfx
