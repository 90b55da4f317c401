#pragma once

#include <optional>
#include <vector>

#include "analysis/solver/explorer.hpp"
#include "analysis/solver/leg.hpp"

namespace echoes::analysis {

/// A search whose success would make some way through the level cheaper, or longer.
struct RoomQuery {
  Stop from;
  /// With none, the room is searched alone.
  Passage passage;
  int maxCasts = 0;
  /// Its share of the effort, against the others.
  int share = 1;

  [[nodiscard]] bool alone() const { return !passage.any && !passage.only; }
  /// Whatever its limit and share.
  [[nodiscard]] bool coversSameGroundAs(const RoomQuery& other) const {
    return from == other.from && passage == other.passage;
  }
};

/// The legs known of a level, joined: the fewest casts to each waystone and to a win, and what is left to
/// ask.
class RoomGraph {
 public:
  /// `rooms` is a guess at how many there are.
  RoomGraph(Stop start, bool needsEmber, int rooms);

  /// True if it was news. A leg from a stop that is not yet reached is kept until it is.
  bool add(Leg leg);

  /// The cheapest of each pair of stops.
  [[nodiscard]] const std::vector<Leg>& legs() const { return legs_; }
  [[nodiscard]] std::optional<int> castsToWin() const;
  /// The cheapest, and of those the one with the fewest respawns.
  [[nodiscard]] std::optional<LevelWin> win() const;

  /// The searches that could help towards a win with at most so many casts. Of those on the same ground,
  /// the lower limit comes first.
  [[nodiscard]] std::vector<RoomQuery> queries(int maxCasts) const;

 private:
  struct Reached {
    /// Nothing for a win.
    std::optional<Stop> stop;
    int casts = 0;
    int respawns = 0;
    /// The index of the last leg of the way there.
    std::optional<std::size_t> leg;
  };
  /// One was lit, or a win came, straight after the other.
  struct Link {
    Stop from;
    std::optional<Stop> to;

    bool operator==(const Link&) const = default;
  };

  [[nodiscard]] const Reached* find(const std::optional<Stop>& stop) const;
  void findCheapestWays();
  [[nodiscard]] std::vector<const Reached*> stopsAfter(const Reached& here) const;
  [[nodiscard]] bool isFrontier(const Reached& here) const;
  void askOfRoomAlone(const Reached& here, int maxCasts, std::vector<RoomQuery>& queries) const;
  [[nodiscard]] int mostCastsOfUse(const Reached& here, int maxCasts) const;

  bool needsEmber_;
  int rooms_;
  std::vector<Leg> legs_;
  std::vector<Link> links_;
  /// In the order in which they were first reached.
  std::vector<Reached> reached_;
};

}  // namespace echoes::analysis
