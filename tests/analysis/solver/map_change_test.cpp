#include "analysis/solver/map_change.hpp"

#include <gtest/gtest.h>

#include "support/levels.hpp"
#include "world/step.hpp"

namespace echoes::analysis {
namespace {

using world::Cell;
using world::Tile;

/// For a player who has walked along row 3, from column 1 to column 4.
bool editAffectsWalk(std::string_view map, Cell cell, Tile tile) {
  const Level before = support::levelOf(map);
  world::TileGrid grid = before.grid();
  grid.set(cell, tile);
  const Level after(grid);
  return MapChange(before, after).canAffect({{{1, 3}, 1}, {{2, 3}, 1}, {{3, 3}, 1}, {{4, 3}, 1}});
}

constexpr std::string_view kTwoCells = R"(
  ####################
  #......#...........#
  #......#...........#
  #P.a...A......A..a.#
  ####################
)";

TEST(MapChange, OnlyWhatABodyCanMeetMatters) {
  EXPECT_TRUE(editAffectsWalk(kTwoCells, {5, 3}, Tile::Stone));
  EXPECT_TRUE(editAffectsWalk(kTwoCells, {2, 4}, Tile::Empty));
  EXPECT_FALSE(editAffectsWalk(kTwoCells, {2, 3}, Tile::Torch));
  EXPECT_FALSE(editAffectsWalk(kTwoCells, {17, 3}, Tile::Empty)) << "nobody can press that plate";
}

TEST(MapChange, ACastTileActsThroughAWallAndSendsEchoesFar) {
  EXPECT_TRUE(editAffectsWalk(kTwoCells, {8, 3}, Tile::Shrine));
  EXPECT_FALSE(editAffectsWalk(kTwoCells, {12, 3}, Tile::Shrine));
  std::string mirrored(kTwoCells);
  mirrored.replace(mirrored.find("A."), 2, "AM");
  EXPECT_TRUE(editAffectsWalk(mirrored, {13, 3}, Tile::PlateA));
  EXPECT_FALSE(editAffectsWalk(mirrored, {18, 1}, Tile::PlateA));
}

TEST(MapChange, ALampActsAlongItsWholeRow) {
  EXPECT_TRUE(editAffectsWalk(kTwoCells, {18, 3}, Tile::LampLeft));
  EXPECT_FALSE(editAffectsWalk(kTwoCells, {18, 2}, Tile::LampLeft));
}

world::TileGrid scatteredMap(base::Rng& rng) {
  world::TileGrid grid(28, 9);
  for (int column = 0; column < grid.columns(); ++column) grid.set({column, 8}, Tile::Stone);
  for (int count = 0; count < 40; ++count) {
    const auto tile = static_cast<Tile>(rng.below(world::kTileRegistry.size()));
    if (tile != Tile::Start && tile != Tile::Ember) grid.set({rng.below(28), rng.between(4, 7)}, tile);
  }
  grid.set({8, 7}, Tile::Start);
  return grid;
}

/// The player after each step of some random play.
std::vector<world::Player> randomRun(const Level& level, Seed seed) {
  base::Rng rng(seed);
  world::World world = world::makeWorld(level);
  world::Events events;
  std::vector<world::Player> run{world.player};
  while (run.size() < 400) {
    const auto keys = world::Keys::fromBits(rng.below(32));
    for (int left = rng.between(2, 25); left > 0; --left) {
      world::step(level, world, keys, events);
      run.push_back(world.player);
    }
  }
  return run;
}

TEST(MapChange, AnEditThatCannotAffectARunLeavesItTheSame) {
  int harmless = 0;
  for (Seed seed = 0; seed < 60; ++seed) {
    base::Rng rng(seed);
    const Level before(scatteredMap(rng));
    const std::vector<world::Player> run = randomRun(before, seed);
    CellMap<std::uint32_t> counts(before.grid(), 0);
    for (const world::Player& player : run) ++counts[world::cellOfFeet(player.feet)];
    const std::vector<Visit> visits = listOfVisits(before.grid(), counts);
    for (int edit = 0; edit < 20; ++edit) {
      world::TileGrid grid = before.grid();
      const auto tile = static_cast<Tile>(rng.below(world::kTileRegistry.size()));
      if (tile != Tile::Start) grid.set({rng.below(28), rng.between(3, 8)}, tile);
      const Level after(grid);
      if (MapChange(before, after).canAffect(visits)) continue;
      ++harmless;
      ASSERT_TRUE(randomRun(after, seed) == run) << "seed " << seed << ", edit " << edit;
    }
  }
  EXPECT_GT(harmless, 400);
}

}  // namespace
}  // namespace echoes::analysis
