#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "analysis/tuner/rehearsal.hpp"

/// What steers the tuner's search. It probes a few values where the audit's sweep plays them all.
namespace echoes::analysis {

/// How much room a line has: how many of the probes on each side of it win.
struct LineRoom {
  int below = 0;
  int above = 0;
  /// 0 with room to spare, and 100 for each side that has none.
  int cost = 0;
  bool looksFair = true;
};

/// A winning script, and how far it is from what a person would do.
struct CostedScript {
  Rehearsal run;
  std::vector<LineRoom> lines;
  /// How hard it is on the fingers.
  int timing = 0;
  /// What a watcher would find needless: lines, keys, jumps, walking and waiting.
  int clutter = 0;
  /// No probe shows that the audit would fail it.
  bool looksFair = false;

  [[nodiscard]] int cost() const { return timing + clutter; }
};

inline constexpr int kAnyCost = std::numeric_limits<int>::max() / 2;

[[nodiscard]] int clutterOf(const Rehearsal& run);

/// Nothing, as soon as the cost looks sure to be over `limit`. It is quicker given a script that is `like`
/// it.
Job<std::optional<CostedScript>> costOf(Course& course, Rehearsal run, int limit = kAnyCost,
                                        const CostedScript* like = nullptr);

/// The same, but most lines that had room to spare in the other script are taken to have it still.
Job<std::optional<CostedScript>> roughCostOf(Course& course, Rehearsal run, int limit,
                                             const CostedScript& like, base::Rng& rng);

/// Moves each number that the other script lacks away from an edge that is near on one side only.
[[nodiscard]] Rehearsal withNewLinesEased(Course& course, Rehearsal run, const CostedScript& like);

/// Plays the values between the probes too, and more unsteady tries.
Job<bool> bearsScrutiny(Course& course, const Rehearsal& run);

}  // namespace echoes::analysis
