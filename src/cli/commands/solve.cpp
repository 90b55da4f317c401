#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>

#include "analysis/solver/route_shortener.hpp"
#include "analysis/solver/solver.hpp"
#include "analysis/story/phrases.hpp"
#include "analysis/story/story.hpp"
#include "base/scheduler.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/interrupt.hpp"
#include "cli/progress_line.hpp"

namespace echoes::cli {
namespace {

constexpr int kCastsWithoutPar = 8;
constexpr double kDefaultSolveSeconds = 60;

std::string castsInWords(int casts) { return fmt::format("{} {}", casts, casts == 1 ? "cast" : "casts"); }

struct SolveRun {
  analysis::SearchResult search;
  double seconds = 0;
};

content::Room roomToSolve(const Arguments& arguments, const content::LevelFile& file,
                          const world::Level& level) {
  content::Room room = chosenRoom(arguments, file);
  const std::optional<int> par = arguments.has("--room") && room.par ? room.par : file.par;
  const bool ember = arguments.has("--ember");
  if (ember && !level.ember()) throw BadInput("--ember needs a level with an ember (*)");
  const int usualCasts = par ? *par + (ember ? 1 : 0) : kCastsWithoutPar;
  room.maxCasts = arguments.integer("--casts").value_or(usualCasts);
  if (ember) room.ember = content::EmberRule::MustTake;
  return room;
}

SolveRun searchAndShorten(const Arguments& arguments, const world::Level& level, const content::Room& room) {
  const auto elapsed = [began = std::chrono::steady_clock::now()] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  };
  std::optional<double> limit = arguments.decimal("--seconds");
  if (!limit && !arguments.has("--steps")) limit = kDefaultSolveSeconds;

  analysis::SearchBudget budget;
  budget.total = arguments.bigInteger("--steps").value_or(budget.total);
  budget.firstSeed = arguments.bigInteger("--seed").value_or(budget.firstSeed);
  const int threads = arguments.integer("--threads")
                          .value_or(std::min(base::Scheduler::cores(), analysis::kMostSolverThreads));

  const Interrupt interrupt;
  ProgressLine progress;
  analysis::SearchResult search =
      solveOnThreads(level, room, budget, threads, [&](analysis::Effort simulated) {
        progress.show(fmt::format("Searching: {} in {:.0f} s. Ctrl-C stops.", analysis::roughSteps(simulated),
                                  elapsed()));
        return !Interrupt::requested() && (!limit || elapsed() < *limit);
      });
  if (search.route) {
    const auto keepShortening = [&](const analysis::Route& route) {
      progress.show(fmt::format("Won. Shortening: {} steps long.", route.size()));
      return !Interrupt::requested();
    };
    search.route =
        analysis::shorten(level, room, *search.route, analysis::kFullShortening, keepShortening).finish();
  }
  return {std::move(search), elapsed()};
}

ExitStatus solveLevel(const Arguments& arguments) {
  const content::LevelFile file = resolveLevel(*arguments.text("LEVEL"));
  const world::Level level(file.grid);
  const content::Room room = roomToSolve(arguments, file, level);
  const auto [search, seconds] = searchAndShorten(arguments, level, room);
  const std::string effort = fmt::format("{} ({:.2f} s)", analysis::roughSteps(search.simulated), seconds);
  Json result{{"solved", search.route.has_value()}, {"casts", nullptr},   {"steps", nullptr},
              {"simulated", search.simulated},      {"seconds", seconds}, {"max_casts", room.maxCasts}};

  if (const std::optional<analysis::Route>& route = search.route) {
    const std::string story = analysis::tell(analysis::storyOf(level, room.freshWorld(), *route));
    const std::string script = printScript(content::scriptOfKeys(*route));
    result.update(Json{{"casts", analysis::castsIn(*route)},
                       {"steps", route->size()},
                       {"story", story},
                       {"script", script}});
    tell(fmt::format("Won with {} after {}.", castsInWords(analysis::castsIn(*route)), effort));
    const std::string output = arguments.text("--output").value_or("-");
    if (output != "-") tell(story);
    if (output != "-" || !arguments.has("--json"))
      writeOutput(output, fmt::format("# {}\n{}", story, script));
  } else {
    tell(fmt::format("None found with at most {} in {}. The nearest it stood was tile {}.",
                     castsInWords(room.maxCasts), effort, analysis::placeOf(search.closest)));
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
                   Occurs::Optional, 1, analysis::kMostSolverThreads},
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
