#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>
#include <thread>

#include "analysis/solver/parallel_search.hpp"
#include "analysis/solver/route_shortener.hpp"
#include "analysis/story/phrases.hpp"
#include "analysis/story/story.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/interrupt.hpp"
#include "cli/progress_line.hpp"

namespace echoes::cli {
namespace {

constexpr int kCastsWithoutPar = 8;
constexpr double kDefaultSolveSeconds = 60;
constexpr analysis::Effort kShorteningSlice = 100'000;

struct SolveRun {
  analysis::ParallelResult search;
  double seconds = 0;
};

analysis::Task taskToSolve(const Arguments& arguments, const content::LevelFile& file,
                           const world::Level& level) {
  const content::Room room = chosenRoom(arguments, file);
  const std::optional<int> par = arguments.has("--room") && room.par ? room.par : file.par;
  const bool ember = arguments.has("--ember");
  if (ember && !level.ember()) throw BadInput("--ember needs a level with an ember (*)");
  const int usualCasts = par ? *par + (ember ? 1 : 0) : kCastsWithoutPar;
  return {room.start, arguments.integer("--casts").value_or(usualCasts), room.endWaystone, ember};
}

analysis::ParallelSearch crewToSolve(const Arguments& arguments) {
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  analysis::ParallelSearch crew;
  crew.threads =
      arguments.integer("--threads").value_or(std::clamp(cores, 1, analysis::ParallelSearch::kMostThreads));
  crew.seed = arguments.bigInteger("--seed").value_or(crew.seed);
  crew.budget = arguments.bigInteger("--steps").value_or(crew.budget);
  return crew;
}

SolveRun searchAndShorten(const Arguments& arguments, const world::Level& level, const analysis::Task& task) {
  const auto elapsed = [began = std::chrono::steady_clock::now()] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  };
  std::optional<double> limit = arguments.decimal("--seconds");
  if (!limit && !arguments.has("--steps")) limit = kDefaultSolveSeconds;

  const Interrupt interrupt;
  ProgressLine progress;
  analysis::ParallelResult search =
      searchWith(crewToSolve(arguments), level, task, [&](analysis::Effort simulated) {
        progress.show(fmt::format("Searching: {} in {:.0f} s. Ctrl-C stops.", analysis::roughSteps(simulated),
                                  elapsed()));
        return !Interrupt::requested() && (!limit || elapsed() < *limit);
      });
  if (search.route) {
    analysis::RouteShortener shortener(level, task, std::move(*search.route));
    while (!shortener.done() && !Interrupt::requested()) {
      progress.show(fmt::format("Won. Shortening: {} steps long.", shortener.route().size()));
      shortener.advance(kShorteningSlice);
    }
    search.route = shortener.route();
  }
  return {std::move(search), elapsed()};
}

ExitStatus solveLevel(const Arguments& arguments) {
  const content::LevelFile file = resolveLevel(*arguments.text("LEVEL"));
  const world::Level level(file.grid);
  const analysis::Task task = taskToSolve(arguments, file, level);
  const auto [search, seconds] = searchAndShorten(arguments, level, task);
  const std::string effort = fmt::format("{} ({:.2f} s)", analysis::roughSteps(search.simulated), seconds);
  Json result{{"solved", search.route.has_value()}, {"casts", nullptr},   {"steps", nullptr},
              {"simulated", search.simulated},      {"seconds", seconds}, {"max_casts", task.maxCasts}};

  if (const std::optional<analysis::Route>& route = search.route) {
    const std::string story = analysis::tell(analysis::storyOf(level, task.startingWorld(), *route));
    const std::string script = printScript(content::scriptOfKeys(*route));
    result.update(Json{{"casts", analysis::castsIn(*route)},
                       {"steps", route->size()},
                       {"story", story},
                       {"script", script}});
    tell(fmt::format("Won with {} after {}.", analysis::countOf(analysis::castsIn(*route), "cast"), effort));
    const std::string output = arguments.text("--output").value_or("-");
    if (output != "-") tell(story);
    if (output != "-" || !arguments.has("--json"))
      writeOutput(output, fmt::format("# {}\n{}", story, script));
  } else {
    tell(fmt::format("None found with at most {} in {}. The nearest it stood was tile {}.",
                     analysis::countOf(task.maxCasts, "cast"), effort, analysis::placeOf(search.closest)));
  }
  if (arguments.has("--json")) printJson(result);
  return answer(search.route.has_value());
}

}  // namespace

Command solveCommand() {
  constexpr std::int64_t kHuge = std::numeric_limits<std::int64_t>::max();
  return {
      .name = "solve",
      .summary = "Find a script that clears a level",
      .options = {levelOption(),
                  {"--casts", ValueKind::Integer, "Use at most this many casts (default: par, or 8)"},
                  roomOption(),
                  {"--ember", ValueKind::Nothing, "Take the ember too, by default with one cast over par"},
                  {"--seconds", ValueKind::Decimal,
                   "Give up after this long (default: 60, unless --steps is given)"},
                  {"--steps", ValueKind::Integer, "Give up after simulating this many steps",
                   Occurs::Optional, 1, kHuge},
                  {"--seed", ValueKind::Integer, "Where its luck starts (default: 1)", Occurs::Optional, 0,
                   kHuge},
                  {"--threads", ValueKind::Integer, "Search on this many threads (default: every core)",
                   Occurs::Optional, 1, analysis::ParallelSearch::kMostThreads},
                  {.name = "--output",
                   .takes = ValueKind::OutputFile,
                   .help = "Write the script here",
                   .shortName = "-o"},
                  jsonOption()},
      .examples = {{"echoes solve mine.toml --casts 1", "Can it be won with one cast?"},
                   {"echoes solve mine.toml | echoes run mine.toml --script -", "Play what it finds"},
                   {"echoes solve mine.toml --threads 1 --seed 7 --steps 5000000",
                    "A search that repeats exactly"}},
      .run = solveLevel,
  };
}

}  // namespace echoes::cli
