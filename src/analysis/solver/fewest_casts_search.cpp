#include "analysis/solver/fewest_casts_search.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "analysis/solver/seeded_search.hpp"
#include "analysis/solver/solver.hpp"
#include "analysis/timing/playback.hpp"

namespace echoes::analysis {
namespace {

constexpr base::Effort kSearchSlice = 5'000;
constexpr base::Effort kTidyingEffort = 1'000'000;
constexpr base::Effort kStepsBetweenWords = 200'000;
constexpr std::size_t kMemoryOfASolver = std::size_t{48} << 20U;
constexpr int kManyCasts = 8;

/// Solvers with several limits on casts take turns, since one with a low limit finds its wins far sooner.
class SolverSet {
 public:
  SolverSet(const world::Level& level, const SearchRequest& order) : level_(&level), seed_(order.seed) {
    for (const int casts : {0, 1, 2, kManyCasts, order.level.par.value_or(0)}) limits_.try_emplace(casts);
  }

  /// Only a win with fewer casts is of use from now on.
  void beat(int casts) {
    limits_.erase(limits_.lower_bound(casts), limits_.end());
    if (casts > 0) limits_.try_emplace(casts - 1);
    beating_ = true;
  }

  [[nodiscard]] bool empty() const { return limits_.empty(); }

  /// Gives a slice to whichever solver is furthest behind its share.
  const Solver& advance() {
    const auto progress = [&](const auto& limit) {
      const bool favoured = beating_ ? limit.first == limits_.rbegin()->first : limit.first > 0;
      return stepsOf(limit.second) * (favoured ? 1 : 4);
    };
    auto& [casts, solver] = *std::ranges::min_element(limits_, {}, progress);
    if (!solver) solver.emplace(*level_, Task{level_->start(), casts}, seed_, kMemoryOfASolver);
    solver->advance(kSearchSlice);
    return *solver;
  }

  [[nodiscard]] base::Effort searched() const {
    base::Effort steps = 0;
    for (const auto& [casts, solver] : limits_) steps += stepsOf(solver);
    return steps;
  }

  [[nodiscard]] std::optional<world::Cell> closest() const {
    if (empty() || !limits_.rbegin()->second) return std::nullopt;
    return limits_.rbegin()->second->closest();
  }

 private:
  static base::Effort stepsOf(const std::optional<Solver>& solver) {
    return solver ? solver->simulated() : 0;
  }

  const world::Level* level_;
  base::Seed seed_;
  /// Each is made at its first turn, to spread the cost.
  std::map<int, std::optional<Solver>> limits_;
  bool beating_ = false;
};

Win winOf(const world::Level& level, Route route) {
  Story story = storyOf(level, world::makeWorld(level), route);
  const int casts = castsIn(route);
  return {std::move(route), casts, std::move(story)};
}

/// Of the wins that cost no search, the level's own solution is the one that its maker wants to see.
SolveStatus firstStatus(const world::Level& level, const SearchRequest& order) {
  const Course course = Course::through(level);
  SolveStatus status;
  const auto consider = [&](const Route& keys) {
    ScriptRun run = play(course, content::scriptOfKeys(keys));
    if (run.won && (!status.win || run.casts < status.win->casts))
      status.win = winOf(level, std::move(run.keys));
  };
  if (order.level.solution) {
    const ScriptRun run = play(course, *order.level.solution);
    if (run.won) status.solutionCasts = run.casts;
    consider(run.keys);
  }
  consider(order.earlier);
  return status;
}

}  // namespace

base::Job<SolveStatus> searchForWins(SearchRequest order, std::function<void(SolveStatus)> send) {
  const world::Level level(order.level.grid);
  SolveStatus status = firstStatus(level, order);
  SolverSet solvers(level, order);
  if (status.win) solvers.beat(status.win->casts);
  send(status);

  while (!solvers.empty() && solvers.searched() < order.effort) {
    co_yield kSearchSlice;
    std::optional<Route> found = solvers.advance().route();
    if (found) {
      const Task task{level.start(), castsIn(*found)};
      Route route = co_await tidy(level, task, std::move(*found), kTidyingEffort);
      status.win = winOf(level, std::move(route));
      solvers.beat(status.win->casts);
    }
    if (!found && solvers.searched() < status.searched + kStepsBetweenWords) continue;
    status.searched = solvers.searched();
    status.closest = status.win ? std::nullopt : solvers.closest();
    send(status);
  }
  status.searched = solvers.searched();
  status.finished = true;
  co_return status;
}

}  // namespace echoes::analysis
