#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "analysis/audit/audit.hpp"
#include "analysis/bench/bench.hpp"
#include "analysis/bench/bench_levels.hpp"
#include "analysis/solver/solver.hpp"
#include "analysis/story/phrases.hpp"

namespace echoes::analysis {
namespace {

constexpr int kBenchSeeds = 5;
/// A seed that has not won by then counts as missed, with the time that it took.
constexpr Effort kMostBenchSearch = 200'000'000;

Measurement timeToWin(const content::LevelFile& file) {
  const world::Level level(file.grid);
  std::array<double, kBenchSeeds> seconds{};
  std::array<Effort, kBenchSeeds> steps{};
  int missed = 0;
  for (int index = 0; index < kBenchSeeds; ++index) {
    const Stopwatch stopwatch;
    const SearchResult result = solveOnThreads(level, Room::whole(level).withMaxCasts(*file.par),
                                               {kMostBenchSearch, static_cast<Seed>(index) + 1}, 1);
    seconds[index] = stopwatch.seconds();
    steps[index] = result.simulated;
    missed += result.route ? 0 : 1;
  }
  std::ranges::sort(seconds);
  std::ranges::sort(steps);
  std::string note =
      fmt::format("{}; slowest seed {:.3f} s", roughSteps(steps[kBenchSeeds / 2]), seconds.back());
  if (missed > 0) note += fmt::format("; {} {} MISSED", missed, missed == 1 ? "seed" : "seeds");
  return {file.id, seconds[kBenchSeeds / 2], "s", note};
}

/// By the wall clock. `latch` cannot be won without a cast, so the search spends all its steps.
double searchRate(int threads, Effort stepsEach) {
  const world::Level level(benchLevelsMatching("/latch.").front().grid);
  const auto began = std::chrono::steady_clock::now();
  const SearchResult result =
      solveOnThreads(level, Room::whole(level).withMaxCasts(0), {threads * stepsEach}, threads);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - began;
  return static_cast<double>(result.simulated) / std::max(elapsed.count(), 1e-9);
}

}  // namespace

void benchSolver(const MeasurementSink& sink) {
  for (const std::string_view words : {"/pair.", "/long-hall.", "/sketches/", "/three-in-one."}) {
    for (const content::LevelFile& file : benchLevelsMatching(words)) sink(timeToWin(file));
  }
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
