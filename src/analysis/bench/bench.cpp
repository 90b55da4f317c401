#include "analysis/bench/bench.hpp"

#include <fmt/core.h>

#include <array>
#include <chrono>

#include "analysis/audit/audit.hpp"
#include "analysis/solver/level_solver.hpp"
#include "analysis/story/phrases.hpp"
#include "world/step.hpp"

namespace echoes::analysis {
namespace {

constexpr Effort kLongestAttempt = 600;

world::Keys randomKeys(base::Rng& rng) {
  world::Keys keys;
  if (const int way = rng.below(3); way < 2) keys.add(way == 0 ? world::Key::Left : world::Key::Right);
  if (rng.oneIn(2)) keys.add(world::Key::Jump);
  if (rng.oneIn(8)) keys.add(world::Key::Cast);
  return keys;
}

/// By the wall clock. `latch` cannot be won without a cast, so the search spends all its steps.
double searchRate(int threads, Effort stepsEach) {
  const Level level(benchLevelsMatching("/latch.").front().grid);
  const auto began = std::chrono::steady_clock::now();
  const LevelResult result =
      solveOnThreads(level, Room::whole(level).withMaxCasts(0), {threads * stepsEach}, threads);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - began;
  return static_cast<double>(result.simulated) / std::max(elapsed.count(), 1e-9);
}

}  // namespace

std::vector<content::LevelFile> benchLevelsMatching(std::string_view words) {
  std::vector<content::LevelFile> levels;
  for (const content::SourceFile& file : benchLevelFiles()) {
    if (file.path.find(words) != std::string::npos)
      levels.push_back(content::parseLevel(file.text, file.path).value.value());
  }
  return levels;
}

RandomPlay playAtRandom(const Level& level, Effort steps) {
  RandomPlay played;
  base::Rng rng(1);
  world::Events events;
  const Stopwatch stopwatch;
  for (; played.steps < steps; ++played.attempts) {
    world::World world = world::makeWorld(level);
    const auto last = static_cast<world::Steps>(std::min(kLongestAttempt, steps - played.steps));
    while (world.clock < last && !world.over()) {
      const world::Keys keys = randomKeys(rng);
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
  const RandomPlay latch = playAtRandom(Level(benchLevelsMatching("/latch.").front().grid), steps);
  sink({"latch", latch.stepsPerSecond() / 1e6, "million steps a second", roughSteps(steps)});
  const RandomPlay mixed = playAtRandom(Level(benchLevelsMatching("/all-mechanics.").front().grid), steps);
  sink({"all mechanics", mixed.stepsPerSecond() / 1e6, "million steps a second", roughSteps(steps)});
  const RandomPlay crumble = playAtRandom(Level(crumblingMap()), steps);
  sink({"512 x 512 crumble stone", crumble.stepsPerSecond() / 1e6, "million steps a second",
        roughSteps(steps)});
  sink({"crumble against latch", crumble.seconds / latch.seconds, "times the time"});
  return latch;
}

void benchThreads(Effort steps, const MeasurementSink& sink) {
  const double one = searchRate(1, steps);
  sink({"search on one thread", one / 1e6, "million steps a second"});
  const double two = searchRate(2, steps);
  sink({"search on two threads", two / 1e6, "million steps a second"});
  sink({"two against one", two / one, "times"});
}

void benchAudit(const MeasurementSink& sink) {
  std::vector<Measurement> rooms;
  for (const content::LevelFile& file : benchLevelsMatching("/sketches/")) {
    const Stopwatch stopwatch;
    const Report report = audit(file, {.checks = {Check::Slack, Check::Unsteady}}).finish();
    rooms.push_back(
        {"", stopwatch.seconds(), "s", fmt::format("{}, {}", file.id, roughSteps(report.simulated))});
  }
  std::ranges::sort(rooms, {}, &Measurement::value);
  rooms[rooms.size() / 2].name = "slack and unsteady hand, median sketch";
  rooms.back().name = "slack and unsteady hand, slowest sketch";
  sink(rooms[rooms.size() / 2]);
  sink(rooms.back());
}

}  // namespace echoes::analysis
