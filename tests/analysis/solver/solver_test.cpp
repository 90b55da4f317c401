#include "analysis/solver/solver.hpp"

#include <gtest/gtest.h>

#include "analysis/solver/level_solver.hpp"
#include "analysis/solver/node_archive.hpp"
#include "analysis/solver/route_shortener.hpp"
#include "content/script/script_player.hpp"
#include "support/levels.hpp"

namespace echoes::analysis {
namespace {

constexpr Effort kAmple = 100'000'000;

/// Plays a route as `echoes run` would: printed, and read back.
content::RunResult runPrinted(const world::Level& level, const Route& route) {
  return content::runScript(level, support::scriptOf(printScript(content::scriptOfKeys(route))));
}

std::optional<Route> routeFor(const world::Level& level, const Room& room, Effort effort = kAmple) {
  return solve(level, room, {effort}).finish().route;
}

Route shortened(const world::Level& level, const Room& room, const Route& route) {
  return shorten(level, room, route).finish();
}

Room wholeWith(const world::Level& level, int casts) { return Room::whole(level).withMaxCasts(casts); }

class AtPar : public testing::TestWithParam<std::string> {};

TEST_P(AtPar, ItWinsAndTheShortenedScriptClears) {
  const content::LevelFile file = support::loadRig(GetParam());
  const world::Level level(file.grid);
  const Room room = wholeWith(level, *file.par);
  const std::optional<LevelWin> found = solveLevel(level, room, {kAmple}).finish().win;
  ASSERT_TRUE(found);
  const LevelWin win = polish(level, room, *found, kFullShortening).finish();
  const content::RunResult result = content::runScript(level, support::scriptOf(printScript(win.script())));
  EXPECT_TRUE(result.cleared());
  EXPECT_EQ(result.steps, win.steps());
  EXPECT_EQ(result.world.casts, win.casts());
  EXPECT_LE(result.world.casts, *file.par);
  if (file.solution) EXPECT_LT(result.steps, content::runScript(level, *file.solution).steps * 3 / 2);
}

std::vector<std::string> rigsWithPar() {
  std::vector<std::string> names = support::rigNames();
  std::erase_if(names, [](const std::string& name) { return !support::loadRig(name).par; });
  return names;
}

INSTANTIATE_TEST_SUITE_P(Solver, AtPar, testing::ValuesIn(rigsWithPar()));

TEST(Solver, DoesNotTakeAWaystoneBehindARoomForOneBeyondIt) {
  const world::TileGrid grid = support::gridOf("P.W.W.G\n#######");
  const auto passedAfterFinding = [&](world::Cell from, world::Cell found) {
    const SearchNode here{.world = world::makeWorldAt({from})};
    FewestCasts fewest(grid, {from});
    fewest.record(here);
    fewest.record({.world = world::makeWorldAt({found})});
    return fewest.compare(here).roomPassed;
  };
  EXPECT_TRUE(passedAfterFinding({0, 0}, {2, 0}));
  EXPECT_FALSE(passedAfterFinding({4, 0}, {2, 0}));
}

TEST(Solver, RepeatsExactlyHoweverItIsSliced) {
  const world::Level level(support::loadRig("shelf").grid);
  Solver whole(level, wholeWith(level, 1), {.firstSeed = 7});
  Solver sliced(level, wholeWith(level, 1), {.firstSeed = 7});
  whole.advance(kAmple);
  while (!sliced.result().route) sliced.advance(37);
  EXPECT_EQ(sliced.result().route, whole.result().route);
  EXPECT_EQ(sliced.result().simulated, whole.result().simulated);

  Solver reseeded(level, wholeWith(level, 1), {.firstSeed = 8});
  reseeded.advance(kAmple);
  EXPECT_NE(reseeded.result().route, whole.result().route);
}

TEST(Solver, GoesOnWithTheNextSeedWhenOneHasHadItsShare) {
  const world::Level level(support::loadRig("latch").grid);
  const auto movesOf = [&](SearchBudget budget) {
    std::uint32_t moves = 0;
    for (const Visit& visit : solve(level, wholeWith(level, 0), budget).finish().visits) moves += visit.count;
    return moves;
  };
  const Effort first = solve(level, wholeWith(level, 0), {5'001, 7}).finish().simulated;
  EXPECT_EQ(movesOf({10'000, 7, 2}), movesOf({5'001, 7}) + movesOf({10'000 - first, 8}));
}

TEST(Solver, FindsNothingUnderParAndSaysHowFarItGot) {
  const world::Level level(support::loadRig("latch").grid);
  const LevelResult result = solveOnThreads(level, wholeWith(level, 0), {200'000}, 2);
  EXPECT_FALSE(result.win);
  EXPECT_NEAR(result.simulated, 200'000, 2'000);
  EXPECT_EQ(result.closest.column + 1, level.cellsOf(world::Tile::DoorA).front().column);
}

TEST(Solver, StopsWhenAsked) {
  const world::Level level(support::loadRig("latch").grid);
  const auto untilSome = [](Effort simulated) { return simulated < 100'000; };
  EXPECT_GE(solveOnThreads(level, wholeWith(level, 0), {}, 3, untilSome).simulated, 100'000);
}

TEST(Solver, StillWinsWhenItMustKeepForgetting) {
  const world::Level level(support::loadRig("sketches/twins").grid);
  Solver solver(level, wholeWith(level, 2), {.memory = std::size_t{2} << 20U});
  solver.advance(kAmple);
  ASSERT_TRUE(solver.result().route);
  EXPECT_TRUE(runPrinted(level, *solver.result().route).cleared());
}

constexpr std::string_view kDetour = R"(
  ..............
  *.............
  ==............
  ..............
  ..............
  ....P..W..#..G
  ##############
)";

TEST(Solver, ARoomEndsAtItsWaystone) {
  const world::Level level = support::levelOf(kDetour);
  const Room room{
      .start = level.start(), .endWaystone = level.cellsOf(world::Tile::Waystone).front(), .maxCasts = 0};
  const content::RunResult result = runPrinted(level, shortened(level, room, routeFor(level, room).value()));
  EXPECT_EQ(result.world.checkpoint.cell, room.endWaystone);
  EXPECT_LT(result.steps, 30);
}

TEST(Solver, FetchesTheEmberWhenAsked) {
  const world::Level level = support::levelOf(kDetour);
  const Room room{.start = level.start(), .maxCasts = 1, .ember = content::EmberRule::MustTake};
  const content::RunResult result = runPrinted(level, shortened(level, room, routeFor(level, room).value()));
  EXPECT_TRUE(result.cleared() && result.world.ember);
  EXPECT_EQ(result.world.casts, 1);
}

TEST(RouteShortener, DropsDetoursAndNeedlessCasts) {
  const world::Level level = support::levelOf("....P.....G\n###########");
  Route route(40, {world::Key::Left});
  route.insert(route.end(), 30, {world::Key::Cast});
  route.insert(route.end(), 200, {world::Key::Right});
  EXPECT_EQ(printScript(content::scriptOfKeys(shortened(level, wholeWith(level, 1), route))),
            "hold right for 51\n");
}

}  // namespace
}  // namespace echoes::analysis
