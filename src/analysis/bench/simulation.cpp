#include "analysis/bench/bench.hpp"
#include "analysis/bench/bench_levels.hpp"
#include "analysis/story/phrases.hpp"
#include "base/rng.hpp"
#include "world/step.hpp"

namespace echoes::analysis {
namespace {

constexpr Effort kLongestAttempt = 600;

world::Keys randomMove(base::Rng& rng) {
  world::Keys keys;
  if (const int way = rng.below(3); way < 2) keys.add(way == 0 ? world::Key::Left : world::Key::Right);
  if (rng.oneIn(2)) keys.add(world::Key::Jump);
  if (rng.oneIn(8)) keys.add(world::Key::Cast);
  return keys;
}

}  // namespace

RandomPlay playAtRandom(const world::Level& level, Effort steps) {
  RandomPlay played;
  base::Rng rng(1);
  world::Events events;
  const Stopwatch stopwatch;
  for (; played.steps < steps; ++played.attempts) {
    world::World world = world::makeWorld(level);
    const auto last = static_cast<world::Steps>(std::min(kLongestAttempt, steps - played.steps));
    while (world.clock < last && !world.over()) {
      const world::Keys keys = randomMove(rng);
      const world::Steps release = std::min(world.clock + rng.between(4, 31), last);
      while (world.clock < release && !world.over()) {
        world::step(level, world, keys, events);
        played.events += events.size();
      }
    }
    played.steps += world.clock;
  }
  played.seconds = stopwatch.seconds();
  return played;
}

world::TileGrid crumblingMap() {
  constexpr int kSide = world::TileGrid::kMaxSide;
  constexpr world::Cell kStart{kSide / 2, kSide / 2};
  world::TileGrid grid(kSide, kSide, world::Tile::Crumble);
  for (int column = 0; column < kSide; ++column) {
    for (int row = kStart.row - 3; row <= kStart.row; ++row) grid.set({column, row}, world::Tile::Empty);
  }
  grid.set(kStart, world::Tile::Start);
  grid.set({kStart.column, kStart.row + 1}, world::Tile::Stone);
  grid.set({kSide - 1, kStart.row}, world::Tile::Goal);
  return grid;
}

RandomPlay benchSimulation(Effort steps, const MeasurementSink& sink) {
  const RandomPlay latch = playAtRandom(world::Level(benchLevelsMatching("/latch.").front().grid), steps);
  sink({"latch", latch.stepsPerSecond() / 1e6, "million steps a second", roughSteps(steps)});
  const RandomPlay crumble = playAtRandom(world::Level(crumblingMap()), steps);
  sink({"512 x 512 crumble stone", crumble.stepsPerSecond() / 1e6, "million steps a second",
        roughSteps(steps)});
  sink({"crumble against latch", crumble.seconds / latch.seconds, "times the time"});
  return latch;
}

}  // namespace echoes::analysis
