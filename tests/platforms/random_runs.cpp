// Plays random keys on random maps, and prints how each run ended. Every platform must print the same.
#include <cstdint>
#include <iostream>
#include <random>
#include <utility>

#include "world/step.hpp"

namespace {

using namespace echoes::world;

constexpr unsigned kRuns = 40;
constexpr int kStepsInRun = 30'000;
constexpr int kColumns = 40;
constexpr int kRows = 14;

/// The standard fixes what the engine gives, but not what a distribution makes of it.
unsigned below(std::mt19937& dice, std::size_t limit) { return static_cast<unsigned>(dice() % limit); }

Level randomLevel(std::mt19937& dice) {
  TileGrid grid(kColumns, kRows);
  for (int column = 0; column < kColumns; ++column) {
    for (int row = 0; row < kRows - 1; ++row) {
      if (below(dice, 6) != 0) continue;
      const auto& info = kTileRegistry[below(dice, kTileRegistry.size())];
      if (info.tile != Tile::Start) grid.set({.column = column, .row = row}, info.tile);
    }
    grid.set({.column = column, .row = kRows - 1}, Tile::Stone);
  }
  grid.set({.column = kColumns / 2, .row = kRows - 2}, Tile::Start);
  return Level(std::move(grid));
}

void playRun(unsigned seed) {
  std::mt19937 dice(seed);
  const Level level = randomLevel(dice);
  World world = makeWorld(level);
  Events events;
  Keys keys;
  // A respawn forgets most of a world, so each life leaves its hash here.
  std::uint64_t lives = 0;
  for (int played = 0; played < kStepsInRun; ++played) {
    if (below(dice, 12) == 0) keys = Keys::fromBits(below(dice, 1U << kAllKeys.size()));
    step(level, world, keys, events);
    if (!world.over()) continue;
    lives += hashOf(world);
    world = respawned(world);
  }
  std::cout << "run " << seed << " step " << world.clock << " hash " << hashOf(world) << " lives " << lives
            << '\n';
}

}  // namespace

int main() {
  for (unsigned seed = 1; seed <= kRuns; ++seed) playRun(seed);
}
