#include <algorithm>

#include "analysis/audit/checks/checks.hpp"

namespace echoes::analysis {
namespace {

/// A waystone that no script wins from is failed only after this long, even by a quick audit.
constexpr Effort kLeastWaystoneSteps = 30'000'000;
/// A player who starts afresh may need more casts than one who came in with an echo.
constexpr int kSpareWaystoneCasts = 2;
constexpr Effort kWayOnShortening = 100'000;

std::string tellWayOn(const Room& room, const SearchResult& found) {
  const base::Blanks blanks{{"place", placeOf(room.start)},
                            {"steps", roughSteps(found.simulated)},
                            {"nearest", placeOf(found.closest)}};
  if (room.solution) {
    return room.endWaystone ? tr("from the waystone at {place}, the room's script reaches the next", blanks)
                            : tr("from the waystone at {place}, the room's script reaches the goal", blanks);
  }
  if (!found.route) {
    return room.endWaystone ? tr("from the waystone at {place}, no way to the next is found in {steps}: the "
                                 "search stood nearest at {nearest}",
                                 blanks)
                            : tr("from the waystone at {place}, no way to the goal is found in {steps}: the "
                                 "search stood nearest at {nearest}",
                                 blanks);
  }
  const int casts = castsIn(*found.route);
  return room.endWaystone
             ? trn("from the waystone at {place}, the solver reaches the next with {count} cast",
                   "from the waystone at {place}, the solver reaches the next with {count} casts", casts,
                   blanks)
             : trn("from the waystone at {place}, the solver reaches the goal with {count} cast",
                   "from the waystone at {place}, the solver reaches the goal with {count} casts", casts,
                   blanks);
}

Question checkWayOn(const AuditInput& input, Room room) {
  Finding finding{.check = Check::Waystones, .room = room.number, .cells = {room.start}};
  SearchResult found;
  if (!room.solution) {
    const Effort budget = input.options.steps.value_or(std::max(input.options.budget(), kLeastWaystoneSteps));
    room.maxCasts = *room.par + kSpareWaystoneCasts;
    const Proof proof = co_await prove(input.level, room.withMaxCasts(content::kAnyCasts));
    if (proof.unwinnable) {
      finding.verdict = Verdict::Failed;
      finding.proved = true;
      finding.text = tr("from the waystone at {place}, it is proved that no keys lead on",
                        {{"place", placeOf(room.start)}});
      co_return only(finding);
    }
    found = co_await solve(input.level, room, {budget, input.options.seed, kAuditSeeds});
    if (found.route) {
      // A search spends casts that it does not need.
      found.route = co_await shorten(input.level, room, *found.route, kWayOnShortening);
    } else {
      finding.verdict = Verdict::Failed;
    }
  }
  finding.text = tellWayOn(room, found);
  co_return only(finding);
}

}  // namespace

/// A respawn makes a fresh world, so it is enough to get from each waystone of the solution to the next:
/// the next has a check of its own.
Question checkWaystoneOfRoom(const AuditInput& input, const Room& room) {
  if (room.number == 1) co_return Findings{};
  co_return co_await checkWayOn(input, room);
}

std::vector<Question> checkOtherWaystones(const AuditInput& input) {
  std::vector<Question> questions;
  for (const world::Cell waystone : input.level.cellsOf(world::Tile::Waystone)) {
    if (!input.asksOfWholeLevel() || std::ranges::count(input.rooms, waystone, &Room::start) > 0) continue;
    questions.push_back(checkWayOn(input, {.start = waystone, .par = input.whole.par}));
  }
  return questions;
}

}  // namespace echoes::analysis
