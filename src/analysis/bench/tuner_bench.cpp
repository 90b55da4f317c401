#include "analysis/bench/tuner_bench.hpp"

#include <fmt/format.h>

#include "analysis/tuner/tuner.hpp"

namespace echoes::analysis {

void benchTuner(const MeasurementSink& sink) {
  constexpr Effort kMostSolving = 100'000'000;
  std::vector<Measurement> rooms;
  std::vector<std::string> unfair;
  for (const std::string_view folder : {"/sketches/", "/mechanics/"}) {
    for (const content::LevelFile& file : benchLevelsMatching(folder)) {
      const Level level(file.grid);
      const Room room = Room::whole(level).withMaxCasts(*file.par);
      const std::optional<Script> run = solvedRun(level, room, kMostSolving, 1).finish();
      const Stopwatch stopwatch;
      const std::optional<Tuned> tuned = run ? tune(level, room, *run).finish() : std::nullopt;
      rooms.push_back({"", stopwatch.seconds(), "s", file.id});
      if (!tuned || !tuned->fair()) unfair.push_back(file.id);
    }
  }
  std::ranges::sort(rooms, {}, &Measurement::value);
  rooms[rooms.size() / 2].name = "tuning a room, median sketch";
  rooms.back().name = "tuning a room, slowest sketch";
  sink(rooms[rooms.size() / 2]);
  sink(rooms.back());
  sink({"sketches given a fair script", static_cast<double>(rooms.size() - unfair.size()), "rooms",
        fmt::format("of {}{}{}", rooms.size(), unfair.empty() ? "" : "; not ", fmt::join(unfair, ", "))});
}

}  // namespace echoes::analysis
