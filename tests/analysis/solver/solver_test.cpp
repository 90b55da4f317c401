#include "analysis/solver/solver.hpp"

#include <gtest/gtest.h>

#include "analysis/solver/fewest_casts.hpp"
#include "analysis/solver/parallel_search.hpp"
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

std::optional<Route> routeFor(const world::Level& level, const Task& task, Effort effort = kAmple) {
  return searchWith({.budget = effort}, level, task).route;
}

class AtPar : public testing::TestWithParam<std::string> {};

TEST_P(AtPar, ItWinsAndTheShortenedScriptClears) {
  const content::LevelFile file = support::loadRig(GetParam());
  const world::Level level(file.grid);
  const Task task{level.start(), *file.par};
  const std::optional<Route> found = routeFor(level, task);
  ASSERT_TRUE(found);
  const Route route = shorten(level, task, *found);
  const content::RunResult result = runPrinted(level, route);
  EXPECT_TRUE(result.cleared());
  EXPECT_EQ(result.steps, std::ssize(route));
  EXPECT_EQ(result.world.casts, castsIn(route));
  EXPECT_LE(result.world.casts, *file.par);
  if (file.solution) EXPECT_LT(result.steps, content::runScript(level, *file.solution).steps * 3 / 2);
}

INSTANTIATE_TEST_SUITE_P(Solver, AtPar, testing::ValuesIn(support::rigNames()));

TEST(Solver, DoesNotTakeAWaystoneBehindARoomForOneBeyondIt) {
  const world::TileGrid grid = support::gridOf("P.W.W.G\n#######");
  const auto outdoneAfterFinding = [&](world::Cell from, world::Cell found) {
    const SearchNode here{.world = world::makeWorldAt({from})};
    FewestCasts fewest(grid, {from});
    fewest.record(here);
    fewest.record({.world = world::makeWorldAt({found})});
    return fewest.standingOf(here).outdone;
  };
  EXPECT_TRUE(outdoneAfterFinding({0, 0}, {2, 0}));
  EXPECT_FALSE(outdoneAfterFinding({4, 0}, {2, 0}));
}

TEST(Solver, RepeatsExactlyHoweverItIsSliced) {
  const world::Level level(support::loadRig("shelf").grid);
  Solver whole(level, {level.start(), 1}, 7);
  Solver sliced(level, {level.start(), 1}, 7);
  whole.advance(kAmple);
  while (!sliced.route()) sliced.advance(37);
  EXPECT_EQ(sliced.route(), whole.route());
  EXPECT_EQ(sliced.simulated(), whole.simulated());

  Solver reseeded(level, {level.start(), 1}, 8);
  reseeded.advance(kAmple);
  EXPECT_NE(reseeded.route(), whole.route());
}

TEST(Solver, FindsNothingUnderParAndSaysHowFarItGot) {
  const world::Level level(support::loadRig("latch").grid);
  const ParallelResult result = searchWith({.threads = 2, .budget = 200'000}, level, {level.start(), 0});
  EXPECT_FALSE(result.route);
  EXPECT_NEAR(result.simulated, 200'000, 2'000);
  EXPECT_EQ(result.closest.column + 1, level.cellsOf(world::Tile::DoorA).front().column);
}

TEST(Solver, StopsWhenAsked) {
  const world::Level level(support::loadRig("latch").grid);
  const auto untilSome = [](Effort simulated) { return simulated < 100'000; };
  EXPECT_GE(searchWith({.threads = 3}, level, {level.start(), 0}, untilSome).simulated, 100'000);
}

TEST(Solver, StillWinsWhenItMustKeepForgetting) {
  const world::Level level(support::loadRig("sketches/twins").grid);
  Solver solver(level, {level.start(), 2}, 1, std::size_t{2} << 20U);
  solver.advance(kAmple);
  ASSERT_TRUE(solver.route());
  EXPECT_TRUE(runPrinted(level, *solver.route()).cleared());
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
  const Task task{level.start(), 0, level.cellsOf(world::Tile::Waystone).front()};
  const content::RunResult result = runPrinted(level, shorten(level, task, routeFor(level, task).value()));
  EXPECT_EQ(result.world.checkpoint.cell, task.waystone);
  EXPECT_LT(result.steps, 30);
}

TEST(Solver, FetchesTheEmberWhenAsked) {
  const world::Level level = support::levelOf(kDetour);
  const Task task{.from = level.start(), .maxCasts = 1, .needsEmber = true};
  const content::RunResult result = runPrinted(level, shorten(level, task, routeFor(level, task).value()));
  EXPECT_TRUE(result.cleared() && result.world.ember);
  EXPECT_EQ(result.world.casts, 1);
}

TEST(RouteShortener, DropsDetoursAndNeedlessCasts) {
  const world::Level level = support::levelOf("....P.....G\n###########");
  Route route(40, {world::Key::Left});
  route.insert(route.end(), 30, {world::Key::Cast});
  route.insert(route.end(), 200, {world::Key::Right});
  EXPECT_EQ(printScript(content::scriptOfKeys(shorten(level, {level.start(), 1}, route))),
            "hold right for 51\n");
}

}  // namespace
}  // namespace echoes::analysis
