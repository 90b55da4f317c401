#include "analysis/solver/seeded_search.hpp"

#include <algorithm>

#include "analysis/solver/route_shortener.hpp"
#include "analysis/solver/solver.hpp"
#include "analysis/timing/playback.hpp"

namespace echoes::analysis {
namespace {

/// About a millisecond of searching.
constexpr Effort kHuntSlice = 5'000;
/// Several searches may run at once, and together they must stay small.
constexpr std::size_t kHuntMemory = std::size_t{128} << 20U;

void addVisits(const world::TileGrid& grid, const CellMap<std::uint32_t>& counts,
               CellMap<std::uint32_t>& sum) {
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) sum[{column, row}] += counts[{column, row}];
  }
}

std::vector<Visit> listOfVisits(const world::TileGrid& grid, const CellMap<std::uint32_t>& counts) {
  std::vector<Visit> visits;
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) {
      if (const world::Cell cell{column, row}; counts[cell] > 0) visits.push_back({cell, counts[cell]});
    }
  }
  return visits;
}

}  // namespace

base::Job<SearchResult> hunt(const world::Level& level, Task task, SearchBudget budget) {
  SearchResult found{.closest = task.from};
  CellMap<std::uint32_t> visits(level.grid(), 0);
  for (Seed seed = budget.firstSeed; !found.route && found.simulated < budget.total; ++seed) {
    Solver solver(level, task, seed, kHuntMemory);
    const Effort allowed = std::min(budget.eachSeed, budget.total - found.simulated);
    while (!solver.route() && solver.simulated() < allowed) {
      const Effort before = solver.simulated();
      solver.advance(std::min(kHuntSlice, allowed - before));
      co_yield solver.simulated() - before;
    }
    found.route = solver.route();
    found.simulated += solver.simulated();
    found.closest = solver.closest();
    addVisits(level.grid(), solver.visits(), visits);
  }
  found.visits = listOfVisits(level.grid(), visits);
  co_return found;
}

base::Job<Route> tidy(const world::Level& level, Task task, Route route, Effort effort) {
  RouteShortener shortener(level, task, std::move(route));
  while (!shortener.done() && shortener.simulated() < effort) {
    const Effort before = shortener.simulated();
    shortener.advance(kHuntSlice);
    co_yield shortener.simulated() - before;
  }
  co_return shortener.route();
}

base::Job<std::optional<Route>> winByDroppingACast(const world::Level& level, Task task,
                                                   const content::Script& script) {
  const Course course{&level, task};
  for (int index = -1; index < std::ssize(script.lines); ++index) {
    if (index >= 0 && !script.lines[index].keys.has(world::Key::Cast)) continue;
    content::Script edited = script;
    if (index >= 0) edited.lines[index].keys.remove(world::Key::Cast);
    ScriptRun run = play(course, edited);
    co_yield run.steps();
    // A route is only keys, so it cannot follow a script through a respawn.
    const auto respawn =
        std::ranges::find(run.played.lines, content::LineKind::Respawn, &content::ScriptLine::kind);
    if (run.won && respawn == run.played.lines.end()) co_return std::move(run.keys);
  }
  co_return std::nullopt;
}

}  // namespace echoes::analysis
