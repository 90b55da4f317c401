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

base::Work<Finding> storyOfAWin(const Survey& survey, const Stretch& room, int spareCasts, Seed seed) {
  const Task task = room.withCasts(room.par() + spareCasts);
  const Effort budget = std::min(survey.options.budget(), kMostStorySteps);
  const Hunt found = co_await hunt(survey.level, task, HuntBudget::whole(budget, seed));
  Finding finding{Check::Stories, Verdict::Note, room.room,
                  spareCasts == 0 ? "at par" : "with a cast to spare"};
  if (found.route) {
    const Route route = co_await tidy(survey.level, task, *found.route, std::min(budget, kStoryTidying));
    showWin(finding, survey.level, task, route);
    finding.text += ": " + finding.details.front();
    finding.details.clear();
  } else {
    finding.text += ": no win found in " + roughSteps(found.simulated);
  }
  co_return finding;
}

}  // namespace

base::Work<Findings> tellStories(const Survey& survey, const Stretch& room) {
  Findings findings;
  if (room.written) {
    const std::string story = tell(storyOf(survey.courseOf(room), *room.script));
    findings.push_back({Check::Stories, Verdict::Note, room.room, "as written: " + story});
  }
  const int seeds = survey.options.deep ? 2 : 1;
  for (int index = 0; room.par() > 0 && index < 2 * seeds; ++index) {
    Finding finding = co_await storyOfAWin(survey, room, index / seeds, survey.options.seed + index);
    findings.push_back(std::move(finding));
  }
  co_return findings;
}

}  // namespace echoes::analysis
