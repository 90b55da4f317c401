#pragma once

#include <optional>
#include <vector>

#include "analysis/audit/finding.hpp"
#include "base/job.hpp"

namespace echoes::analysis {

/// What came of a search over several seeds.
struct SearchResult {
  std::optional<Route> route;
  Effort simulated = 0;
  /// The tile nearest to the target on which the last seed stood.
  world::Cell closest;
  std::vector<Visit> visits;
};

/// How a search spends its steps: one seed after another, stopping at the first win.
struct SearchBudget {
  static constexpr int kSeeds = 3;

  Effort total = 0;
  Effort eachSeed = 0;
  Seed firstSeed = 1;

  [[nodiscard]] static SearchBudget shared(Effort total, Seed seed) {
    return {total, total / kSeeds + 1, seed};
  }
  /// For a search so short that starting again would waste it.
  [[nodiscard]] static SearchBudget whole(Effort total, Seed seed) { return {total, total, seed}; }
};

base::Job<SearchResult> hunt(const world::Level& level, Task task, SearchBudget budget);

/// Shortens a winning route for at most `effort` steps.
base::Job<Route> tidy(const world::Level& level, Task task, Route route, Effort effort);

/// A win that a script gives for nothing: itself, or itself with one of its casts left out.
base::Job<std::optional<Route>> winByDroppingACast(const world::Level& level, Task task,
                                                   const content::Script& script);

}  // namespace echoes::analysis
