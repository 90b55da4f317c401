#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <nlohmann/json.hpp>

#include "analysis/proof/proof.hpp"
#include "analysis/solver/level_solver.hpp"
#include "analysis/solver/route_shortener.hpp"
#include "analysis/story/phrases.hpp"
#include "analysis/story/story.hpp"
#include "base/scheduler.hpp"
#include "cli/commands.hpp"
#include "cli/input_files.hpp"

namespace echoes::cli {
namespace {

constexpr int kCastsWithoutPar = 8;
constexpr double kDefaultSolveSeconds = 60;

/// While it lives, Ctrl-C is a request to stop, which long work asks about between slices.
class Interrupt {
 public:
  Interrupt() : previous_(std::signal(SIGINT, [](int /*signal*/) { flag() = true; })) {}
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt() { std::signal(SIGINT, previous_); }

  [[nodiscard]] static bool requested() { return flag(); }

 private:
  /// A signal handler can reach nothing but a static.
  static std::atomic<bool>& flag() {
    static std::atomic<bool> raised = false;
    return raised;
  }

  void (*previous_)(int);
};

struct SolveRun {
  analysis::Proof proof;
  /// None is made if the proof rules a win out.
  analysis::LevelResult search;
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

SolveRun proveOrSearch(const Arguments& arguments, const world::Level& level, const content::Room& room) {
  const auto elapsed = [began = std::chrono::steady_clock::now()] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  };
  const analysis::Proof proof = analysis::prove(level, room.withMaxCasts(content::kAnyCasts)).finish();
  if (proof.rulesOut(room.maxCasts)) return {proof, {}, elapsed()};

  std::optional<double> limit = arguments.decimal("--seconds");
  if (!limit && !arguments.has("--steps")) limit = kDefaultSolveSeconds;

  analysis::SearchBudget budget;
  budget.total = arguments.bigInteger("--steps").value_or(budget.total);
  budget.firstSeed = arguments.bigInteger("--seed").value_or(budget.firstSeed);
  const int threads = arguments.integer("--threads")
                          .value_or(std::min(base::Scheduler::cores(), analysis::kMostSolverThreads));

  const Interrupt interrupt;
  ProgressLine progress;
  analysis::LevelResult search =
      solveOnThreads(level, room, budget, threads, [&](analysis::Effort simulated) {
        progress.show(fmt::format("Searching: {} in {:.0f} s. Ctrl-C stops.", analysis::roughSteps(simulated),
                                  elapsed()));
        return !Interrupt::requested() && (!limit || elapsed() < *limit);
      });
  if (search.win) {
    const auto keepShortening = [&] {
      progress.show(fmt::format("Won. Shortening, after {:.0f} s. Ctrl-C stops.", elapsed()));
      return !Interrupt::requested();
    };
    search.win =
        analysis::polish(level, room, *search.win, analysis::kFullShortening, keepShortening).finish();
  }
  return {proof, std::move(search), elapsed()};
}

std::string wordsOfRefusal(const analysis::Proof& proof) {
  const std::string_view aim = proof.emberOutOfReach ? "the ember cannot be reached" : "it cannot be won";
  const std::string casts =
      proof.unwinnable ? "at all" : "with fewer than " + counted(proof.leastCasts, "cast");
  std::string words = fmt::format("Proved: {} {}.", aim, proof.leastCasts == 1 ? "without a cast" : casts);
  if (!proof.nearest) return words;
  return fmt::format("{} You can stand no nearer than tile {}.", words, analysis::placeOf(*proof.nearest));
}

ExitStatus solveLevel(const Arguments& arguments) {
  const content::LevelFile file = resolveLevel(*arguments.text("LEVEL"));
  const world::Level level(file.grid);
  const content::Room room = roomToSolve(arguments, file, level);
  const auto [proof, search, seconds] = proveOrSearch(arguments, level, room);
  const std::string effort = fmt::format("{} ({:.2f} s)", analysis::roughSteps(search.simulated), seconds);
  Json result{{"solved", search.win.has_value()}, {"casts", nullptr},   {"steps", nullptr},
              {"simulated", search.simulated},    {"seconds", seconds}, {"max_casts", room.maxCasts}};
  // What is proved is that the answer cannot be bettered: by a win, or by one with fewer casts.
  const bool proved = proof.rulesOut(search.win ? search.win->casts() - 1 : room.maxCasts);
  result["proved"] = proved;
  result["least_casts"] = proof.unwinnable ? Json() : Json(proof.leastCasts);

  if (const std::optional<analysis::LevelWin>& win = search.win) {
    const std::string story = analysis::joined(clausesOf(storyOf(level, *win), *win), analysis::kSemicolon);
    const std::string script = printScript(win->script());
    const int casts = win->casts();
    result.update(Json{{"casts", casts}, {"steps", win->steps()}, {"story", story}, {"script", script}});
    tell(fmt::format("Won with {} after {}.{}", counted(casts, "cast"), effort,
                     proved && casts > 0 ? " Proved: no win has fewer." : ""));
    const std::string output = arguments.text("--output").value_or("-");
    if (output != "-") tell(story);
    if (output != "-" || !arguments.has("--json"))
      writeOutput(output, fmt::format("# {}\n{}", story, script));
  } else if (proved) {
    tell(wordsOfRefusal(proof));
  } else {
    tell(fmt::format("None found with at most {} in {}. The nearest it stood was tile {}.",
                     counted(room.maxCasts, "cast"), effort, analysis::placeOf(search.closest)));
  }
  if (arguments.has("--json")) printJson(result);
  return answer(search.win.has_value());
}

}  // namespace

Command solveCommand() {
  constexpr std::int64_t kHuge = std::numeric_limits<std::int64_t>::max();
  return {
      .name = "solve",
      .summary = "Find a script that clears a level",
      .options = {levelOption(),
                  integerOption("--casts", "Use at most this many casts (default: par, or 8)"),
                  roomOption(),
                  {"--ember", ValueKind::Nothing, "Take the ember too, by default with one cast over par"},
                  {"--seconds", ValueKind::Decimal,
                   "Give up after this long (default: 60, unless --steps is given)"},
                  integerOption("--steps", "Give up after simulating this many steps", 1, kHuge),
                  integerOption("--seed", "Where its luck starts (default: 1)", 0, kHuge),
                  integerOption("--threads", "Search on this many threads (default: every core)", 1,
                                analysis::kMostSolverThreads),
                  outputOption("Write the script here"),
                  jsonOption()},
      .examples = {{"echoes solve mine.toml --casts 1", "Can it be won with one cast?"},
                   {"echoes solve mine.toml | echoes run mine.toml --script -", "Play what it finds"},
                   {"echoes solve mine.toml --threads 1 --seed 7 --steps 5000000",
                    "A search that repeats exactly"}},
      .run = solveLevel,
  };
}

}  // namespace echoes::cli
