#include "analysis/solver/room_graph.hpp"

#include <algorithm>
#include <utility>

namespace echoes::analysis {
namespace {

/// The shares of the effort. Most searches for something cheaper are in vain, and one with no cast soon
/// runs out of things to try.
namespace share_of {
constexpr int kLikely = 32;
constexpr int kUnlikely = 8;
constexpr int kCarryOver = 2;
constexpr int kWholeLevel = 2;
constexpr int kNoCast = 1;
}  // namespace share_of

/// Few rooms take more, and a search with many casts to spend finds a cheap win far later.
constexpr int kUsualCastsOfARoom = 2;
constexpr int kManyCastsForARoom = 5;

}  // namespace

RoomGraph::RoomGraph(Stop start, bool needsEmber, int rooms)
    : needsEmber_(needsEmber), rooms_(rooms), reached_{{start}} {}

const RoomGraph::Reached* RoomGraph::find(const std::optional<Stop>& stop) const {
  const auto found = std::ranges::find(reached_, stop, &Reached::stop);
  return found == reached_.end() ? nullptr : &*found;
}

bool RoomGraph::add(Leg leg) {
  const Link link{leg.by, leg.to};
  const bool newLink = std::ranges::find(links_, link) == links_.end();
  if (newLink) links_.push_back(link);
  const auto known = std::ranges::find_if(
      legs_, [&](const Leg& each) { return each.from == leg.from && each.to == leg.to; });
  if (known == legs_.end()) {
    legs_.push_back(std::move(leg));
  } else if (leg.casts < known->casts) {
    *known = std::move(leg);
  } else {
    return newLink;
  }
  findCheapestWays();
  return true;
}

void RoomGraph::findCheapestWays() {
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::size_t index = 0; index < legs_.size(); ++index) {
      const Leg& leg = legs_[index];
      const Reached* from = find(leg.from);
      if (from == nullptr) continue;
      const Reached way{leg.to, from->casts + leg.casts, from->respawns + (leg.to ? 1 : 0), index};
      const auto known = std::ranges::find(reached_, leg.to, &Reached::stop);
      if (known == reached_.end()) {
        reached_.push_back(way);
      } else if (std::pair(way.casts, way.respawns) < std::pair(known->casts, known->respawns)) {
        *known = way;
      } else {
        continue;
      }
      changed = true;
    }
  }
}

std::optional<int> RoomGraph::castsToWin() const {
  const Reached* end = find(std::nullopt);
  return end != nullptr ? std::optional(end->casts) : std::nullopt;
}

std::optional<LevelWin> RoomGraph::win() const {
  const Reached* here = find(std::nullopt);
  if (here == nullptr) return std::nullopt;
  LevelWin win;
  for (; here->leg; here = find(legs_[*here->leg].from)) win.legs.push_back(legs_[*here->leg]);
  std::ranges::reverse(win.legs);
  return win;
}

/// Those that come straight after it and were first reached later, so not the way back.
std::vector<const RoomGraph::Reached*> RoomGraph::stopsAfter(const Reached& here) const {
  std::vector<const Reached*> after;
  for (const Link& link : links_) {
    const Reached* next = link.from == here.stop ? find(link.to) : nullptr;
    if (next != nullptr && (next > &here || !next->stop || next->casts > here.casts)) after.push_back(next);
  }
  return after;
}

/// No way on from it is known.
bool RoomGraph::isFrontier(const Reached& here) const {
  const auto hasEmber = [](const Reached& each) { return !each.stop || each.stop->ember; };
  return (needsEmber_ && std::ranges::none_of(reached_, hasEmber)) || stopsAfter(here).empty();
}

/// With no more than this, counted from the level's start, getting out of its room would be news.
int RoomGraph::mostCastsOfUse(const Reached& here, int maxCasts) const {
  if (isFrontier(here)) return maxCasts;
  int most = -1;
  for (const Reached* next : stopsAfter(here)) most = std::max(most, next->casts - 1);
  return std::min(most, maxCasts);
}

/// The casts are guessed to be spread evenly over the rooms, and a search with that many gets most effort.
void RoomGraph::askOfRoomAlone(const Reached& here, int maxCasts, std::vector<RoomQuery>& queries) const {
  const int limit = mostCastsOfUse(here, maxCasts) - here.casts;
  if (limit < 0) return;
  const auto ask = [&](int casts, int share) {
    queries.push_back({*here.stop, {false}, casts, casts == 0 ? share_of::kNoCast : share});
  };
  const int even = std::max(maxCasts / rooms_, 1);
  if (!isFrontier(here)) {
    const int usual = std::max(even, kUsualCastsOfARoom);
    if (limit > usual) ask(usual, share_of::kLikely);
    ask(limit, limit >= even && limit <= usual ? share_of::kLikely : share_of::kUnlikely);
    return;
  }
  const int roomsBehind = static_cast<int>(&here - reached_.data());
  const int roomsLeft = std::max(rooms_ - roomsBehind, 1);
  const int fair = std::max((limit - 1) / roomsLeft + 1, kUsualCastsOfARoom);
  const int guess = fair > kManyCastsForARoom ? limit : std::min(fair, limit);
  if (guess > kUsualCastsOfARoom + 1) ask(kUsualCastsOfARoom, share_of::kLikely);
  if (guess > kManyCastsForARoom) ask(kUsualCastsOfARoom + 1, share_of::kUnlikely);
  ask(guess, guess >= std::min(even, kUsualCastsOfARoom) ? share_of::kLikely : share_of::kUnlikely);
  if (limit > guess) ask(limit, share_of::kUnlikely);
}

std::vector<RoomQuery> RoomGraph::queries(int maxCasts) const {
  std::vector<RoomQuery> queries;
  const auto ask = [&](const Reached& from, Passage passage, int most, int share) {
    if (most >= from.casts)
      queries.push_back(
          {*from.stop, passage, most - from.casts, most == from.casts ? share_of::kNoCast : share});
  };
  int stops = 0;
  for (const Reached& here : reached_) {
    if (!here.stop) continue;
    ++stops;
    askOfRoomAlone(here, maxCasts, queries);
    for (const Reached* next : stopsAfter(here)) {
      // A next room that costs nothing cannot be made cheaper.
      const int most = next->stop ? mostCastsOfUse(*next, maxCasts) : -1;
      if (most >= next->casts) ask(here, {false, next->stop->cell}, most, share_of::kCarryOver);
    }
  }
  // For what the others miss: a recording kept through a whole room, or a waystone in a blind alley.
  if (stops > 1) ask(reached_.front(), {}, maxCasts, share_of::kWholeLevel);
  return queries;
}

}  // namespace echoes::analysis
