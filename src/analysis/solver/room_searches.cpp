#include "analysis/solver/room_searches.hpp"

#include <algorithm>
#include <utility>

namespace echoes::analysis {
namespace {

/// Each room's searches keep a few numbers for every tile of the map.
bool hasTooManyRooms(const Level& level) {
  constexpr std::size_t kMostTilesTimesWaystones = 1'500'000;
  const std::size_t waystones = level.cellsOf(world::Tile::Waystone).size();
  return waystones > kMostWaystonesOfLegs ||
         waystones * level.grid().columns() * level.grid().rows() > kMostTilesTimesWaystones;
}

}  // namespace

RoomSearches::RoomSearches(const Level& level, Room room, Seed seed, std::size_t memory,
                           std::vector<VainSearch> earlier)
    : level_(level),
      room_(std::move(room)),
      asOneRoom_(room_.number > 0 || hasTooManyRooms(level)),
      nextSeed_(seed),
      memory_(memory),
      terrain_(level, room_),
      graph_({room_.start}, room_.needsEmber(),
             static_cast<int>(level.cellsOf(world::Tile::Waystone).size()) + 1),
      earlier_(std::move(earlier)),
      closest_(room_.start) {
  plan();
}

void RoomSearches::addLegs(Stop from, const Route& keys) {
  for (Leg& leg : legsOf(level_, room_, from, keys)) {
    if ((!asOneRoom_ || !leg.to) && graph_.add(std::move(leg))) ++revision_;
  }
}

void RoomSearches::learn(std::span<const Leg> legs) {
  // The longest of a run comes last, and playing it gives the others.
  for (std::size_t left = legs.size(); left > 0; --left) {
    const Leg& leg = legs[left - 1];
    const auto isAsGood = [&](const Leg& known) {
      return known.from == leg.from && known.to == leg.to && known.casts <= leg.casts;
    };
    const bool begins =
        leg.from.cell == room_.start || level_.grid().at(leg.from.cell) == world::Tile::Waystone;
    if (!begins || std::ranges::any_of(graph_.legs(), isAsGood)) continue;
    addLegs(leg.from, leg.keys);
    if (std::ranges::none_of(graph_.legs(), isAsGood) && std::ranges::none_of(leads_, isAsGood))
      leads_.push_back(leg);
  }
  if (plannedRevision_ != revision_) plan();
}

void RoomSearches::limitCasts(int casts) {
  room_.maxCasts = casts;
  plan();
}

void RoomSearches::ruleOutAlone(Stop from, int leastCasts) {
  ruledOut_.push_back({from, {false}, leastCasts - 1});
  plan();
}

void RoomSearches::plan() {
  plannedRevision_ = revision_;
  std::vector<RoomQuery> queries = graph_.queries(room_.maxCasts);
  if (asOneRoom_ && !queries.empty()) queries = {{{room_.start}, {}, room_.maxCasts}};
  for (const RoomQuery& vain : ruledOut_) {
    std::erase_if(queries, [&](const RoomQuery& each) {
      return each.coversSameGroundAs(vain) && each.maxCasts <= vain.maxCasts;
    });
  }
  std::list<Search> before = std::exchange(searches_, {});
  for (const RoomQuery& query : queries) {
    // One that had a lower limit has not kept what a higher one needs.
    const auto running = std::ranges::find_if(before, [&](const Search& each) {
      return each.query.coversSameGroundAs(query) && each.query.maxCasts >= query.maxCasts;
    });
    if (running == before.end()) {
      searches_.push_back({query, 0, query.from.cell, Visits(level_.grid(), 0)});
    } else {
      searches_.splice(searches_.end(), before, running);
    }
    Search& search = searches_.back();
    if (std::exchange(search.query, query).maxCasts != query.maxCasts) search.steps = 0;
    if (search.explorer) search.explorer->limitCasts(query.maxCasts);
    takeOverEarlier(search);
  }
}

void RoomSearches::takeOverEarlier(Search& search) {
  for (const VainSearch& vain : earlier_) {
    if (!vain.query.coversSameGroundAs(search.query) || vain.query.maxCasts != search.query.maxCasts ||
        vain.steps <= search.steps)
      continue;
    search.steps = vain.steps;
    search.closest = vain.closest;
    closest_ = terrain_.nearerOf(closest_, vain.closest);
    for (const Visit& visit : vain.visits) search.visits[visit.cell] += visit.count;
  }
}

void RoomSearches::begin(Search& search) {
  const RoomQuery& query = search.query;
  Room room = room_.withMaxCasts(query.maxCasts);
  room.start = query.from.cell;
  search.explorer =
      std::make_unique<Explorer>(terrain_, search.visits,
                                 Explorer::Setup{room, query.from.freshWorld(), query.passage, nextSeed_,
                                                 searches_.size() == 1 ? memory_ : memory_ / 2});
  nextSeed_ = base::scramble(nextSeed_ + 1);
  const auto follow = [&](const std::vector<Leg>& legs) {
    for (const Leg& leg : legs) {
      if (leg.from == query.from) search.explorer->follow(leg.keys);
    }
  };
  follow(leads_);
  follow(graph_.legs());
}

/// A search that loses its nodes begins again with a new seed, which is often no loss.
void RoomSearches::freeMemoryFor(const Search& search) {
  const auto bytesOfOther = [&](const Search& each) {
    return each.explorer && &each != &search ? each.explorer->bytes() : 0;
  };
  std::size_t bytes = search.explorer->bytes();
  for (const Search& each : searches_) bytes += bytesOfOther(each);
  if (bytes <= memory_) return;
  Search& largest = *std::ranges::max_element(searches_, {}, bytesOfOther);
  if (&largest != &search) largest.explorer.reset();
}

Effort RoomSearches::advance(Effort effort) {
  if (idle()) return 0;
  Search& search = *std::ranges::min_element(
      searches_, {}, [](const Search& each) { return each.steps / each.query.share; });
  const Effort before = search.explorer ? search.explorer->simulated() : 0;
  if (!search.explorer) begin(search);
  Explorer& explorer = *search.explorer;
  explorer.explore(effort);
  const Effort played = explorer.simulated() - before;
  search.steps += played;
  search.closest = terrain_.nearerOf(search.closest, explorer.closest());
  closest_ = terrain_.nearerOf(closest_, search.closest);

  for (const Route& arrival : explorer.takeArrivals()) {
    if (!asOneRoom_) addLegs(search.query.from, arrival);
  }
  if (const std::optional<Route> win = explorer.takeWin()) addLegs(search.query.from, *win);
  freeMemoryFor(search);
  if (plannedRevision_ != revision_) plan();
  return played;
}

Effort RoomSearches::searched() const {
  Effort steps = 0;
  for (const Search& search : searches_) steps += search.steps;
  return steps;
}

Effort RoomSearches::searchedAlone(Stop from) const {
  Effort steps = 0;
  for (const Search& search : searches_)
    steps += search.query.alone() && search.query.from == from ? search.steps : 0;
  return steps;
}

SearchMemory RoomSearches::memory() const {
  std::vector<VainSearch> all;
  for (const Search& search : searches_)
    all.push_back({search.query, search.steps, listOfVisits(level_.grid(), search.visits), search.closest});
  // Those that have not been taken over yet may still be, once an earlier room is won again.
  for (const VainSearch& vain : earlier_) {
    const auto isSame = [&](const Search& each) {
      return each.query.coversSameGroundAs(vain.query) && each.query.maxCasts == vain.query.maxCasts;
    };
    if (std::ranges::none_of(searches_, isSame)) all.push_back(vain);
  }
  // A leg that an edit has broken may be mended by the next.
  std::vector<Leg> legs = leads_;
  legs.insert(legs.end(), graph_.legs().begin(), graph_.legs().end());
  return {std::move(legs), std::move(all)};
}

std::vector<Visit> RoomSearches::visits() const {
  Visits sum(level_.grid(), 0);
  for (const Search& search : searches_) {
    for (const Visit& visit : listOfVisits(level_.grid(), search.visits)) sum[visit.cell] += visit.count;
  }
  return listOfVisits(level_.grid(), sum);
}

}  // namespace echoes::analysis
