#include <fmt/core.h>

#include <algorithm>

#include "analysis/audit/checks/checks.hpp"
#include "analysis/solver/seeded_search.hpp"
#include "analysis/story/phrases.hpp"

namespace echoes::analysis {
namespace {

/// A waystone that no script vouches for is failed only after this long, even by a quick audit.
constexpr Effort kLeastWaystoneSteps = 30'000'000;
/// A player who starts afresh may need more casts than one who came in with an echo.
constexpr int kSpareWaystoneCasts = 2;

base::Job<SearchResult> huntOnward(const AuditInput& input, Task task) {
  const Effort budget = input.options.steps.value_or(std::max(input.options.budget(), kLeastWaystoneSteps));
  task.maxCasts += kSpareWaystoneCasts;
  return hunt(input.level, task, SearchBudget::shared(budget, input.options.seed));
}

}  // namespace

/// A respawn makes a fresh world, so it is enough to get from each waystone of the solution to the next:
/// the next has a check of its own.
base::Job<Findings> checkWaystone(const AuditInput& input, world::Cell waystone) {
  const auto room =
      std::ranges::find(input.rooms, waystone, [](const Stretch& each) { return each.task.from; });
  const bool onTheWay = room != input.rooms.end();
  Task task{waystone, input.whole.par()};
  if (onTheWay) task = room->task;

  Finding finding{.check = Check::Waystones, .room = onTheWay ? room->room : 0, .cells = {waystone}};
  const std::string from = "from the waystone at " + placeOf(waystone);
  const std::string target = task.waystone ? "the next" : "the goal";
  if (onTheWay && room->script) {
    finding.text = fmt::format("{}, the room's script reaches {}", from, target);
    co_return only(finding);
  }

  const SearchResult found = co_await huntOnward(input, task);
  if (found.route) {
    finding.text = fmt::format("{}, the solver reaches {} with {}", from, target,
                               countOf(castsIn(*found.route), "cast"));
  } else {
    finding.verdict = Verdict::Failed;
    finding.text = fmt::format("{}, no way to {} is found in {}: the search stood nearest at {}", from,
                               target, roughSteps(found.simulated), placeOf(found.closest));
  }
  co_return only(finding);
}

}  // namespace echoes::analysis
