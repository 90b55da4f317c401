#include <algorithm>

#include "analysis/audit/checks/checks.hpp"

namespace echoes::analysis {
namespace {

/// Finding nothing under par counts only after this many times the steps that a win at par took.
constexpr int kControlRatio = 10;
/// How many times over a deep audit's control may spend its share, for a room that is slow to win at par.
constexpr int kDeepControlShares = 5;
constexpr Effort kShortcutShortening = 10'000'000;
constexpr Effort kMostDropping = 1'500'000;

/// The same search with par allowed, which shows whether it is able to win here at all.
Job<SearchResult> searchAtPar(const AuditInput& input, const Room& room) {
  const Effort tenth = input.options.budget() / kControlRatio;
  // Winning a whole level is the work of all its rooms.
  const Effort rooms = room.number == 0 ? std::max<Effort>(std::ssize(input.rooms), 1) : 1;
  const Effort total = input.options.deep ? tenth * kDeepControlShares * rooms : tenth;
  return solve(
      input.level, atPar(room),
      {.total = total, .firstSeed = input.options.seed, .seeds = kAuditSeeds, .leastForASeed = tenth});
}

}  // namespace

void showWin(Finding& finding, const Level& level, const Room& room, const Route& route) {
  Story story = storyOf(level, room.freshWorld(), route);
  finding.details.push_back(tell(story));
  for (const EchoStory& echo : story.echoes) finding.cells.push_back(echo.castAt);
  finding.path = std::move(story.path);
}

Job<std::optional<Route>> winByDroppingACast(const Level& level, const Room& room, const Script& script) {
  // Lines count as well as steps, since a line may take no step.
  Effort spent = 0;
  for (int index = -1; index < std::ssize(script.lines) && spent < kMostDropping; ++index) {
    if (index >= 0 && !script.lines[index].keys.has(world::Key::Cast)) continue;
    Script edited = script;
    if (index >= 0) edited.lines[index].keys.remove(world::Key::Cast);
    RunResult run = runRoom(level, room, edited);
    spent += run.steps + std::ssize(script.lines);
    co_yield run.steps;
    // A route is only keys, so it cannot follow a script through a respawn.
    edited.lines.resize(run.line + 1);
    const auto respawns = std::ranges::count(edited.lines, LineKind::Respawn, &ScriptLine::kind);
    if (run.cleared() && respawns == 0) co_return std::move(run.keys);
  }
  co_return std::nullopt;
}

Question checkShortcuts(const AuditInput& input, const Room& room) {
  Finding finding{Check::Shortcuts, Verdict::Passed, room.number, tr("par is 0, so there is none to seek")};
  if (room.par == 0) co_return only(finding);

  const Room cheaper = underPar(room);
  SearchResult found;
  if (room.solution) found.route = co_await winByDroppingACast(input.level, cheaper, *room.solution);
  SearchResult control;
  if (!found.route) control = co_await searchAtPar(input, room);
  if (control.route && castsIn(*control.route) < *room.par) found = control;
  if (!found.route) {
    const Effort total =
        std::max(input.options.budget(), control.route ? control.simulated * kControlRatio : 0);
    found = co_await solve(input.level, cheaper, {total, input.options.seed, kAuditSeeds});
  }
  finding.searched = found.simulated;
  finding.visits = found.visits;
  const std::string steps = roughSteps(found.simulated);
  const std::string controlSteps = roughSteps(control.simulated);
  if (found.route) {
    const Route route = co_await shorten(input.level, cheaper, *found.route, kShortcutShortening);
    finding.verdict = Verdict::Failed;
    finding.text =
        trn("a shortcut wins with {count} cast, and par is {par}",
            "a shortcut wins with {count} casts, and par is {par}", castsIn(route), {{"par", *room.par}});
    showWin(finding, input.level, room, route);
    finding.script = input.throughLevel(room, route);
  } else if (control.route) {
    finding.text = trn("none found with {count} cast in {steps}; the same search wins at par in {control}",
                       "none found with {count} casts in {steps}; the same search wins at par in {control}",
                       cheaper.maxCasts, {{"steps", steps}, {"control", controlSteps}});
  } else {
    finding.verdict = Verdict::NotKnown;
    finding.text = trn(
        "none found with {count} cast in {steps}, but the same search does not win at par in {control}: "
        "it stood nearest at {place}",
        "none found with {count} casts in {steps}, but the same search does not win at par in {control}: "
        "it stood nearest at {place}",
        cheaper.maxCasts, {{"steps", steps}, {"control", controlSteps}, {"place", placeOf(control.closest)}});
    finding.cells.push_back(control.closest);
  }
  co_return only(finding);
}

std::vector<Question> checkShortcutsAcrossRooms(const AuditInput& input) {
  if (!input.asksOfWholeLevel() || input.rooms.size() <= 1) return {};
  return justAsk(checkShortcuts(input, input.whole));
}

}  // namespace echoes::analysis
