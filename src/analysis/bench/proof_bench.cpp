#include "analysis/bench/proof_bench.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "analysis/proof/proof.hpp"
#include "content/level/campaign.hpp"

namespace echoes::analysis {
namespace {

/// Over the rooms that take a cast.
Measurement timeToProve(std::string name, const std::vector<content::LevelFile>& files, bool wholePar) {
  std::vector<double> seconds;
  int proved = 0;
  for (const content::LevelFile& file : files) {
    const Level level(file.grid);
    for (const Room& room : roomsOf(file)) {
      const int par = room.par.value_or(0);
      if (par == 0) continue;
      const int tooFew = wholePar ? par - 1 : 0;
      const Stopwatch stopwatch;
      if (prove(level, room.withMaxCasts(tooFew)).finish().rulesOut(tooFew)) ++proved;
      seconds.push_back(stopwatch.seconds());
    }
  }
  std::ranges::sort(seconds);
  return {std::move(name), seconds[seconds.size() / 2], "s",
          fmt::format("slowest {:.3f} s; proved in {} of {}", seconds.back(), proved, seconds.size())};
}

}  // namespace

void benchProof(const MeasurementSink& sink) {
  std::vector<content::LevelFile> campaign;
  const content::Pack pack = content::loadCampaign();
  for (const content::PackLevel& level : pack.levels) {
    if (level.file) campaign.push_back(*level.file);
  }
  const std::vector<content::LevelFile> mechanics = benchLevelsMatching("/mechanics/");
  sink(timeToProve("a cast is needed, median campaign room", campaign, false));
  sink(timeToProve("par is needed, median campaign room", campaign, true));
  sink(timeToProve("a cast is needed, median mechanics room", mechanics, false));
  sink(timeToProve("par is needed, median mechanics room", mechanics, true));
}

}  // namespace echoes::analysis
