#include "analysis/bench/tuner_bench.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "analysis/tuner/tuner.hpp"
#include "content/level/campaign.hpp"

namespace echoes::analysis {
namespace {

void timeTuning(std::string_view kind, const std::vector<content::LevelFile>& files,
                const MeasurementSink& sink) {
  constexpr Effort kMostSolving = 100'000'000;
  constexpr double kWantedSeconds = 2;
  std::vector<Measurement> times;
  std::vector<std::string> unfair;
  for (const content::LevelFile& file : files) {
    const Level level(file.grid);
    const std::vector<Room> rooms = roomsOf(file);
    for (const Room& known : rooms) {
      Room room = known.withMaxCasts(known.par.value());
      room.solution.reset();
      const std::string name = rooms.size() > 1 ? fmt::format("{} room {}", file.id, room.number) : file.id;
      const std::optional<Script> run = solvedRun(level, room, kMostSolving, 1).finish();
      const Stopwatch stopwatch;
      const std::optional<Tuned> tuned = run ? tune(level, room, *run).finish() : std::nullopt;
      times.push_back({"", stopwatch.seconds(), "s", name});
      if (!tuned || !tuned->after.fair(false)) unfair.push_back(name);
    }
  }
  std::ranges::sort(times, {}, &Measurement::value);
  const auto slow =
      std::ranges::count_if(times, [](const Measurement& time) { return time.value > kWantedSeconds; });
  const Measurement& median = times[times.size() / 2];
  sink({fmt::format("tuning, median {}", kind), median.value, "s", median.note});
  sink({fmt::format("tuning, slowest {}", kind), times.back().value, "s",
        fmt::format("{}; {} over {} s", times.back().note, slow, kWantedSeconds)});
  sink({fmt::format("fair scripts, one for each {}", kind), static_cast<double>(times.size() - unfair.size()),
        "rooms",
        fmt::format("of {}{}{}", times.size(), unfair.empty() ? "" : "; not ", fmt::join(unfair, ", "))});
}

}  // namespace

void benchTuner(const MeasurementSink& sink) {
  std::vector<content::LevelFile> sketches = benchLevelsMatching("/sketches/");
  std::ranges::move(benchLevelsMatching("/mechanics/"), std::back_inserter(sketches));
  timeTuning("sketch", sketches, sink);
  std::vector<content::LevelFile> campaign;
  const content::Pack pack = content::loadCampaign();
  campaign.reserve(pack.levels.size());
  for (const content::PackLevel& level : pack.levels) campaign.push_back(level.file.value());
  timeTuning("campaign room", campaign, sink);
}

}  // namespace echoes::analysis
