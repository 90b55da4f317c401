#include <algorithm>
#include <utility>

#include "analysis/audit/checks/checks.hpp"
#include "analysis/audit/checks/puzzle_parts.hpp"

namespace echoes::analysis {
namespace {

/// Before a part is failed, even a quick audit looks this long for what it prevents, unless told otherwise.
constexpr Effort kStepsBeforeFailing = kDeepSteps / 10;
constexpr Effort kFirstLook = 100'000;
/// A shorter search is done before a proof would be.
constexpr Effort kWorthAProof = 2'000'000;
/// A part is tried in its own rooms and in so many each way. The search of the whole level does for the rest.
constexpr int kRoomsAround = 4;

/// A clause that says what taking the part away changes; nothing if it was not seen to change anything.
using Difference = std::optional<std::string>;

Level levelWithout(const Level& level, const TileGroup& part) {
  world::TileGrid grid = level.grid();
  // What a solid part is for is never its being in the way.
  const bool solid = world::infoOf(part.tile).traits.has(world::Trait::Solid);
  for (const world::Cell cell : part.cells) grid.set(cell, solid ? world::Tile::Stone : world::Tile::Empty);
  return Level(std::move(grid));
}

std::string nameOfPart(const TileGroup& part) {
  std::string name = tr(world::infoOf(part.tile).name);
  if (world::letterOf(part.tile)) return name;
  return tr("the {tile} at {place}", {{"tile", name}, {"place", placeOf(part.cells.front())}});
}

std::string noWinIn(const Room& room, Effort searched) {
  const base::Blanks blanks{{"room", room.number}, {"steps", roughSteps(searched)}};
  if (room.needsEmber()) {
    return trn("no win is found for the ember with {count} cast in {steps}",
               "no win is found for the ember with {count} casts in {steps}", *room.par, blanks);
  }
  return trn("no win is found in room {room} with {count} cast in {steps}",
             "no win is found in room {room} with {count} casts in {steps}", *room.par, blanks);
}

std::string provedNoWinIn(const Room& room) {
  if (room.needsEmber()) {
    return trn("it is proved that no keys take the ember with {count} cast",
               "it is proved that no keys take the ember with {count} casts", *room.par);
  }
  return trn("it is proved that no keys win room {room} with {count} cast",
             "it is proved that no keys win room {room} with {count} casts", *room.par,
             {{"room", room.number}});
}

std::string shortcutIn(const Room& room, int casts) {
  if (room.needsEmber()) {
    return trn("a shortcut opens for the ember, with {count} cast",
               "a shortcut opens for the ember, with {count} casts", casts);
  }
  if (room.number == 0) {
    return trn("a shortcut opens across the level, with {count} cast",
               "a shortcut opens across the level, with {count} casts", casts);
  }
  return trn("a shortcut opens in room {room}, with {count} cast",
             "a shortcut opens in room {room}, with {count} casts", casts, {{"room", room.number}});
}

/// Asks the questions about one part, the cheapest first.
class Removal {
 public:
  Removal(const AuditInput& input, const TileGroup& part)
      : input_(input), part_(part), bare_(levelWithout(input.level, part)) {
    for (const bool own : {true, false}) {
      for (const Room& room : input.rooms) {
        if (isNear(room) == own && isWithinReach(room)) rooms_.push_back(&room);
      }
    }
    if (input.ember) rooms_.push_back(&*input.ember);
    if (input.rooms.size() > 1) rooms_.push_back(&input.whole);
  }

  [[nodiscard]] Effort budget() const { return input_.options.budget() / (input_.options.deep ? 10 : 4) + 1; }
  /// The stories of wins at par that do without the part.
  [[nodiscard]] const std::vector<std::string>& otherWays() const { return otherWays_; }
  /// The difference that was seen is only that a search found no win.
  [[nodiscard]] bool restsOnASearch() const { return restsOnASearch_; }

  [[nodiscard]] Difference letsAScriptWin() const {
    const content::LevelFile& file = input_.file;
    for (std::size_t index = 0; index < file.mustLose.size(); ++index) {
      if (beginsToWin(input_.whole, file.mustLose[index]))
        return tr("`must_lose` {number} wins", {{"number", index + 1}});
    }
    if (file.solution && input_.ember && beginsToWin(input_.wholeWithEmber(), *file.solution)) {
      return tr("`solution` takes the ember");
    }
    return std::nullopt;
  }

  Job<Difference> leavesNoWin() {
    for (const Room* room : rooms_) {
      if (room == &input_.whole || scriptStillWins(*room)) continue;
      const bool proved = co_await isProvedUnwinnable(bare_, atPar(*room), budget());
      if (proved) co_return provedNoWinIn(*room);
      const SearchResult found = co_await search(atPar(*room), budget());
      restsOnASearch_ = !found.route;
      if (!found.route) co_return noWinIn(*room, found.simulated);
      const Route route = co_await shorten(bare_, atPar(*room), *found.route, budget() / 10);
      otherWays_.push_back(
          tr(room->needsEmber() ? msg("without it, for the ember: {story}")
                                : msg("without it, in room {room}: {story}"),
             {{"room", room->number}, {"story", tell(storyOf(bare_, room->freshWorld(), route))}}));
    }
    co_return std::nullopt;
  }

