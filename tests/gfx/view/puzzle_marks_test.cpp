#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>
#include <vector>

#include "content/level/campaign.hpp"
#include "content/script/script_player.hpp"
#include "gfx/actors/plate_wires.hpp"
#include "gfx/contrast.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/view/level_renderer.hpp"
#include "support/levels.hpp"

namespace echoes::gfx {
namespace {

using testing::ElementsAre;

/// One screen, open to the sky, with a floor that the theme's plants grow on.
world::TileGrid openScreen() {
  world::TileGrid grid(30, 17);
  for (int column = 0; column < 30; ++column) grid.set({column, 16}, world::Tile::Stone);
  return grid;
}

/// The contrast that nineteen places in twenty reach.
double usualContrast(const Image& without, const Image& with, const std::vector<Pixel>& places, int reach) {
  std::vector<double> contrasts(places.size());
  std::ranges::transform(places, contrasts.begin(),
                         [&](Pixel at) { return contrastAround(without, with, at, reach); });
  std::ranges::sort(contrasts);
  return contrasts.at(contrasts.size() / 20);
}

class MarksOnScenery : public testing::TestWithParam<Theme> {
 protected:
  Image sceneryOf(const world::TileGrid& grid, const std::vector<world::Cell>& awake = {}) {
    LevelRenderer(art, grid, GetParam()).draw(screen, {.tiles = {.awake = awake}, .vignette = true});
    return canvas.read();
  }

