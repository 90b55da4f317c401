#include <fmt/core.h>

#include <algorithm>

#include "analysis/audit/checks/checks.hpp"
#include "analysis/solver/seeded_search.hpp"
#include "analysis/story/phrases.hpp"
#include "analysis/story/story.hpp"

namespace echoes::analysis {
namespace {

/// Silence under par counts only after this many times the steps that a win at par took.
constexpr int kSilenceRatio = 10;
/// How far a deep audit goes beyond its budget, for a room that is slow to win at par.
constexpr int kMostStretch = 5;
constexpr Effort kShortcutTidying = 10'000'000;

base::Job<Finding> shortcutFound(const AuditInput& input, const Stretch& stretch, Route route,
                                 Finding finding) {
  const Task task = stretch.withCasts(stretch.par() - 1);
  route = co_await tidy(input.level, task, route, kShortcutTidying);
  finding.verdict = Verdict::Failed;
  finding.text =
      fmt::format("a shortcut wins with {}, and par is {}", countOf(castsIn(route), "cast"), stretch.par());
  showWin(finding, input.level, task, route);
  finding.script = input.throughLevel(stretch, route);
  co_return finding;
}

/// The same search with par allowed, which shows whether it is able to win here at all.
base::Job<SearchResult> control(const AuditInput& input, const Stretch& stretch) {
  const Effort tenth = input.options.budget() / kSilenceRatio;
  // Winning a whole level is the work of all its rooms.
  const Effort rooms = stretch.room == 0 ? std::max<Effort>(std::ssize(input.rooms), 1) : 1;
  const Effort total = input.options.deep ? tenth * kMostStretch * rooms : tenth;
  const SearchBudget budget{total, std::max(tenth, total / SearchBudget::kSeeds + 1), input.options.seed};
  return hunt(input.level, stretch.task, budget);
}

}  // namespace

void showWin(Finding& finding, const world::Level& level, const Task& task, const Route& route) {
  Story story = storyOf(level, task.startingWorld(), route);
  finding.details.push_back(tell(story));
  for (const EchoStory& echo : story.echoes) finding.cells.push_back(echo.castAt);
  finding.path = std::move(story.path);
}

base::Job<Findings> checkShortcuts(const AuditInput& input, const Stretch& stretch) {
  Finding finding{Check::Shortcuts, Verdict::Passed, stretch.room, "par is 0, so there is none to seek"};
  if (stretch.par() == 0) co_return only(finding);

  const Task underPar = stretch.withCasts(stretch.par() - 1);
  SearchResult found;
  if (stretch.script) found.route = co_await winByDroppingACast(input.level, underPar, *stretch.script);
  SearchResult atPar;
  if (!found.route) atPar = co_await control(input, stretch);
  if (atPar.route && castsIn(*atPar.route) < stretch.par()) found = atPar;
  if (!found.route) {
    const Effort total = std::max(input.options.budget(), atPar.route ? atPar.simulated * kSilenceRatio : 0);
    found = co_await hunt(input.level, underPar, SearchBudget::shared(total, input.options.seed));
  }
  finding.searched = found.simulated;
  finding.visits = found.visits;
  if (found.route) {
    finding = co_await shortcutFound(input, stretch, *found.route, finding);
    co_return only(finding);
  }

  finding.text = fmt::format("none found with {} in {}", countOf(underPar.maxCasts, "cast"),
                             roughSteps(found.simulated));
  if (atPar.route) {
    finding.text += "; the same search wins at par in " + roughSteps(atPar.simulated);
  } else {
    finding.verdict = Verdict::NotKnown;
    finding.text += fmt::format(", but the same search does not win at par in {}: it stood nearest at {}",
                                roughSteps(atPar.simulated), placeOf(atPar.closest));
    finding.cells.push_back(atPar.closest);
  }
  co_return only(finding);
}

}  // namespace echoes::analysis