  Job<Difference> opensAShortcut(Effort effort) {
    for (const Room* room : rooms_) {
      if (room->par == 0) continue;
      const Room cheaper = underPar(*room);
      SearchResult found;
      const int share = isNear(*room) ? 1 : 8;
      if (room->solution) found.route = co_await winByDroppingACast(bare_, cheaper, *room->solution);
      if (!found.route && effort / share >= kWorthAProof) {
        const bool proved = co_await isProvedUnwinnable(bare_, cheaper, effort / share / 2);
        if (proved) continue;
      }
      if (!found.route) found = co_await search(cheaper, effort / share);
      // One that also wins with the part in place was not opened by taking it away.
      if (found.route && !runRoom(input_.level, cheaper, content::scriptOfKeys(*found.route)).cleared()) {
        co_return shortcutIn(*room, castsIn(*found.route));
      }
    }
    co_return std::nullopt;
  }

  /// A win at par that only the part stops. As a `must_lose` script, it would show what the part is for.
  Job<Finding> withTryThatItStops(Finding finding) {
    for (const Room& room : input_.rooms) {
      if (!isNear(room)) continue;
      const SearchResult found = co_await search(atPar(room), kStepsBeforeFailing / 4);
      if (!found.route) continue;
      const Route route = co_await shorten(bare_, atPar(room), *found.route, kStepsBeforeFailing / 10);
      const Script script = input_.throughLevel(room, route);
      if (!beginsToWin(input_.whole, script)) continue;
      finding.details.push_back(tr("if it is there to stop this win, keep the script below: {story}",
                                   {{"story", tell(storyOf(bare_, room.freshWorld(), route))}}));
      finding.script = script;
      break;
    }
    co_return finding;
  }

 private:
  Job<SearchResult> search(const Room& room, Effort effort) const {
    return solve(bare_, room, {effort, input_.options.seed});
  }

  [[nodiscard]] bool isNear(const Room& room) const {
    return room.needsEmber() || part_.rooms.contains(room.number);
  }

  [[nodiscard]] bool isWithinReach(const Room& room) const {
    const auto own = part_.rooms.lower_bound(room.number - kRoomsAround);
    return own != part_.rooms.end() && *own <= room.number + kRoomsAround;
  }

  [[nodiscard]] bool beginsToWin(const Room& room, const Script& script) const {
    return runRoom(bare_, room, script).cleared() && !runRoom(input_.level, room, script).cleared();
  }

  [[nodiscard]] bool scriptStillWins(const Room& room) const {
    if (room.needsEmber())
      return runRoom(bare_, input_.wholeWithEmber(), *input_.file.emberSolution).cleared();
    if (room.solution) return runRoom(bare_, atPar(room), *room.solution).cleared();
    return runRoom(bare_, input_.whole, *input_.whole.solution).cleared();
  }

  const AuditInput& input_;
  const TileGroup& part_;
  Level bare_;
  /// The part's own first, and those around; then the ember's; then the whole level.
  std::vector<const Room*> rooms_;
  std::vector<std::string> otherWays_;
  bool restsOnASearch_ = false;
};

Question checkPartMatters(const AuditInput& input, TileGroup part) {
  const world::Traits traits = world::infoOf(part.tile).traits;
  const bool veil = traits.has(world::Trait::Veil);
  const bool gate = traits.hasAny(world::kSolidAtTimes);
  Removal removal(input, part);
  Difference difference = removal.letsAScriptWin();
  // A missing gate mostly opens a shortcut that is found at once, which saves a long search in vain.
  if (!difference && gate) difference = co_await removal.opensAShortcut(kFirstLook);
  if (!difference) difference = co_await removal.leavesNoWin();
  const Effort beforeFailing =
      std::min(input.options.steps.value_or(kStepsBeforeFailing), kStepsBeforeFailing);
  const Effort longest = std::max(removal.budget(), veil ? 0 : beforeFailing);
  for (Effort effort = 0; !difference && effort < longest;) {
    effort = std::min(std::max(8 * effort, 4 * kFirstLook), longest);
    difference = co_await removal.opensAShortcut(effort);
  }

  Finding finding{
      .check = Check::Matters, .room = part.rooms.size() == 1 ? *part.rooms.begin() : 0, .cells = part.cells};
  if (difference) {
    finding.proved = !removal.restsOnASearch();
    finding.text = tr("{part} matters: without it, {difference}",
                      {{"part", nameOfPart(part)}, {"difference", *difference}});
  } else {
    finding.verdict = veil ? Verdict::Note : Verdict::Failed;
    finding.text =
        tr("{part} does not matter: without it par still wins, and no shortcut is found in {steps}",
           {{"part", nameOfPart(part)}, {"steps", roughSteps(longest)}});
    finding.details = removal.otherWays();
    if (finding.details.empty()) finding.details.push_back(tr("the written scripts win without it"));
    if (gate) finding = co_await removal.withTryThatItStops(finding);
  }
  co_return only(finding);
}

}  // namespace

std::vector<Question> checkTilesMatter(const AuditInput& input) {
  if (!input.whole.solution) return {};
  std::vector<TileGroup> parts = partsInRooms(input);
  const int chosen = input.options.room;
  if (chosen != 0)
    std::erase_if(parts, [chosen](const TileGroup& part) { return !part.rooms.contains(chosen); });
  if (std::ssize(parts) > kMostAuditedParts) {
    return justAsk(
        leaveUnchecked(Check::Matters, chosen,
                       tr("there are {parts} parts to take away, and an audit takes {most} at most",
                          {{"parts", parts.size()}, {"most", kMostAuditedParts}})));
  }
  std::vector<Question> questions;
  questions.reserve(parts.size());
  for (const TileGroup& part : parts) questions.push_back(checkPartMatters(input, part));
  return questions;
}

}  // namespace echoes::analysis
