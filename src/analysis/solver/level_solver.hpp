#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/solver/leg.hpp"
#include "analysis/solver/solver.hpp"

namespace echoes::analysis {

struct LevelResult {
  /// As found: it wanders, and respawns where it need not, so `polish` it before showing it.
  std::optional<LevelWin> win;
  Effort simulated = 0;
  /// The tile nearest to the end on which it has stood.
  world::Cell closest;
  /// Where the search went.
  std::vector<Visit> visits;
};

/// Looks for a win of a whole level: each room alone from its waystone, each pair of rooms for an echo or a
/// recording that is carried over, and the level in one go. It finds the wins that need a respawn too.
/// `known` may be any legs, of this map or an earlier one. With those of a solution it begins on every room
/// at once, and looks only for what would be cheaper. A room with a `number` is searched as `solve` would.
/// Each search takes its own seeds, so the budget's `seeds` and `leastForASeed` play no part.
Job<LevelResult> solveLevel(const Level& level, Room room, SearchBudget budget, std::vector<Leg> known = {});

/// Shortens each leg, and does without each respawn that a short search can play through at no more casts.
/// It takes about `effort` steps at most. `keepOn` is asked between slices.
Job<LevelWin> polish(const Level& level, Room room, LevelWin win, Effort effort,
                     std::function<bool()> keepOn = nullptr);

inline constexpr int kMostSolverThreads = 64;

/// Given the steps simulated so far, says whether to go on. One thread at a time asks, every millisecond or
/// so.
using KeepSearching = std::function<bool(Effort)>;

/// As `solveLevel` on each thread, with a seed of its own and a share of the steps and of the memory, which
/// it sets. The threads tell each other the legs that they find, and the first to win ends it for all. With
/// one thread it starts none, and repeats exactly. It lists no visits.
[[nodiscard]] LevelResult solveOnThreads(const Level& level, const Room& room, SearchBudget budget,
                                         int threads, const KeepSearching& keepSearching = {});

}  // namespace echoes::analysis
