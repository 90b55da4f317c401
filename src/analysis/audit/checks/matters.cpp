#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "analysis/audit/checks/checks.hpp"
#include "analysis/solver/seeded_search.hpp"
#include "analysis/story/phrases.hpp"
#include "analysis/story/story.hpp"

namespace echoes::analysis {
namespace {

/// Before a part is failed, even a quick audit looks this long for what it prevents, unless told otherwise.
constexpr Effort kStepsBeforeFailing = kDeepSteps / 10;
constexpr Effort kFirstLook = 100'000;

/// What taking the part away changes; nothing if it was not seen to change anything.
using Difference = std::optional<std::string>;

world::Level levelWithout(const world::Level& level, const TileGroup& part) {
  world::TileGrid grid = level.grid();
  for (const world::Cell cell : part.cells) grid.set(cell, world::Tile::Empty);
  return world::Level(std::move(grid));
}

std::string nameOfPart(const TileGroup& part) {
  const std::string name = tr(world::infoOf(part.tile).name);
  return world::letterOf(part.tile) ? std::string(name)
                                    : fmt::format("the {} at {}", name, placeOf(part.cells.front()));
}

/// Asks the questions about one part, the cheapest first.
class Removal {
 public:
  Removal(const AuditInput& input, const TileGroup& part)
      : input_(input), part_(part), bare_(levelWithout(input.level, part)), budget_(budgetOf(input.options)) {
    for (const bool own : {true, false}) {
      for (const Stretch& room : input.rooms) {
        if (isNear(room) == own) stretches_.emplace_back(room);
      }
    }
    if (input.ember) stretches_.emplace_back(*input.ember);
    if (input.rooms.size() > 1) stretches_.emplace_back(input.whole);
  }

  [[nodiscard]] Effort budget() const { return budget_; }
  /// The stories of wins at par that do without the part.
  [[nodiscard]] const std::vector<std::string>& otherWays() const { return otherWays_; }

  [[nodiscard]] Difference letsAScriptWin() const {
    const content::LevelFile& file = input_.file;
    for (std::size_t index = 0; index < file.mustLose.size(); ++index) {
      if (beginsToWin(Course::through(input_.level), file.mustLose[index])) {
        return fmt::format("`must_lose` {} wins", index + 1);
      }
    }
    if (file.solution && input_.ember && beginsToWin(input_.emberCourse(), *file.solution)) {
      return "`solution` takes the ember";
    }
    return std::nullopt;
  }

  base::Job<Difference> leavesNoWin() {
    for (const Stretch& stretch : stretches_) {
      if (isWhole(stretch) || scriptStillWins(stretch)) continue;
      const SearchResult found = co_await hunt(bare_, stretch.task, budgetFor(budget_));
      if (!found.route) {
        co_return fmt::format("no win is found {} with {} in {}", whereIs(stretch),
                              countOf(stretch.par(), "cast"), roughSteps(found.simulated));
      }
      const Route route = co_await tidy(bare_, stretch.task, *found.route, budget_ / 10);
      otherWays_.push_back(fmt::format("without it, {}: {}", whereIs(stretch),
                                       tell(storyOf(bare_, stretch.task.startingWorld(), route))));
    }
    co_return std::nullopt;
  }

  base::Job<Difference> opensAShortcut(Effort effort) {
    for (const Stretch& stretch : stretches_) {
      if (stretch.par() == 0) continue;
      const Task task = stretch.withCasts(stretch.par() - 1);
      SearchResult found;
      const int share = isNear(stretch) ? 1 : 8;
      if (stretch.script) found.route = co_await winByDroppingACast(bare_, task, *stretch.script);
      if (!found.route) found = co_await hunt(bare_, task, budgetFor(effort / share));
      if (!found.route) continue;
      // One that also wins with the part in place was not opened by taking it away.
      const content::Script script = content::scriptOfKeys(*found.route);
      if (play({&input_.level, task}, script).won) continue;
      co_return fmt::format("a shortcut opens {}, with {}", whereIs(stretch),
                            countOf(castsIn(*found.route), "cast"));
    }
    co_return std::nullopt;
  }

