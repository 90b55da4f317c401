#pragma once

#include <optional>
#include <vector>

#include "analysis/solver/fewest_casts_search.hpp"
#include "analysis/solver/room_searches.hpp"

namespace echoes::analysis {

/// A verdict on each room of a level that has no win yet. The search of the level gets only as far as the
/// first room that it cannot cross, so this tries those beyond it too.
class LoneRooms {
 public:
  /// The level must outlive it. `effort` is for each room.
  LoneRooms(const Level& level, const content::LevelFile& file, Effort effort, Seed seed);

  [[nodiscard]] bool done() const { return next_ == rooms_.size(); }
  /// A slice of work. It tells `searches` of each way that it finds.
  Effort advance(RoomSearches& searches);
  [[nodiscard]] std::vector<RoomVerdict> verdicts(const RoomSearches& searches) const;

 private:
  struct Outcome {
    std::optional<Route> route;
    bool unwinnable = false;
    Effort searched = 0;
  };

  [[nodiscard]] Job<Outcome> judge(Room room) const;

  const Level& level_;
  SearchBudget budget_;
  /// Empty for a level of one room, or of too many.
  std::vector<Room> rooms_;
  /// One for each.
  std::vector<Outcome> outcomes_;
  std::size_t next_ = 0;
  std::optional<Job<Outcome>> job_;
};

}  // namespace echoes::analysis
