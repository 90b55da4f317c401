#include <fmt/core.h>

#include <algorithm>

#include "analysis/audit/checks/checks.hpp"
#include "analysis/solver/seeded_search.hpp"
#include "analysis/story/phrases.hpp"
#include "analysis/timing/loss_reason.hpp"

namespace echoes::analysis {
namespace {

constexpr Effort kMostStorySteps = 10'000'000;
constexpr Effort kStoryTidying = 1'000'000;

base::Job<Finding> storyOfAWin(const AuditInput& input, const Stretch& room, int spareCasts, Seed seed) {
  const Task task = room.withCasts(room.par() + spareCasts);
  const Effort budget = std::min(input.options.budget(), kMostStorySteps);
  const SearchResult found = co_await hunt(input.level, task, SearchBudget::whole(budget, seed));
  Finding finding{Check::Stories, Verdict::Note, room.room,
                  spareCasts == 0 ? "at par" : "with a cast to spare"};
  if (found.route) {
    const Route route = co_await tidy(input.level, task, *found.route, std::min(budget, kStoryTidying));
    showWin(finding, input.level, task, route);
    finding.text += ": " + finding.details.front();
    finding.details.clear();
  } else {
    finding.text += ": no win found in " + roughSteps(found.simulated);
  }
  co_return finding;
}

}  // namespace

base::Job<Findings> tellStories(const AuditInput& input, const Stretch& room) {
  Findings findings;
  if (room.written) {
    const std::string story = tell(storyOf(input.courseOf(room), *room.script));
    findings.push_back({Check::Stories, Verdict::Note, room.room, "as written: " + story});
  }
  const int seeds = input.options.deep ? 2 : 1;
  for (int index = 0; room.par() > 0 && index < 2 * seeds; ++index) {
    Finding finding = co_await storyOfAWin(input, room, index / seeds, input.options.seed + index);
    findings.push_back(std::move(finding));
  }
  co_return findings;
}

}  // namespace echoes::analysis
