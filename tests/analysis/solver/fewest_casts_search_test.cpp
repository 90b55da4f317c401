#include "analysis/solver/fewest_casts_search.hpp"

#include <gtest/gtest.h>

#include "analysis/proof/proof.hpp"
#include "support/levels.hpp"

namespace echoes::analysis {
namespace {

SolveStatus lastStatus(SearchRequest request) {
  return searchForWins(std::move(request), [](const SolveStatus& /*news*/) {}).finish();
}

SearchRequest requestFor(std::string_view map, Effort effort) {
  return {.level = {.grid = support::gridOf(map)}, .effort = effort};
}

TEST(FewestCastsSearch, FindsTheCheaperThirdRoomOfThreeLocks) {
  SolveStatus status;
  Job<SolveStatus> search =
      searchForWins({support::loadRig("three-locks")}, [&](SolveStatus news) { status = std::move(news); });
  while (!search.done() && (!status.win || status.win->casts > 4)) search.advance(1);
  EXPECT_EQ(status.solutionCasts, 5);
  ASSERT_EQ(status.win->casts, 4);
  EXPECT_TRUE(
      content::runScript(Level(support::loadRig("three-locks").grid), status.win->way.script()).cleared());
  // The win may jump over the second waystone, which joins the last two rooms.
  int castsAfterFirstRoom = 0;
  for (const RoomVerdict& room : std::span(status.rooms).subspan(1))
    castsAfterFirstRoom += room.casts.value();
  EXPECT_EQ(castsAfterFirstRoom, 2);
}

TEST(FewestCastsSearch, StopsAtAProof) {
  const SolveStatus status = lastStatus({support::loadRig("latch")});
  EXPECT_EQ(status.win->casts, 1);
  EXPECT_TRUE(status.proved && status.finished);
  EXPECT_LT(status.simulated, 1'000'000);
}

TEST(FewestCastsSearch, SaysAtOnceThatAWalledOffGoalCannotBeReached) {
  const SolveStatus status = lastStatus(requestFor("....#..\nP...#.G\n#######", 40'000'000));
  EXPECT_FALSE(status.win);
  EXPECT_TRUE(status.proved);
  EXPECT_EQ(status.closest, (world::Cell{3, 1}));
  EXPECT_LT(status.simulated, 1'000'000);
}

TEST(FewestCastsSearch, JudgesTheEmber) {
  EXPECT_EQ(lastStatus(requestFor(".....#.\nP..G.#*\n#######", 400'000)).ember, EmberVerdict::OutOfReach);
  EXPECT_EQ(lastStatus(requestFor("*......\n..P..G.\n#######", 400'000)).ember, EmberVerdict::Taken);
}

/// In so much rock that nothing is proved, and it is all left to the searches.
world::TileGrid twoRoomsInRock() {
  const world::TileGrid rooms = support::gridOf(R"(
    ######################
    #a..P....A.W.b.....B.G
    ######################
  )");
  world::TileGrid grid(200, kMostProofTiles / 200 + 1, world::Tile::Stone);
  for (int column = 0; column < rooms.columns(); ++column) grid.set({column, 1}, rooms.at({column, 1}));
  return grid;
}

TEST(FewestCastsSearch, AfterAnEditItSearchesOnlyWhatThatCanAffect) {
  const SearchRequest request{.level = {.grid = twoRoomsInRock()}, .effort = 300'000};
  const SolveStatus first = lastStatus(request);
  ASSERT_EQ(first.rooms.size(), 2U);
  ASSERT_FALSE(first.rooms[0].proved || first.rooms[1].proved) << "the searches must have had work to do";

  const auto statusAfter = [&](world::Cell cell, world::Tile tile) {
    SearchRequest next = request;
    next.level.grid.set(cell, tile);
    next.earlier = first.memory;
    next.seed = 2;
    std::optional<SolveStatus> atOnce;
    searchForWins(next, [&](SolveStatus news) { atOnce = std::move(news); }).advance(1);
    return atOnce.value();
  };
  const SolveStatus inSecondRoom = statusAfter({16, 0}, world::Tile::Empty);
  EXPECT_EQ(inSecondRoom.win->casts, first.win->casts);
  EXPECT_EQ(inSecondRoom.rooms[0].searched, first.rooms[0].searched);
  EXPECT_GT(inSecondRoom.rooms[0].searched, 0);
  EXPECT_EQ(inSecondRoom.rooms[1].searched, 0);
  EXPECT_EQ(statusAfter({2, 9}, world::Tile::Empty).searched, first.searched) << "deep in the rock";
}

}  // namespace
}  // namespace echoes::analysis
