#include <algorithm>

#include "analysis/audit/checks/checks.hpp"
#include "analysis/solver/level_solver.hpp"

namespace echoes::analysis {
namespace {

/// Finding nothing under par counts only after this many times the steps that a win at par took.
constexpr int kControlRatio = 10;
/// The most that a control spends, in halves of the audit's budget.
constexpr int kDeepControlHalves = 1;
constexpr int kQuickControlHalves = 40;
constexpr Effort kLongestQuickSeed = 3'000'000;
constexpr Effort kShortcutShortening = 10'000'000;
constexpr Effort kMostDropping = 1'500'000;

Effort mostForAControl(const AuditOptions& options) {
  return options.budget() * (options.deep ? kDeepControlHalves : kQuickControlHalves) / 2;
}

/// A search with fewer casts than par, and its control: the same search with par allowed, which shows whether
/// it is able to win here at all.
class ShortcutSearch {
 public:
  ShortcutSearch(const AuditInput& input, const Room& room)
      : input_(input),
        room_(room),
        cheaper_(underPar(room)),
        finding_{Check::Shortcuts, Verdict::Passed, room.number} {}

  Job<Finding> run() {
    std::optional<Route> dropped;
    if (room_.solution) dropped = co_await winByDroppingACast(input_.level, cheaper_, *room_.solution);
    if (dropped) co_return co_await shortcut(winOf(*dropped));
    finding_.proved = co_await isProvedUnwinnable(input_.level, cheaper_, effortForAProof());
    if (finding_.proved) {
      finding_.text = trn("proved: no keys win with {count} cast", "proved: no keys win with {count} casts",
                          cheaper_.maxCasts);
      co_return finding_;
    }

    // The whole level is searched room by room, and each room has had a proof or a control of its own.
    std::optional<LevelResult> control;
    if (room_.number > 0 || input_.options.deep) control = co_await searchAtPar();
    if (control && control->win && control->win->casts() < *room_.par)
      co_return co_await shortcut(*control->win);
    const Effort needed = control && control->win ? control->simulated * kControlRatio : 0;
    const LevelResult found =
        co_await search(cheaper_, budgetOf(std::max(input_.options.budget(), needed)), true);
    finding_.searched = found.simulated;
    finding_.visits = found.visits;
    if (found.win) co_return co_await shortcut(*found.win);
    tellOfNoneFound(control);
    co_return finding_;
  }

 private:
  [[nodiscard]] LevelWin winOf(const Route& route) const {
    return {{{.from = {room_.start}, .casts = castsIn(route), .keys = route}}};
  }

  /// A few times the search that it would save. A room's has a control too, and may be far longer.
  [[nodiscard]] Effort effortForAProof() const {
    return std::max(input_.options.budget(), kQuickSteps) * (room_.number == 0 ? 2 : 6);
  }

  /// A seed that has not won after a while seldom does, so a quick search that grows long takes more of them.
  [[nodiscard]] SearchBudget budgetOf(Effort total) const {
    const Effort seeds = input_.options.deep ? 0 : std::min<Effort>(total / kLongestQuickSeed, 1000);
    return {total, input_.options.seed, std::max(kAuditSeeds, static_cast<int>(seeds))};
  }

  Job<LevelResult> search(Room room, SearchBudget budget, bool knowsSolution) const {
    if (room.number == 0) {
      std::vector<Leg> known;
      if (knowsSolution) known = legsOf(input_.level, room, *room.solution);
      co_return co_await solveLevel(input_.level, room, budget, known);
    }
    const SearchResult found = co_await solve(input_.level, room, budget);
    LevelResult result{std::nullopt, found.simulated, found.closest, found.visits};
    if (found.route) result.win = winOf(*found.route);
    co_return result;
  }

  Job<LevelResult> searchAtPar() const {
    // Winning a whole level is the work of all its rooms.
    const Effort rooms = room_.number == 0 ? std::max<Effort>(std::ssize(input_.rooms), 1) : 1;
    return search(atPar(room_), budgetOf(mostForAControl(input_.options) * rooms), false);
  }

  Job<Finding> shortcut(LevelWin found) {
    LevelWin win = found;
    if (room_.number == 0) {
      win = co_await polish(input_.level, cheaper_, found, kShortcutShortening);
      finding_.script = win.script();
    } else {
      Leg& leg = win.legs.front();
      leg.keys = co_await shorten(input_.level, cheaper_, leg.keys, kShortcutShortening);
      leg.casts = castsIn(leg.keys);
      finding_.script = input_.throughLevel(room_, leg.keys);
    }
    finding_.verdict = Verdict::Failed;
    finding_.text =
        trn("a shortcut wins with {count} cast, and par is {par}",
            "a shortcut wins with {count} casts, and par is {par}", win.casts(), {{"par", *room_.par}});
    Story story = storyOf(input_.level, win);
    finding_.details.push_back(joined(clausesOf(story, win), kSemicolon));
    for (const EchoStory& echo : story.echoes) finding_.cells.push_back(echo.castAt);
    finding_.path = std::move(story.path);
    co_return finding_;
  }

  void tellOfNoneFound(const std::optional<LevelResult>& control) {
    const int casts = cheaper_.maxCasts;
    const std::string steps = roughSteps(finding_.searched);
    if (!control) {
      finding_.text = trn("none found with {count} cast in {steps}",
                          "none found with {count} casts in {steps}", casts, {{"steps", steps}});
      return;
    }
    const base::Blanks blanks{
        {"steps", steps}, {"control", roughSteps(control->simulated)}, {"place", placeOf(control->closest)}};
    if (control->win) {
      finding_.text =
          trn("none found with {count} cast in {steps}; the same search wins at par in {control}",
              "none found with {count} casts in {steps}; the same search wins at par in {control}", casts,
              blanks);
      return;
    }
    finding_.verdict = Verdict::NotKnown;
    finding_.text =
        trn("none found with {count} cast in {steps}, but the same search does not win at par in {control}: "
            "it stood nearest at {place}",
            "none found with {count} casts in {steps}, but the same search does not win at par in {control}: "
            "it stood nearest at {place}",
            casts, blanks);
    finding_.details.push_back(
        tr("a waystone in the middle makes two rooms that are easier to search; --deep or --steps searches "
           "longer"));
    finding_.cells.push_back(control->closest);
  }

  const AuditInput& input_;
  const Room& room_;
  Room cheaper_;
  Finding finding_;
};

}  // namespace

Job<bool> isProvedUnwinnable(const Level& level, Room room, Effort effort) {
  const Proof proof = co_await prove(level, room, {}, std::min(effort, kMostProofEffort));
  co_return proof.rulesOut(room.maxCasts);
}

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
  finding.proved = true;
  if (room.par == 0) co_return only(finding);
  ShortcutSearch search(input, room);
  finding = co_await search.run();
  co_return only(finding);
}

std::vector<Question> checkShortcutsAcrossRooms(const AuditInput& input) {
  // A waystone that the solution passes by makes no room, but a respawn there may be a shortcut.
  if (!input.asksOfWholeLevel() || input.level.cellsOf(world::Tile::Waystone).empty()) return {};
  return justAsk(checkShortcuts(input, input.whole));
}

}  // namespace echoes::analysis
