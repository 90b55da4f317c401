#include "analysis/solver/route_shortener.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "analysis/solver/solver.hpp"
#include "world/step.hpp"

namespace echoes::analysis {
namespace {

using world::Key;
using world::Keys;

constexpr int kSnapshotSpacing = 64;
/// Keeps the longest routes, where every edit costs most, from taking for ever.
constexpr Effort kMostShortening = 40'000'000;
/// An edit may leave the player a little short of the end, so the last keys stay down this long.
constexpr int kOverrun = 8;

/// What a reader pays for a route. A line of script weighs as much as a few steps.
int costOf(const Route& route) {
  int changes = 0;
  for (std::size_t index = 1; index < route.size(); ++index)
    changes += route[index] != route[index - 1] ? 1 : 0;
  return 600 * castsIn(route) + 4 * changes + static_cast<int>(route.size());
}

int lengthOf(const Route& route) { return static_cast<int>(route.size()); }

class RouteShortener {
 public:
  RouteShortener(const Level& level, const Room& room, Route route)
      : level_(level), room_(room), route_(std::move(route)), snapshots_{room.freshWorld()} {
    retrace(0);
  }

  /// Works until done, or for a slice. Returns the steps played.
  Effort advance() {
    const Effort began = simulated_;
    while (!done() && simulated_ - began < Solver::kSlice) {
      ++failuresInARow_;
      tryEdit(proposeEdit());
    }
    return simulated_ - began;
  }

  /// Edits have stopped helping.
  [[nodiscard]] bool done() const {
    return route_.empty() || failuresInARow_ > 300 + lengthOf(route_) || simulated_ > kMostShortening;
  }

  [[nodiscard]] const Route& route() const { return route_; }
  [[nodiscard]] Effort simulated() const { return simulated_; }

 private:
  /// Puts `keys` in place of the steps from `first` up to `last`.
  struct RouteEdit {
    int first = 0;
    int last = 0;
    Route keys;
  };

  [[nodiscard]] RouteEdit proposeEdit() {
    int first = rng_.below(lengthOf(route_));
    const int kind = rng_.below(7);
    if (kind == 0)
      return {first, std::min(first + rng_.between(1, 2 << rng_.below(7)), lengthOf(route_)), {}};
    if (kind == 1) return walkStraight(first);
    // Short runs clutter a script most, so the one after a random step is taken, not the one around it.
    first = endOfRun(first) % lengthOf(route_);
    if (kind == 2) return walkStraight(rng_.oneIn(8) ? 0 : first);
    if (kind == 3) return {first, endOfRun(first), {}};
    if (kind == 4) return turnSooner(first);
    return changeKeys(first);
  }

  /// Cuts as many steps before a change of keys as after it, which shortens a walk there and back.
  [[nodiscard]] RouteEdit turnSooner(int turn) {
    const int cut = rng_.between(1, 2 << rng_.below(7));
    return {std::max(turn - cut, 0), std::min(turn + cut, lengthOf(route_)), {}};
  }

  /// Walks to a later point of the route at the same height, in place of whatever lay between.
  [[nodiscard]] RouteEdit walkStraight(int first) {
    const world::Player& from = players_[first];
    int last = first + 1;
    const int horizon = std::min(first + (32 << rng_.below(7)), lengthOf(route_));
    for (int index = first + 1, seen = 0; index <= horizon; ++index) {
      const bool level = players_[index].feet.y == from.feet.y && players_[index].state != world::State::Air;
      if (level && rng_.oneIn(++seen)) last = index;
    }
    const world::Units distance = players_[last].feet.x - from.feet.x;
    const int walking = std::abs(distance) / world::kRunSpeed + rng_.below(8);
    RouteEdit edit{first, last, Route(walking, Keys{distance > 0 ? Key::Right : Key::Left})};
    // An echo may need the time that the detour took.
    if (rng_.oneIn(3) && walking < last - first) {
      edit.keys.insert(rng_.oneIn(2) ? edit.keys.begin() : edit.keys.end(), last - first - walking, Keys{});
    }
    return edit;
  }

  /// Gives a few runs the keys of the one before them, or takes one key out of them.
  [[nodiscard]] RouteEdit changeKeys(int first) {
    int last = endOfRun(first);
    while (last < lengthOf(route_) && rng_.oneIn(2)) last = endOfRun(last);
    RouteEdit edit{first, last, Route(route_.begin() + first, route_.begin() + last)};
    if (rng_.oneIn(2)) {
      const Key dropped = world::kAllKeys[rng_.below(world::kAllKeys.size())];
      for (Keys& keys : edit.keys) keys.remove(dropped);
    } else {
      const bool takeNext = last < lengthOf(route_) && (first == 0 || rng_.oneIn(2));
      edit.keys.assign(rng_.oneIn(2) ? last - first : rng_.between(1, last - first),
                       takeNext ? route_[last] : route_[std::max(first - 1, 0)]);
    }
    return edit;
  }

  [[nodiscard]] int endOfRun(int first) const {
    int last = first;
    while (last < lengthOf(route_) && route_[last] == route_[first]) ++last;
    return last;
  }

  void tryEdit(const RouteEdit& edit) {
    Route edited(route_.begin(), route_.begin() + edit.first);
    edited.insert(edited.end(), edit.keys.begin(), edit.keys.end());
    edited.insert(edited.end(), route_.begin() + edit.last, route_.end());
    const int cost = costOf(route_);
    if (edited.empty() || costOf(edited) >= cost) return;
    edited.insert(edited.end(), kOverrun, Keys{edited.back()});

    world::World world = snapshots_[edit.first / kSnapshotSpacing];
    world::Events events;
    while (world.clock < lengthOf(edited) && !world.over() && !room_.isWonIn(world)) {
      world::step(level_, world, edited[world.clock], events);
      ++simulated_;
    }
    edited.resize(world.clock);
    if (!room_.isWonIn(world) || costOf(edited) >= cost) return;
    route_ = std::move(edited);
    failuresInARow_ = 0;
    retrace(std::min(edit.first, lengthOf(route_)));
  }

  void retrace(int from) {
    snapshots_.resize(from / kSnapshotSpacing + 1);
    world::World world = snapshots_.back();
    players_.resize(world.clock);
    players_.push_back(world.player);
    world::Events events;
    for (int index = world.clock; index < lengthOf(route_); ++index, ++simulated_) {
      world::step(level_, world, route_[index], events);
      players_.push_back(world.player);
      if ((index + 1) % kSnapshotSpacing == 0) snapshots_.push_back(world);
    }
  }

  const Level& level_;
  const Room& room_;
  Route route_;
  /// The player before each step of the route, and after the last.
  std::vector<world::Player> players_;
  /// The world before every `kSnapshotSpacing`th step.
  std::vector<world::World> snapshots_;
  base::Rng rng_{1};
  Effort simulated_ = 0;
  int failuresInARow_ = 0;
};

}  // namespace

Job<Route> shorten(const Level& level, Room room, Route route, Effort effort, KeepShortening keepShortening) {
  RouteShortener shortener(level, room, std::move(route));
  while (!shortener.done() && shortener.simulated() < effort) {
    if (keepShortening && !keepShortening(shortener.route())) break;
    co_yield shortener.advance();
  }
  co_return shortener.route();
}

}  // namespace echoes::analysis
