#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "base/rng.hpp"
#include "content/level/waystone_rooms.hpp"
#include "support/levels.hpp"

namespace echoes::content {
namespace {

LevelFile hallOfWaystones(int count) {
  return {.grid = support::gridOf("P" + std::string(count, 'W') + "G\n" + std::string(count + 2, '#'))};
}

TEST(ManyRooms, HoldNoLineOfTheSolutionUntilOneIsAskedFor) {
  LevelFile file = hallOfWaystones(500);
  file.solution = support::scriptOf("wait for 1\nhold right for 6000");
  file.solution->lines.resize(90'000, ScriptLine::press({world::Key::Left}));
  const std::vector<Room> rooms = roomsOf(file);
  ASSERT_EQ(rooms.size(), 501U);
  EXPECT_TRUE(std::ranges::none_of(rooms, [](const Room& room) { return room.solution.has_value(); }));
  EXPECT_EQ(solutionOf(file, rooms.front()), file.solution);
  EXPECT_EQ(solutionOf(file, rooms[250])->lines.size(), 89'999U);
  EXPECT_EQ(solutionOf(file, rooms[250], 1), support::scriptOf("hold right for 6000"));
}

TEST(ManyRooms, AMapOfNothingButWaystonesHasARoomForEach) {
  LevelFile file{.grid = world::TileGrid(512, 512, world::Tile::Waystone)};
  file.grid.set({0, 0}, world::Tile::Start);
  const std::vector<Room> rooms = roomsOf(file);
  ASSERT_EQ(rooms.size(), 512U * 512);
  EXPECT_EQ(rooms[512].start, (world::Cell{511, 1}));
  EXPECT_EQ(rooms.back().start, (world::Cell{0, 511}));
}

TEST(ManyRooms, WithNoSolutionEachLeadsToTheFirstOfTheNearestWaystones) {
  base::Rng rng(1);
  for (int round = 0; round < 100; ++round) {
    LevelFile file{.grid = world::TileGrid(rng.between(1, 30), rng.between(1, 30))};
    const auto anywhere = [&] {
      return world::Cell{rng.below(file.grid.columns()), rng.below(file.grid.rows())};
    };
    for (int left = rng.below(40); left > 0; --left) file.grid.set(anywhere(), world::Tile::Waystone);
    file.grid.set(anywhere(), world::Tile::Start);
    std::vector<world::Cell> unlit = file.grid.cellsOf(world::Tile::Waystone);
    for (const Room& room : roomsOf(file)) {
      std::erase(unlit, room.start);
      const auto nearest = std::ranges::min_element(unlit, {}, [&](world::Cell cell) {
        return std::abs(cell.column - room.start.column) + std::abs(cell.row - room.start.row);
      });
      ASSERT_EQ(room.endWaystone, unlit.empty() ? std::nullopt : std::optional(*nearest)) << round;
    }
  }
}

TEST(ManyRooms, RoomSolutionsAreFollowedForTwoHoursInAll) {
  // From the second waystone the third script goes right, though the one on the left is nearer.
  LevelFile file{.grid = support::gridOf("W.PW.W.........W.G\n##################")};
  const auto fourthStart = [&](const std::string& wait) {
    file.roomSolutions.assign(3, support::scriptOf(wait + "\nhold right for 200"));
    return roomsOf(file)[3].start.column;
  };
  EXPECT_EQ(fourthStart("wait for 200000"), 15);
  EXPECT_EQ(fourthStart("wait for 220000"), 0);
}

}  // namespace
}  // namespace echoes::content
