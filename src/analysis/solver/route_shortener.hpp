#pragma once

#include <vector>

#include "analysis/solver/task.hpp"
#include "base/rng.hpp"

namespace echoes::analysis {

/// Edits a winning route at random, and keeps each edit that still wins with fewer casts, steps or
/// changes of keys. It runs in slices, and `route()` wins at every moment.
class RouteShortener {
 public:
  /// The level must outlive it, and the route must win the task.
  RouteShortener(const world::Level& level, Task task, Route route);

  /// Works until done, or for about `effort` more steps.
  void advance(Effort effort);
  /// Edits have stopped helping.
  [[nodiscard]] bool done() const;
  [[nodiscard]] const Route& route() const { return route_; }
  [[nodiscard]] Effort simulated() const { return simulated_; }

 private:
  /// Puts `keys` in place of the steps from `first` up to `last`.
  struct Edit {
    int first = 0;
    int last = 0;
    Route keys;
  };

  [[nodiscard]] Edit proposeEdit();
  [[nodiscard]] Edit walkStraight(int first);
  [[nodiscard]] Edit changeKeys(int first);
  [[nodiscard]] int endOfRun(int first) const;
  void tryEdit(const Edit& edit);
  void retrace(int from);

  const world::Level* level_;
  Task task_;
  Route route_;
  /// The player before each step of the route, and after the last.
  std::vector<world::Player> players_;
  /// The world before every `kSnapshotSpacing`th step.
  std::vector<world::World> snapshots_;
  base::Rng rng_{1};
  Effort simulated_ = 0;
  int failuresInARow_ = 0;
};

/// Runs a `RouteShortener` to its end.
[[nodiscard]] Route shorten(const world::Level& level, const Task& task, Route route);

}  // namespace echoes::analysis
