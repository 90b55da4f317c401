#include "analysis/solver/fewest_casts_search.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "analysis/solver/route_shortener.hpp"
#include "analysis/solver/solver.hpp"

namespace echoes::analysis {
namespace {

constexpr Effort kShorteningEffort = 1'000'000;
constexpr Effort kStepsBetweenNews = 200'000;
constexpr std::size_t kMemoryOfASolver = std::size_t{48} << 20U;
constexpr int kManyCasts = 8;

/// Solvers with several limits on casts take turns, since one with a low limit finds its wins far sooner.
class SolverSet {
 public:
  SolverSet(const Level& level, const SearchRequest& request) : level_(level), seed_(request.seed) {
    for (const int casts : {0, 1, 2, kManyCasts, request.level.par.value_or(0)}) addLimit(casts);
  }

  /// Only a win with fewer casts is of use from now on.
  void beat(int casts) {
    solvers_.erase(solvers_.lower_bound(casts), solvers_.end());
    if (casts > 0) addLimit(casts - 1);
    beating_ = true;
  }

  [[nodiscard]] bool empty() const { return solvers_.empty(); }

  /// Gives a slice to whichever solver is furthest behind its share, and returns any win.
  std::optional<Route> advance() {
    const auto progress = [&](const auto& entry) {
      const bool favoured = beating_ ? entry.first == solvers_.rbegin()->first : entry.first > 0;
      return entry.second.result().simulated * (favoured ? 1 : 4);
    };
    Solver& solver = std::ranges::min_element(solvers_, {}, progress)->second;
    solver.advance();
    return solver.result().route;
  }

  [[nodiscard]] Effort searched() const {
    Effort steps = 0;
    for (const auto& [casts, solver] : solvers_) steps += solver.result().simulated;
    return steps;
  }

  /// Of the solver with the most casts. There must be one.
  [[nodiscard]] world::Cell closest() const { return solvers_.rbegin()->second.result().closest; }

 private:
  void addLimit(int casts) {
    solvers_.try_emplace(casts, level_, Room::whole(level_).withMaxCasts(casts),
                         SearchBudget{.firstSeed = seed_, .memory = kMemoryOfASolver});
  }

  const Level& level_;
  Seed seed_;
  /// By their limits.
  std::map<int, Solver> solvers_;
  bool beating_ = false;
};

Win winOf(const Level& level, Route route) {
  Story story = storyOf(level, world::makeWorld(level), route);
  const int casts = castsIn(route);
  return {std::move(route), casts, std::move(story)};
}

/// Of the wins that cost no search, the level's own solution is the one that its maker wants to see.
SolveStatus firstStatus(const Level& level, const SearchRequest& request) {
  const Room whole = Room::whole(level);
  SolveStatus status;
  const auto consider = [&](const Route& keys) {
    RunResult run = runRoom(level, whole, content::scriptOfKeys(keys));
    if (run.cleared() && (!status.win || run.world.casts < status.win->casts))
      status.win = winOf(level, std::move(run.keys));
  };
  if (request.level.solution) {
    const RunResult run = runRoom(level, whole, *request.level.solution);
    if (run.cleared()) status.solutionCasts = run.world.casts;
    consider(run.keys);
  }
  consider(request.earlier);
  return status;
}

}  // namespace

Job<SolveStatus> searchForWins(SearchRequest request, std::function<void(SolveStatus)> send) {
  const Level level(request.level.grid);
  SolveStatus status = firstStatus(level, request);
  SolverSet solvers(level, request);
  if (status.win) solvers.beat(status.win->casts);
  send(status);

  while (!solvers.empty() && solvers.searched() < request.effort) {
    co_yield Solver::kSlice;
    std::optional<Route> found = solvers.advance();
    if (found) {
      const Room room = Room::whole(level).withMaxCasts(castsIn(*found));
      Route route = co_await shorten(level, room, std::move(*found), kShorteningEffort);
      status.win = winOf(level, std::move(route));
      solvers.beat(status.win->casts);
    }
    if (!found && solvers.searched() < status.searched + kStepsBetweenNews) continue;
    status.searched = solvers.searched();
    status.closest = status.win ? std::nullopt : std::optional(solvers.closest());
    send(status);
  }
  status.searched = solvers.searched();
  status.finished = true;
  co_return status;
}

}  // namespace echoes::analysis