  Art art;
  Canvas canvas;
  WorldCanvas screen{canvas, art, kScreen};
};

TEST_P(MarksOnScenery, ARingReadsAllTheWayRound) {
  const Image without = sceneryOf(openScreen());
  const std::vector<world::Cell> cells{{7, 5}, {15, 4}, {22, 5}, {7, 12}, {15, 11}, {22, 12}};
  for (const auto& [tile, rule] : world::kCastTiles) {
    world::TileGrid grid = openScreen();
    std::vector<Pixel> ring;
    for (const world::Cell cell : cells) {
      grid.set(cell, tile);
      for (int degrees = 0; degrees < 360; degrees += 5) {
        const Vec2 out{std::cos(toFloat(degrees) * kPi / 180), std::sin(toFloat(degrees) * kPi / 180)};
        ring.push_back(pixelOf(cell.centre()) +
                       (out * toFloat(rule.reach / world::kUnitsPerPixel - 1)).rounded());
      }
    }
    EXPECT_GE(usualContrast(without, sceneryOf(grid), ring, 2), kLegibleContrast) << rule.name;
    EXPECT_GE(usualContrast(without, sceneryOf(grid, cells), ring, 2), kLegibleContrast) << rule.name;
  }
}

TEST_P(MarksOnScenery, AWireReadsAllAlong) {
  for (const world::Letter letter : world::kAllLetters) {
    world::TileGrid grid = openScreen();
    grid.set({2, 15}, world::plateOf(letter));
    for (const world::Cell door : {world::Cell{28, 15}, {28, 8}, {28, 1}, {14, 1}})
      grid.set(door, world::doorOf(letter));
    const Image without = sceneryOf(openScreen());
    const world::Level level(grid);
    PlateWires(level).draw(screen, world::makeWorldAt({{2, 15}}));
    const Image with = canvas.read();
    std::vector<Pixel> wire;
    for (int at = 0; at < kScreen.width * kScreen.height; ++at) {
      if (with.pixels()[at] != without.pixels()[at]) wire.push_back({at % kScreen.width, at / kScreen.width});
    }
    EXPECT_GT(wire.size(), 3 * 1200);
    EXPECT_GE(usualContrast(without, with, wire, 1), kLegibleContrast) << static_cast<int>(letter);
  }
}

INSTANTIATE_TEST_SUITE_P(Themes, MarksOnScenery, testing::ValuesIn(base::kThemes));

std::vector<int> columnsWiredTo(std::string_view row, int plate) {
  const world::Level level = support::levelOf(row);
  std::vector<int> columns;
  for (const Pixel end : PlateWires(level).endsOf({plate, 0})) columns.push_back(end.x / kTile);
  return columns;
}

TEST(PlateWires, GoToEveryDoorOfTheirRoomAndToNoOther) {
  constexpr std::string_view kRooms = "A.P..a.............A.W.a.........A....A";
  EXPECT_THAT(columnsWiredTo(kRooms, 5), ElementsAre(0, 19));
  EXPECT_THAT(columnsWiredTo(kRooms, 23), ElementsAre(33, 38));
  constexpr std::string_view kPlateBeforeItsWaystone = "Pa......A..........a.W..A";
  EXPECT_THAT(columnsWiredTo(kPlateBeforeItsWaystone, 1), ElementsAre(8));
  EXPECT_THAT(columnsWiredTo(kPlateBeforeItsWaystone, 19), ElementsAre(24));
}

TEST(PlateWires, EveryPlateAndEveryDoorHasOne) {
  EXPECT_THAT(columnsWiredTo("Pa..A...........a..A", 1), ElementsAre(4, 19));
  EXPECT_THAT(columnsWiredTo("Pa..A....W.........A", 1), ElementsAre(4, 19));
  EXPECT_THAT(columnsWiredTo("Pa.......W......a..A", 1), ElementsAre(19));
  EXPECT_EQ(columnsWiredTo("Pa..AAAAAAAAAAAAAAAAAAAAA", 1).size(), 1);
}

/// Whether a plate that an echo holds has a wire to this tile's door.
bool echoHoldsWireTo(const world::Level& level, const world::World& world, world::Cell door) {
  world::TileGrid marked = level.grid();
  for (std::vector<world::Cell> open{door}; !open.empty();) {
    const world::Cell cell = open.back();
    open.pop_back();
    if (marked.at(cell) != level.grid().at(door)) continue;
    marked.set(cell, world::Tile::Empty);
    for (const Pixel way : {Pixel{1, 0}, Pixel{-1, 0}, Pixel{0, 1}, Pixel{0, -1}})
      open.push_back({cell.column + way.x, cell.row + way.y});
  }
  const PlateWires wires(level);
  return std::ranges::any_of(level.cellsOf(world::plateOf(*world::letterOf(level.grid().at(door)))),
                             [&](world::Cell plate) {
                               const auto holds = [&](const world::Echo& echo) {
                                 return echo.alive() && plate.box().overlaps(world::bodyAt(echo.pose.feet()));
                               };
                               return std::ranges::any_of(world.echoes, holds) &&
                                      std::ranges::any_of(wires.endsOf(plate), [&](Pixel end) {
                                        const world::Cell cell{end.x / kTile, end.y / kTile};
                                        return marked.at(cell) != level.grid().at(cell);
                                      });
                             });
}

TEST(PlateWires, LeadToEachDoorThatAnEchoHoldsOpenInTheCampaign) {
  int doorsPassed = 0;
  for (const content::PackLevel& each : content::loadCampaign().levels) {
    const content::LevelFile& file = each.file.value();
    const world::Level level(file.grid);
    for (const auto& script : {file.solution, file.emberSolution}) {
      // That ember is opened from the room before, and no wire passes a waystone.
      if (!script || (file.id == "keepsake" && script == file.emberSolution)) continue;
      content::ScriptPlayer player(level, *script, world::makeWorld(level));
      world::Cell before;
      for (world::Events events; player.advance(events);) {
        const world::World& world = player.world();
        const world::Cell cell = world::cellAt(world::centreOfBody(world.player.feet));
        const auto letter = world::letterOf(level.grid().at(cell));
        if (std::exchange(before, cell) == cell || !letter ||
            level.grid().at(cell) != world::doorOf(*letter) ||
            !(world.echoes[0].plates | world.echoes[1].plates).has(*letter))
          continue;
        ++doorsPassed;
        EXPECT_TRUE(echoHoldsWireTo(level, world, cell)) << file.name << ", column " << cell.column;
      }
    }
  }
  EXPECT_GT(doorsPassed, 40);
}

}  // namespace
}  // namespace echoes::gfx
