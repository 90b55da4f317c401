#pragma once

#include <functional>
#include <vector>

#include "analysis/proof/flood.hpp"

namespace echoes::analysis::proof {

/// Where the player and their echoes may be in one sort of run.
struct Outcome {
  const Flood& player;
  const Poses& echoes;
};
/// Is shown each outcome when it is whole, and now and then as it grows. Every run lies in one of them.
/// Returns whether to go on.
using OutcomeVisitor = std::function<bool(const Outcome&)>;

/// Finds the outcomes of one more cast at a time. A job returns false if its visitor stopped it, after which
/// no other may begin.
class Reach {
 public:
  /// The level must outlive it, and the model must understand it.
  Reach(const world::Level& level, Model model, Cell start);
  Reach(const Reach&) = delete;
  Reach& operator=(const Reach&) = delete;

  /// The first call allows none.
  base::Job<bool> allowNextCast(OutcomeVisitor visit);
  base::Job<bool> allowAnyCasts(OutcomeVisitor visit);

 private:
  base::Job<bool> allowFirstCast(const OutcomeVisitor& visit);
  /// Returns whether any is new.
  base::Job<bool> noteRecordings(const Flood& flood);
  /// Lets echoes do all that has been noted, at once.
  base::Job<bool> spreadWithHelp(const OutcomeVisitor& visit);

  const world::Level& level_;
  Model model_;
  int casts_ = -1;
  Flood player_;
  Poses echoes_;
  /// With the casts allowed so far: what may be recorded, and the shrines at which it may be cast.
  Poses recorded_;
  std::vector<Cell> shrines_;
};

}  // namespace echoes::analysis::proof
