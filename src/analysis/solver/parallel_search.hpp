#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "analysis/solver/task.hpp"

namespace echoes::analysis {

/// A search by several solvers at once, each with a seed and a thread of its own. They share nothing,
/// since luck is most of the spread in a search's length and the first to win ends it for all.
struct ParallelSearch {
  static constexpr int kMostThreads = 64;

  /// With 1 it starts no thread, and a search repeats exactly.
  int threads = 1;
  Seed seed = 1;
  /// For all of them together.
  Effort budget = std::numeric_limits<Effort>::max();
};

struct ParallelResult {
  /// As found: see `Solver::route`.
  std::optional<Route> route;
  Effort simulated = 0;
  /// The tile nearest to the target on which any solver's player has stood.
  world::Cell closest;
};

/// Given the steps simulated so far, says whether to go on. The calling thread asks every few milliseconds.
using KeepSearching = std::function<bool(Effort)>;

[[nodiscard]] ParallelResult searchWith(const ParallelSearch& crew, const world::Level& level,
                                        const Task& task, const KeepSearching& keepSearching = {});

}  // namespace echoes::analysis
