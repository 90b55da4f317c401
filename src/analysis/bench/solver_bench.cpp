#include <fmt/core.h>

#include <array>

#include "analysis/bench/bench.hpp"
#include "analysis/solver/level_solver.hpp"
#include "analysis/story/phrases.hpp"
#include "content/level/campaign.hpp"

namespace echoes::analysis {
namespace {

constexpr int kBenchSeeds = 3;
/// A seed that has not won by then counts as missed, with the time that it took.
constexpr Effort kMostBenchSearch = 100'000'000;
/// The median is meant to be within this.
constexpr Effort kAimOfReach = 10'000'000;

/// Times searches, and keeps the sum of them all.
class SearchTimer {
 public:
  Measurement timeToWin(std::string name, const content::LevelFile& file, int casts) {
    const Level level(file.grid);
    std::array<double, kBenchSeeds> seconds{};
    std::array<Effort, kBenchSeeds> steps{};
    int missed = 0;
    for (int index = 0; index < kBenchSeeds; ++index) {
      const Stopwatch stopwatch;
      const LevelResult result = solveOnThreads(level, Room::whole(level).withMaxCasts(casts),
                                                {kMostBenchSearch, static_cast<Seed>(index) + 1}, 1);
      seconds_ += seconds[index] = stopwatch.seconds();
      steps_ += steps[index] = result.simulated;
      missed += result.win ? 0 : 1;
    }
    std::ranges::sort(seconds);
    std::ranges::sort(steps);
    const Effort median = steps[kBenchSeeds / 2];
    std::string note = fmt::format("{}; slowest seed {}", roughSteps(median), roughSteps(steps.back()));
    if (median > kAimOfReach) note += "; OVER THE AIM";
    if (missed > 0) note += fmt::format("; {} {} MISSED", missed, missed == 1 ? "seed" : "seeds");
    return {std::move(name), seconds[kBenchSeeds / 2], "s", note};
  }

  [[nodiscard]] Measurement timeOfAStep() const {
    return {"a searched step", seconds_ * 1e9 / static_cast<double>(steps_), "ns", roughSteps(steps_)};
  }

 private:
  double seconds_ = 0;
  Effort steps_ = 0;
};

}  // namespace

void benchSolver(const MeasurementSink& sink) {
  SearchTimer timer;
  for (const std::string_view words :
       {"/pair.", "/long-hall.", "/sketches/", "/three-in-one.", "/mechanics/"}) {
    for (const content::LevelFile& file : benchLevelsMatching(words))
      sink(timer.timeToWin(file.id, file, *file.par));
  }
  for (const content::LevelFile& file : benchLevelsMatching("/three-locks."))
    sink(timer.timeToWin(file.id + ", under par", file, *file.par - 1));
  const content::Pack campaign = content::loadCampaign();
  for (const content::PackLevel& each : campaign.levels)
    sink(timer.timeToWin("campaign: " + each.id, *each.file, *each.file->par));
  sink(timer.timeOfAStep());
}

}  // namespace echoes::analysis
