#include "analysis/bench/bench.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>

#include "analysis/bench/proof_bench.hpp"
#include "analysis/bench/tuner_bench.hpp"
#include "cli/bench/game_bench.hpp"
#include "cli/commands.hpp"
#include "cli/input_files.hpp"

namespace echoes::cli {
namespace {

using analysis::Effort;
using analysis::MeasurementSink;

struct BenchSection {
  std::string_view name;
  std::function<void(const MeasurementSink&)> run;
};

/// The simulation is not among them, as it also gives the figures at the top of the JSON.
std::vector<BenchSection> benchSectionsFor(Effort steps) {
  // The game comes before the search, whose memory the system may not take back.
  return {{"game", benchGame},
          {"frames", benchFrames},
          {"sound", benchSound},
          {"solver", analysis::benchSolver},
          {"proof", analysis::benchProof},
          {"threads", std::bind_front(analysis::benchThreads, steps / 2 + 1)},
          {"audit", analysis::benchAudit},
          {"tuner", analysis::benchTuner}};
}
constexpr std::string_view kSimulationSection = "simulation";

Json jsonOfPlay(const analysis::RandomPlay& played) {
  return {{"steps", played.steps},
          {"steps_per_second", std::llround(played.stepsPerSecond())},
          {"seconds", played.seconds},
          {"attempts", played.attempts},
          {"events", played.events}};
}

void benchOneLevel(const Arguments& arguments, Effort steps) {
  const content::LevelFile file = resolveLevel(*arguments.text("LEVEL"));
  const analysis::RandomPlay played = analysis::playAtRandom(world::Level(file.grid), steps);
  if (arguments.has("--json")) {
    printJson(jsonOfPlay(played));
  } else {
    print("{}: {:.1f} million steps a second ({} steps in {:.3f} s)\n", file.id,
          played.stepsPerSecond() / 1e6, played.steps, played.seconds);
  }
}

void benchSections(const Arguments& arguments, Effort steps) {
  const std::vector<std::string>& only = arguments.texts("--only");
  const auto wanted = [&](std::string_view name) {
    return only.empty() || std::ranges::count(only, name) > 0;
  };
  Json figures = Json::array();
  const auto sinkFor = [&](std::string_view section) {
    return [&, section](const analysis::Measurement& figure) {
      figures.push_back({{"section", section},
                         {"name", figure.name},
                         {"value", figure.value},
                         {"unit", figure.unit},
                         {"note", figure.note}});
      if (arguments.has("--json")) return;
      print("{:<11}{:<43}{:>8.3f} {}{}\n", section, figure.name, figure.value, figure.unit,
            figure.note.empty() ? "" : " (" + figure.note + ")");
    };
  };

  Json result = Json::object();
  if (wanted(kSimulationSection))
    result = jsonOfPlay(analysis::benchSimulation(steps, sinkFor(kSimulationSection)));
  for (const BenchSection& section : benchSectionsFor(steps)) {
    if (wanted(section.name)) section.run(sinkFor(section.name));
  }
  result["figures"] = figures;
  if (arguments.has("--json")) printJson(result);
}

ExitStatus runBench(const Arguments& arguments) {
  const Effort steps = arguments.bigInteger("--steps").value_or(analysis::kBenchSteps);
  if (arguments.has("LEVEL")) {
    benchOneLevel(arguments, steps);
  } else {
    benchSections(arguments, steps);
  }
  return ExitStatus::Yes;
}

}  // namespace

Command benchCommand() {
  std::vector<std::string_view> sections{kSimulationSection};
  for (const BenchSection& section : benchSectionsFor(0)) sections.push_back(section.name);
  return {
      .name = "bench",
      .summary = "Measure speed; with a level, that of its simulation alone",
      .options = {levelOption(Occurs::Optional),
                  integerOption("--steps", "Steps to simulate (default: 50 million)", 1, 1'000'000'000'000),
                  {.name = "--only",
                   .takes = ValueKind::Text,
                   .help = "Only this section; may be repeated",
                   .occurs = Occurs::Many,
                   .choices = sections,
                   .excludes = {"LEVEL"}},
                  jsonOption()},
      .examples = {{"echoes bench", "Every figure of docs/performance.md"},
                   {"echoes bench --only solver", "The solver's time on each reference level"},
                   {"echoes bench mine.toml --steps 1000000", "Random play on a level of your own"}},
      .run = runBench,
  };
}

}  // namespace echoes::cli
