#include <gmock/gmock.h>

#include "support/levels.hpp"
#include "world/step.hpp"

namespace echoes::content {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using world::Cell;

std::vector<Cell> thickIceIn(std::string_view map) {
  std::vector<Cell> cells;
  for (const Problem& problem : checkMap(support::gridOf(map))) {
    if (problem.severity == Severity::Warning) cells.push_back(problem.cell.value());
  }
  return cells;
}

/// Whether running, jumping or falling takes a dark player out of this cell.
bool canLeaveIce(const world::Level& level, Cell cell) {
  return std::ranges::any_of(std::array{world::Key::Left, world::Key::Right, world::Key::Jump},
                             [&](world::Key key) {
                               world::World world = world::makeWorldAt({cell});
                               world::Events events;
                               for (int step = 0; step < 30; ++step) {
                                 world::step(level, world, {key}, events);
                                 if (world::cellOfFeet(world.player.feet) != cell) return true;
                               }
                               return false;
                             });
}

TEST(ThickIce, IsFlaggedExactlyIfThePlayerCouldNotGetOut) {
  int flagged = 0;
  for (const std::string_view rows :
       {".....\n..I..\n#####", "#####\n.II..\n#####", "#####\n.III.\n#####", ".....\n#III#\n#####",
        ".III.\n.III.\n#####", "#####\n.III.\n##.##", "#####\n.AI%.\n#####", "#####\n.>I=.\n#####"}) {
    const std::string map = std::string(rows) + "\n#####\nf....";
    const bool trapped = !canLeaveIce(support::levelOf(map), {2, 1});
    EXPECT_EQ(thickIceIn(map).size(), trapped ? 1U : 0U) << map;
    flagged += trapped ? 1 : 0;
  }
  EXPECT_EQ(flagged, 3);
}

TEST(ThickIce, IsFlaggedOnceForEachLump) {
  EXPECT_THAT(thickIceIn("###########\nfIIII.III..\n###########"), ElementsAre(Cell{2, 1}, Cell{7, 1}));
}

TEST(ThickIce, IsOnlyAWallWithNoHearth) { EXPECT_THAT(thickIceIn("#####\n.III.\n#####"), IsEmpty()); }

TEST(ThickIce, IsAWarningAtItsLineOfTheFile) {
  const Parsed<LevelFile> level = parseLevel("map = '''\n#######\nPfIIIG.\n#######\n'''\n", "a.toml");
  EXPECT_TRUE(level.value.has_value());
  EXPECT_THAT(describe(level.problems, "a.toml"),
              testing::StartsWith("a.toml:3:4: warning: this ice is thick"));
}

}  // namespace
}  // namespace echoes::content
