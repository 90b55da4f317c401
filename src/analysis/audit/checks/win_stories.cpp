#include <algorithm>

#include "analysis/audit/checks/checks.hpp"

namespace echoes::analysis {
namespace {

constexpr Effort kMostStorySteps = 10'000'000;
constexpr Effort kStoryShortening = 1'000'000;

Job<Finding> storyOfAWin(const AuditInput& input, const Room& room, bool castToSpare, Seed seed) {
  const Room limited = room.withMaxCasts(*room.par + (castToSpare ? 1 : 0));
  const Effort budget = std::min(input.options.budget(), kMostStorySteps);
  const SearchResult found = co_await solve(input.level, limited, {budget, seed});
  Finding finding{Check::Stories, Verdict::Note, room.number};
  std::string story = tr("no win found in {steps}", {{"steps", roughSteps(found.simulated)}});
  if (found.route) {
    const Route route =
        co_await shorten(input.level, limited, *found.route, std::min(budget, kStoryShortening));
    showWin(finding, input.level, room, route);
    story = finding.details.front();
    finding.details.clear();
  }
  finding.text =
      tr(castToSpare ? msg("with a cast to spare: {story}") : msg("at par: {story}"), {{"story", story}});
  co_return finding;
}

}  // namespace

Question tellStories(const AuditInput& input, const Room& room) {
  Findings findings;
  if (input.isWritten(room)) {
    const std::string story = tell(storyOf(input.level, room, *room.solution));
    findings.push_back(
        {Check::Stories, Verdict::Note, room.number, tr("as written: {story}", {{"story", story}})});
  }
  const int seeds = input.options.deep ? 2 : 1;
  for (int index = 0; *room.par > 0 && index < 2 * seeds; ++index) {
    Finding finding = co_await storyOfAWin(input, room, index >= seeds, input.options.seed + index);
    findings.push_back(std::move(finding));
  }
  co_return findings;
}

}  // namespace echoes::analysis
