#include "dev/bench/bench.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "cli/bench/game_bench.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"

namespace echoes::cli {
namespace {

struct BenchSection {
  std::string_view name;
  void (*run)(dev::Effort steps, const dev::FigureSink& sink);
};

/// The simulation is not among them, as it also gives the figures at the top of the JSON.
constexpr auto kBenchSections = std::to_array<BenchSection>({
    // Before the search, whose memory the system may not take back.
    {"game", [](dev::Effort /*steps*/, const dev::FigureSink& sink) { benchGame(sink); }},
    {"frames", [](dev::Effort /*steps*/, const dev::FigureSink& sink) { benchFrames(sink); }},
    {"sound", [](dev::Effort /*steps*/, const dev::FigureSink& sink) { benchSound(sink); }},
    {"solver", [](dev::Effort /*steps*/, const dev::FigureSink& sink) { dev::benchSolver(sink); }},
    {"threads",
     [](dev::Effort steps, const dev::FigureSink& sink) { dev::benchThreads(steps / 2 + 1, sink); }},
    {"audit", [](dev::Effort /*steps*/, const dev::FigureSink& sink) { dev::benchAudit(sink); }},
});
constexpr std::string_view kSimulationSection = "simulation";

Json jsonOfPlay(const dev::RandomPlay& played) {
  return {{"steps", played.steps},
          {"steps_per_second", std::llround(played.stepsPerSecond())},
          {"seconds", played.seconds},
          {"attempts", played.attempts},
          {"events", played.events}};
}

void benchOneLevel(const Arguments& arguments, dev::Effort steps) {
  if (arguments.has("--only")) throw BadInput("with a LEVEL only its simulation is timed; leave out --only");
  const content::LevelFile file = resolveLevel(*arguments.text("LEVEL"));
  const dev::RandomPlay played = dev::playAtRandom(world::Level(file.grid), steps);
  if (arguments.has("--json")) {
    printJson(jsonOfPlay(played));
  } else {
    fmt::print("{}: {:.1f} million steps a second ({} steps in {:.3f} s)\n", file.id,
               played.stepsPerSecond() / 1e6, played.steps, played.seconds);
  }
}

void benchSections(const Arguments& arguments, dev::Effort steps) {
  const std::vector<std::string>& only = arguments.texts("--only");
  const auto wanted = [&](std::string_view name) {
    return only.empty() || std::ranges::count(only, name) > 0;
  };
  Json figures = Json::array();
  const auto sinkFor = [&](std::string_view section) {
    return [&, section](const dev::Figure& figure) {
      figures.push_back({{"section", section},
                         {"name", figure.name},
                         {"value", figure.value},
                         {"unit", figure.unit},
                         {"note", figure.note}});
      if (arguments.has("--json")) return;
      fmt::print("{:<11}{:<43}{:>8.3f} {}{}\n", section, figure.name, figure.value, figure.unit,
                 figure.note.empty() ? "" : " (" + figure.note + ")");
      std::fflush(stdout);
    };
  };

  Json result = Json::object();
  if (wanted(kSimulationSection))
    result = jsonOfPlay(dev::benchSimulation(steps, sinkFor(kSimulationSection)));
  for (const BenchSection& section : kBenchSections) {
    if (wanted(section.name)) section.run(steps, sinkFor(section.name));
  }
  result["figures"] = figures;
  if (arguments.has("--json")) printJson(result);
}

ExitStatus runBench(const Arguments& arguments) {
  const dev::Effort steps = arguments.bigInteger("--steps").value_or(dev::kBenchSteps);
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
  for (const BenchSection& section : kBenchSections) sections.push_back(section.name);
  return {
      .name = "bench",
      .summary = "Measure speed; with a level, that of its simulation alone",
      .options = {levelOption(Occurs::Optional),
                  {"--steps", Takes::Integer, "Steps to simulate (default: 50 million)", Occurs::Optional, 1,
                   1'000'000'000'000},
                  {.name = "--only",
                   .takes = Takes::Text,
                   .help = "Only this section; may be repeated",
                   .occurs = Occurs::Many,
                   .choices = sections},
                  jsonOption()},
      .examples = {{"echoes bench", "Every figure of docs/performance.md"},
                   {"echoes bench --only solver", "The solver's time on each reference level"},
                   {"echoes bench mine.toml --steps 1000000", "Random play on a level of your own"}},
      .run = runBench,
  };
}

}  // namespace echoes::cli
