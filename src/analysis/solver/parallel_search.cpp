#include "analysis/solver/parallel_search.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

#include "analysis/solver/distance_field.hpp"
#include "analysis/solver/solver.hpp"
#include "base/rng.hpp"

namespace echoes::analysis {
namespace {

constexpr Effort kCrewSlice = 20'000;
/// An archive can take twice its allowance for a while, so this keeps the whole under 1 GB.
constexpr std::size_t kCrewMemory = std::size_t{320} << 20U;

/// All that the solvers of a crew have in common.
struct SharedProgress {
  std::atomic<Effort> simulated = 0;
  std::atomic<bool> stop = false;
};

ParallelResult searchAsMember(const ParallelSearch& crew, int member, const world::Level& level,
                              const Task& task, SharedProgress& tally, const KeepSearching& keepSearching) {
  const std::size_t memory = std::min(Solver::kDefaultMemory, kCrewMemory / crew.threads);
  Solver solver(level, task, crew.seed ^ base::scramble(member), memory);
  for (Effort left = crew.budget / crew.threads; left > 0 && !tally.stop; left -= kCrewSlice) {
    const Effort before = solver.simulated();
    solver.advance(std::min(kCrewSlice, left));
    tally.simulated += solver.simulated() - before;
    if (solver.route() || (keepSearching && !keepSearching(tally.simulated))) tally.stop = true;
  }
  return {solver.route(), solver.simulated(), solver.closest()};
}

}  // namespace

ParallelResult searchWith(const ParallelSearch& crew, const world::Level& level, const Task& task,
                          const KeepSearching& keepSearching) {
  SharedProgress tally;
  std::vector<std::future<ParallelResult>> others;
  for (int member = 1; member < crew.threads; ++member) {
    others.push_back(std::async(
        std::launch::async, [&, member] { return searchAsMember(crew, member, level, task, tally, {}); }));
  }
  ParallelResult best = searchAsMember(crew, 0, level, task, tally, keepSearching);

  const DistanceField distances(level, task);
  for (std::future<ParallelResult>& other : others) {
    ParallelResult result = other.get();
    best.simulated += result.simulated;
    if (!best.route) best.route = std::move(result.route);
    if (distances.distance(result.closest, true) < distances.distance(best.closest, true)) {
      best.closest = result.closest;
    }
  }
  return best;
}

}  // namespace echoes::analysis
