#include <algorithm>
#include <utility>

#include "analysis/solver/explorer.hpp"
#include "analysis/solver/level_solver.hpp"
#include "analysis/solver/route_shortener.hpp"

namespace echoes::analysis {
namespace {

constexpr Effort kMostStepsToJoin = 1'500'000;
constexpr std::size_t kMemoryToJoin = std::size_t{32} << 20U;

/// The room that a leg wins, if that is all that it does.
Room roomOfLeg(const Room& whole, const Leg& leg) {
  Room room{.start = leg.from.cell, .endWaystone = whole.endWaystone, .maxCasts = leg.casts};
  if (leg.to) room.endWaystone = leg.to->cell;
  const bool takesEmber = whole.needsEmber() && !leg.from.ember && (!leg.to || leg.to->ember);
  if (takesEmber || whole.ember == content::EmberRule::MustLeave) room.ember = whole.ember;
  return room;
}

/// The leg with other keys, if they do all that it did.
std::optional<Leg> withKeys(const Level& level, const Room& whole, const Leg& leg, const Route& keys) {
  for (Leg& other : legsOf(level, whole, leg.from, keys)) {
    if (other.to == leg.to && other.casts <= leg.casts) return std::move(other);
  }
  return std::nullopt;
}

Job<Leg> shortenLeg(const Level& level, const Room& whole, Leg leg, Effort effort,
                    const std::function<bool()>& keepOn) {
  const KeepShortening keepShortening = [&](const Route& /*route*/) { return !keepOn || keepOn(); };
  const Room room = roomOfLeg(whole, leg);
  const Route keys = co_await shorten(level, room, leg.keys, effort, keepShortening);
  co_return withKeys(level, whole, leg, keys).value_or(leg);
}

/// Plays on from the end of one leg to that of the next, with the next one's keys as a lead.
Job<std::optional<Leg>> joinLegs(const Level& level, const Room& whole, const Leg& first, const Leg& next,
                                 Effort effort, const std::function<bool()>& keepOn) {
  world::World world = first.from.freshWorld();
  world::Events events;
  for (const world::Keys keys : first.keys) world::step(level, world, keys, events);
  if (world.over()) co_return std::nullopt;

  Leg both{first.from, next.to, next.by, first.casts + next.casts, first.keys};
  const Room room = roomOfLeg(whole, next).withMaxCasts(both.casts);
  Terrain terrain(level, room);
  Visits visits(level.grid(), 0);
  Explorer explorer(terrain, visits, {room, world, {}, 1, kMemoryToJoin});
  explorer.follow(next.keys);
  std::optional<Route> rest = explorer.takeWin();
  while (!rest && explorer.simulated() < effort && (!keepOn || keepOn())) {
    const Effort before = explorer.simulated();
    explorer.explore(Solver::kSlice);
    rest = explorer.takeWin();
    co_yield explorer.simulated() - before;
  }
  if (!rest) co_return std::nullopt;
  both.keys.insert(both.keys.end(), rest->begin(), rest->end());
  co_return withKeys(level, whole, both, both.keys);
}

}  // namespace

Job<LevelWin> polish(const Level& level, Room room, LevelWin win, Effort effort,
                     std::function<bool()> keepOn) {
  // Each leg is shortened, each respawn is searched past, and what is joined is shortened again.
  const Effort share = effort / (3 * std::ssize(win.legs) - 2);
  LevelWin polished;
  for (const Leg& each : win.legs) {
    Leg leg = co_await shortenLeg(level, room, each, share, keepOn);
    std::optional<Leg> joined;
    if (!polished.legs.empty()) {
      const Effort toJoin = std::min(share, kMostStepsToJoin);
      joined = co_await joinLegs(level, room, polished.legs.back(), leg, toJoin, keepOn);
    }
    if (joined) {
      Leg shorter = co_await shortenLeg(level, room, *joined, share, keepOn);
      // A shorter way may jump over the waystone, and the win would lose one of its rooms.
      const bool lightsAsMany = legsOf(level, room, shorter.from, shorter.keys).size() >=
                                legsOf(level, room, joined->from, joined->keys).size();
      polished.legs.back() = lightsAsMany ? std::move(shorter) : std::move(*joined);
    } else {
      polished.legs.push_back(std::move(leg));
    }
  }
  co_return polished;
}

}  // namespace echoes::analysis
