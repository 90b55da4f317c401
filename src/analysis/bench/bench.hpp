#pragma once

#include <algorithm>
#include <ctime>
#include <functional>
#include <string>
#include <string_view>

#include "analysis/route.hpp"
#include "content/level/pack.hpp"

namespace echoes::analysis {

/// One result of a benchmark.
struct Measurement {
  std::string name;
  double value = 0;
  std::string_view unit;
  /// What else a reader needs in order to judge it; may be empty.
  std::string note;
};

/// Is given each figure as soon as it is known.
using MeasurementSink = std::function<void(const Measurement&)>;

/// The processor time that the program has used since this was made, so that a busy machine counts for less.
class Stopwatch {
 public:
  /// Never 0, so that it can divide.
  [[nodiscard]] double seconds() const {
    return static_cast<double>(std::max<std::clock_t>(std::clock() - began_, 1)) / CLOCKS_PER_SEC;
  }

 private:
  std::clock_t began_ = std::clock();
};

/// The levels that the benchmarks play. They are those of `tests/levels`, built in, so that figures can
/// be compared between machines and releases whatever becomes of the campaign.
[[nodiscard]] std::vector<content::SourceFile> benchLevelFiles();
/// Every one whose path has these words in it: "/latch." or "/sketches/".
[[nodiscard]] std::vector<content::LevelFile> benchLevelsMatching(std::string_view words);

inline constexpr Effort kBenchSteps = 50'000'000;

/// What random play did. All but the time is the same on every machine.
struct RandomPlay {
  Effort steps = 0;
  Effort attempts = 0;
  Effort events = 0;
  double seconds = 0;

  [[nodiscard]] double stepsPerSecond() const { return static_cast<double>(steps) / seconds; }
};

/// Plays exactly `steps` live steps, in attempts that each begin in a fresh world and end at 600 steps,
/// a death or the goal. Each move is left, right or neither, with `jump` half the time and `cast` one
/// time in eight, held for 4 to 31 steps.
[[nodiscard]] RandomPlay playAtRandom(const Level& level, Effort steps);

/// The largest map there is: all crumble stone, but for a gallery through its middle.
[[nodiscard]] world::TileGrid crumblingMap();

/// Random play on `latch`, which it returns, and on the crumbling map.
RandomPlay benchSimulation(Effort steps, const MeasurementSink& sink);
/// The time and the steps to a first win on one thread, as the median of three seeds: of the reference levels
/// and the campaign at par, and of `three-locks` under it. Then the time of a searched step.
void benchSolver(const MeasurementSink& sink);
/// The steps a second of a search on two threads, against one.
void benchThreads(Effort steps, const MeasurementSink& sink);
/// All the sweeps and unsteady tries of one room.
void benchAudit(const MeasurementSink& sink);

}  // namespace echoes::analysis
