#pragma once

#include "analysis/proof/flood.hpp"

namespace echoes::analysis::proof {

/// Where the player and their echoes may be, with one more cast at a time. Each job must be finished before
/// the next begins, and returns the casts that are then allowed.
class Reach {
 public:
  /// The level must outlive it, and the model must understand it.
  Reach(const world::Level& level, Model model, Cell start);
  Reach(const Reach&) = delete;
  Reach& operator=(const Reach&) = delete;

  /// The first call allows none.
  base::Job<int> allowNextCast();
  base::Job<int> allowAnyCasts();

  [[nodiscard]] const Flood& player() const { return player_; }
  [[nodiscard]] const Poses& echoes() const { return echoes_; }

 private:
  /// Lets echoes repeat all that the player has done so far.
  base::Job<Poses> posesOfEchoes(Stride stride);

  const world::Level& level_;
  Model model_;
  Flood player_;
  Poses echoes_;
  int casts_ = -1;
};

}  // namespace echoes::analysis::proof
