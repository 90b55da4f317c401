#pragma once

#include <list>
#include <memory>
#include <span>
#include <vector>

#include "analysis/solver/room_graph.hpp"
#include "analysis/solver/solver.hpp"

namespace echoes::analysis {

/// Steps that a search has spent in vain. They count for as long as the map is the same where it went.
struct VainSearch {
  RoomQuery query;
  Effort steps = 0;
  std::vector<Visit> visits;
  world::Cell closest;
};

/// What searches can hand on to later ones.
struct SearchMemory {
  std::vector<Leg> legs;
  std::vector<VainSearch> vain;
};

/// The searches of a level's rooms, which take turns. Whatever one finds decides what they all look for next.
class RoomSearches {
 public:
  /// The level must outlive it. `room` is the whole of what is to be won. `earlier` must hold for this map.
  RoomSearches(const Level& level, Room room, Seed seed, std::size_t memory,
               std::vector<VainSearch> earlier = {});

  /// Plays legs again, and keeps what they still reach. Those that fail are searched from.
  void learn(std::span<const Leg> legs);
  /// Only a win with no more than this is of use from now on.
  void limitCasts(int casts);
  /// It is proved that the room that begins here takes at least so many casts, when it is played alone.
  void ruleOutAlone(Stop from, int leastCasts);
  /// Gives about `effort` steps to the search that is furthest behind its share. Returns the steps played.
  Effort advance(Effort effort = Solver::kSlice);

  [[nodiscard]] const RoomGraph& graph() const { return graph_; }
  /// Counts the times that the graph has changed.
  [[nodiscard]] int revision() const { return revision_; }
  [[nodiscard]] bool won() const { return graph_.castsToWin() && *graph_.castsToWin() <= room_.maxCasts; }
  /// There is nothing to look for.
  [[nodiscard]] bool idle() const { return searches_.empty(); }
  /// The steps that the present searches have spent in vain, with those that they took over.
  [[nodiscard]] Effort searched() const;
  /// Of those, the steps in the room that begins here, taken alone.
  [[nodiscard]] Effort searchedAlone(Stop from) const;
  [[nodiscard]] SearchMemory memory() const;
  /// The tile nearest to the end on which any has stood.
  [[nodiscard]] world::Cell closest() const { return closest_; }
  /// Those of the present searches.
  [[nodiscard]] std::vector<Visit> visits() const;

 private:
  struct Search {
    RoomQuery query;
    /// In vain, at its present limit.
    Effort steps = 0;
    world::Cell closest;
    Visits visits;
    /// Null until its first turn, and after its memory has been needed.
    std::unique_ptr<Explorer> explorer;
  };

  void addLegs(Stop from, const Route& keys);
  void plan();
  void takeOverEarlier(Search& search);
  void begin(Search& search);
  void freeMemoryFor(const Search& search);

  const Level& level_;
  Room room_;
  /// Its rooms are not told apart.
  bool asOneRoom_;
  Seed nextSeed_;
  std::size_t memory_;
  Terrain terrain_;
  RoomGraph graph_;
  int revision_ = 0;
  int plannedRevision_ = -1;
  /// Legs that no longer lead where they did.
  std::vector<Leg> leads_;
  std::vector<VainSearch> earlier_;
  /// The highest limit that is proved vain in each room.
  std::vector<RoomQuery> ruledOut_;
  std::list<Search> searches_;
  world::Cell closest_;
};

}  // namespace echoes::analysis
