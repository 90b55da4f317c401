#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/route.hpp"
#include "analysis/solver/cell_map.hpp"

namespace echoes::analysis {

/// How a search spends its steps: on one seed after another, until the first win.
struct SearchBudget {
  static constexpr Effort kEndless = std::numeric_limits<Effort>::max();

  Effort total = kEndless;
  Seed firstSeed = 1;
  /// The seeds that share it. A short search keeps to one, as starting again would waste it.
  int seeds = 1;
  /// Bounds, in bytes, the worlds that it keeps. Several searches may run at once.
  std::size_t memory = std::size_t{128} << 20U;
  /// No seed gets fewer steps than this, while there are any left.
  Effort leastForASeed = 0;
};

/// The steps that a search spent with the player in a tile.
struct Visit {
  world::Cell cell;
  std::uint32_t count = 0;

  bool operator==(const Visit&) const = default;
};

/// The tiles that have a count, in reading order.
[[nodiscard]] std::vector<Visit> listOfVisits(const world::TileGrid& grid,
                                              const CellMap<std::uint32_t>& counts);

struct SearchResult {
  /// The win, as found: it wanders, so `shorten` it before showing it.
  std::optional<Route> route;
  Effort simulated = 0;
  /// The tile nearest to the room's end on which it has stood.
  world::Cell closest;
  /// Where the search went, once it is done.
  std::vector<Visit> visits;
};

class Explorer;
class Terrain;

/// Looks for a route that wins a room with no respawn, by playing. It knows the rules only through `step`.
/// The same level, room and budget give the same search, however it is sliced.
class Solver {
 public:
  /// About a millisecond of searching.
  static constexpr Effort kSlice = 5'000;

  /// The level must outlive it. It takes little time or memory until it is advanced.
  Solver(const Level& level, Room room, SearchBudget budget);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  /// Searches until it is done, or for `effort` more steps and the few hundred that finish its try.
  /// Returns the steps played.
  Effort advance(Effort effort = kSlice);

  /// It has won, or has spent its budget.
  [[nodiscard]] bool done() const { return result_.route || result_.simulated >= budget_.total; }
  /// So far.
  [[nodiscard]] const SearchResult& result() const { return result_; }

 private:
  void beginSeed();

  const Level& level_;
  Room room_;
  SearchBudget budget_;
  Seed nextSeed_;
  /// The values of `result_.simulated` that `advance` has asked for, and at which this seed gives way.
  Effort granted_ = 0;
  Effort seedEnds_ = 0;
  CellMap<std::uint32_t> visits_;
  std::unique_ptr<Terrain> terrain_;
  std::unique_ptr<Explorer> explorer_;
  SearchResult result_;
};

/// Runs a `Solver` to its end.
Job<SearchResult> solve(const Level& level, Room room, SearchBudget budget);

}  // namespace echoes::analysis
