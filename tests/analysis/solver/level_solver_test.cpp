#include "analysis/solver/level_solver.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/levels.hpp"

namespace echoes::analysis {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

LevelResult solvedWith(const Level& level, int casts, Effort effort = 10'000'000,
                       std::vector<Leg> known = {}) {
  return solveLevel(level, Room::whole(level).withMaxCasts(casts), {effort}, std::move(known)).finish();
}

LevelWin polishedWin(const Level& level, int casts) {
  return polish(level, Room::whole(level), solvedWith(level, casts).win.value(), 1'000'000).finish();
}

TEST(LevelSolver, FindsAWinThatNeedsARespawn) {
  const Level level = support::levelOf(R"(
    .............#.....
    .............#.....
    .W..........G#.....
    .===##########.....
    ...................
    ......P............
    ###################
  )");
  const LevelWin win = polishedWin(level, 0);
  EXPECT_EQ(win.legs.size(), 2U);
  const RunResult run = content::runScript(level, win.script());
  EXPECT_TRUE(run.cleared());
  EXPECT_EQ(run.world.casts, 0);
  EXPECT_EQ(run.steps, win.steps());
  EXPECT_THAT(clausesOf(storyOf(level, win), win), Contains("you retry from the waystone at 1,2"));
}

TEST(LevelSolver, PlaysThroughAWaystoneWhereNoRespawnIsNeeded) {
  const Level level = support::levelOf(R"(
    .........#.........#...
    .a..P....A.W.b.....B.G.
    #######################
  )");
  const LevelWin win = polishedWin(level, 2);
  EXPECT_THAT(printScript(win.script()), Not(HasSubstr("respawn")));
  EXPECT_TRUE(content::runScript(level, win.script()).cleared());
}

TEST(LevelSolver, CarriesAnEchoPastAWaystone) {
  // Each room alone takes a cast, but the first one's echo holds both doors.
  const Level level = support::levelOf(R"(
    .......#..........#...
    .a.P...A.W..a.....A.G.
    ######################
  )");
  EXPECT_EQ(solvedWith(level, 1).win.value().casts(), 1);
}

TEST(LevelSolver, CarriesARecordingPastAWaystone) {
  // The plate is out of reach from the waystone, and too far from the door for an echo that is cast on it.
  const Level level = support::levelOf(R"(
    ###########################################################
    #aP::::::::::::::::::::::::::::::::::::::::::::::::::::::##
    ########################################################:##
    ########################################################:##
    ########################################################:##
    ########################################################:##
    ###########################################:::::::::::::::#
    ########################################G.A:::::::::W:::::#
    ###########################################################
  )");
  const RunResult run = content::runScript(level, solvedWith(level, 1).win.value().script());
  EXPECT_TRUE(run.cleared());
  EXPECT_EQ(run.world.casts, 1);
}

TEST(LevelSolver, IsNotMisledByAWaystoneInABlindAlley) {
  const Level level = support::levelOf(R"(
    #.............#...
    #...a..P......A.G.
    #.################
    #.################
    #.################
    #.################
    #W################
    ##################
  )");
  EXPECT_EQ(solvedWith(level, 1).win.value().casts(), 1);
}

TEST(LevelSolver, TakesTheEmberInOneRoomAndWinsInAnother) {
  const Level level = support::levelOf(R"(
    *.............#...
    ==............#...
    ..............#...
    ..............#...
    ...P..W..a....A.G.
    ##################
  )");
  const Room room{.start = level.start(), .maxCasts = 2, .ember = content::EmberRule::MustTake};
  const LevelWin found = solveLevel(level, room, {10'000'000}).finish().win.value();
  EXPECT_TRUE(runRoom(level, room, polish(level, room, found, 500'000).finish().script()).cleared());
}

TEST(LevelSolver, BeatsASolutionInItsLastRoom) {
  const content::LevelFile file = support::loadRig("three-locks");
  const Level level(file.grid);
  const LevelResult result =
      solvedWith(level, 4, 10'000'000, legsOf(level, Room::whole(level), *file.solution));
  const RunResult run = content::runScript(level, result.win.value().script());
  EXPECT_TRUE(run.cleared());
  EXPECT_EQ(run.world.casts, 4);
}

TEST(LevelSolver, TheNearestTileIsTheFootOfAFullWall) {
  const Level level = support::levelOf(R"(
    ......................#.......
    ......................#.......
    ......................#.......
    ...P..................#....G..
    ##############################
  )");
  const LevelResult result = solvedWith(level, 1, 100'000);
  EXPECT_FALSE(result.win);
  EXPECT_EQ(result.closest, (world::Cell{21, 3}));
}

TEST(LevelSolver, ThreadsJoinTheRoomsThatEachHasWon) {
  const Level level = support::levelOf(R"(
    .........#.........#...
    .a..P....A.W.b.....B.G.
    #######################
  )");
  const LevelResult result = solveOnThreads(level, Room::whole(level).withMaxCasts(2), {30'000'000}, 3);
  EXPECT_TRUE(content::runScript(level, result.win.value().script()).cleared());
}

}  // namespace
}  // namespace echoes::analysis