  /// A win at par that only the part stops. As a `must_lose` script, it would show what the part is for.
  base::Job<Finding> withTryThatItStops(Finding finding) {
    for (const Stretch& room : input_.rooms) {
      if (!isNear(room)) continue;
      const SearchResult found = co_await hunt(bare_, room.task, budgetFor(kStepsBeforeFailing / 4));
      if (!found.route) continue;
      const Route route = co_await tidy(bare_, room.task, *found.route, kStepsBeforeFailing / 10);
      const content::Script script = input_.throughLevel(room, route);
      if (!beginsToWin(Course::through(input_.level), script)) continue;
      finding.details.push_back("if it is there to stop this win, keep the script below: " +
                                tell(storyOf(bare_, room.task.startingWorld(), route)));
      finding.script = script;
      break;
    }
    co_return finding;
  }

 private:
  static Effort budgetOf(const AuditOptions& options) {
    return options.budget() / (options.deep ? 10 : 4) + 1;
  }
  static bool isWhole(const Stretch& stretch) { return stretch.room == 0 && !stretch.task.needsEmber; }
  static std::string whereIs(const Stretch& stretch) {
    if (stretch.task.needsEmber) return "for the ember";
    return stretch.room == 0 ? "across the level" : fmt::format("in room {}", stretch.room);
  }

  [[nodiscard]] SearchBudget budgetFor(Effort effort) const {
    return SearchBudget::whole(effort, input_.options.seed);
  }

  [[nodiscard]] bool isNear(const Stretch& stretch) const {
    return stretch.task.needsEmber || part_.rooms.contains(stretch.room);
  }

  [[nodiscard]] bool beginsToWin(const Course& course, const content::Script& script) const {
    return play({&bare_, course.task}, script).won && !play(course, script).won;
  }

  [[nodiscard]] bool scriptStillWins(const Stretch& stretch) const {
    if (stretch.task.needsEmber)
      return play({&bare_, input_.emberCourse().task}, *input_.file.emberSolution).won;
    if (stretch.script) return play({&bare_, stretch.task}, *stretch.script).won;
    return play(Course::through(bare_), *input_.whole.script).won;
  }

  const AuditInput& input_;
  const TileGroup& part_;
  world::Level bare_;
  Effort budget_;
  /// The rooms, the part's own first; then the ember's; then the whole level.
  std::vector<std::reference_wrapper<const Stretch>> stretches_;
  std::vector<std::string> otherWays_;
};

}  // namespace

base::Job<Findings> checkMatters(const AuditInput& input, TileGroup part) {
  const bool veil = part.tile == world::Tile::Veil;
  Removal removal(input, part);
  Difference proof = removal.letsAScriptWin();
  // A missing door mostly opens a shortcut that is found at once, which saves a long silent search.
  const bool door = !world::doorsIn(world::infoOf(part.tile).traits).empty();
  if (!proof && door) proof = co_await removal.opensAShortcut(kFirstLook);
  if (!proof) proof = co_await removal.leavesNoWin();
  const Effort beforeFailing =
      std::min(input.options.steps.value_or(kStepsBeforeFailing), kStepsBeforeFailing);
  const Effort longest = std::max(removal.budget(), veil ? 0 : beforeFailing);
  for (Effort effort = 0; !proof && effort < longest;) {
    effort = std::min(std::max(8 * effort, 4 * kFirstLook), longest);
    proof = co_await removal.opensAShortcut(effort);
  }

  Finding finding{
      .check = Check::Matters, .room = part.rooms.size() == 1 ? *part.rooms.begin() : 0, .cells = part.cells};
  if (proof) {
    finding.text = fmt::format("{} matters: without it, {}", nameOfPart(part), *proof);
  } else {
    finding.verdict = veil ? Verdict::Note : Verdict::Failed;
    finding.text =
        fmt::format("{} does not matter: without it par still wins, and no shortcut is found in {}",
                    nameOfPart(part), roughSteps(longest));
    finding.details = removal.otherWays();
    if (finding.details.empty()) finding.details.emplace_back("the written scripts win without it");
    if (door) finding = co_await removal.withTryThatItStops(finding);
  }
  co_return only(finding);
}

}  // namespace echoes::analysis
