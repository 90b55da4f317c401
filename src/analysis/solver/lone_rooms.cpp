#include "analysis/solver/lone_rooms.hpp"

#include <algorithm>

#include "analysis/proof/proof.hpp"
#include "analysis/solver/route_shortener.hpp"

namespace echoes::analysis {
namespace {

constexpr std::size_t kMemoryForARoom = std::size_t{32} << 20U;
constexpr Effort kLoneRoomProof = 2'000'000;
constexpr Effort kLoneRoomShortening = 200'000;

std::optional<int> fewestCastsAcross(const Room& room, const RoomGraph& graph) {
  std::optional<int> fewest;
  for (const Leg& leg : graph.legs()) {
    const bool crosses = leg.from.cell == room.start && (!leg.to || leg.to->cell == room.endWaystone);
    if (crosses) fewest = std::min(fewest.value_or(leg.casts), leg.casts);
  }
  return fewest;
}

}  // namespace

LoneRooms::LoneRooms(const Level& level, const content::LevelFile& file, Effort effort, Seed seed)
    : level_(level), budget_{.total = effort, .firstSeed = seed, .memory = kMemoryForARoom} {
  const std::size_t waystones = level.cellsOf(world::Tile::Waystone).size();
  if (waystones > 0 && waystones <= kMostWaystonesOfLegs) rooms_ = content::roomsOf(file);
  outcomes_.resize(rooms_.size());
}

Job<LoneRooms::Outcome> LoneRooms::judge(Room room) const {
  const Proof proof = co_await prove(level_, room, {}, kLoneRoomProof);
  if (proof.unwinnable) co_return Outcome{.unwinnable = true};
  const SearchResult found = co_await solve(level_, room, budget_);
  Outcome outcome{.searched = found.simulated};
  if (found.route) outcome.route = co_await shorten(level_, room, *found.route, kLoneRoomShortening);
  co_return outcome;
}

Effort LoneRooms::advance(RoomSearches& searches) {
  const Room& room = rooms_[next_];
  Effort played = 0;
  if (!fewestCastsAcross(room, searches.graph())) {
    if (!job_) job_.emplace(judge(room));
    played = job_->advance(Solver::kSlice);
    if (!job_->done()) return played;
    outcomes_[next_] = job_->result();
    if (const std::optional<Route>& route = outcomes_[next_].route)
      searches.learn(legsOf(level_, {room.start}, {room.start}, *route));
  }
  job_.reset();
  ++next_;
  return played;
}

std::vector<RoomVerdict> LoneRooms::verdicts(const RoomSearches& searches) const {
  std::vector<RoomVerdict> verdicts;
  verdicts.reserve(rooms_.size());
  for (const Room& room : rooms_) {
    const Outcome& outcome = outcomes_[verdicts.size()];
    const std::optional<int> casts = fewestCastsAcross(room, searches.graph());
    verdicts.push_back({room.start, room.endWaystone, casts, casts ? casts == 0 : outcome.unwinnable,
                        casts ? 0 : outcome.searched + searches.searchedAlone({room.start})});
  }
  return verdicts;
}

}  // namespace echoes::analysis
