#pragma once

#include "analysis/solver/distance_field.hpp"
#include "analysis/solver/search_node.hpp"
#include "base/rng.hpp"
#include "world/events.hpp"

namespace echoes::analysis {

/// Plays one random move of the kind that a person makes: hold some keys, wait, walk to a plate, get on
/// an echo, jump and cast at the peak. Purposeful moves find in a few tries what twitching seldom does.
class Mover {
 public:
  /// All four must outlive it.
  Mover(const world::Level& level, const Task& task, const Compass& compass, base::Dice& dice);

  /// Stops early once the trial is over or won.
  void move(Trial& trial);
  [[nodiscard]] Effort simulated() const { return simulated_; }

 private:
  /// Plays one step. False if the move must stop.
  bool press(Trial& trial, world::Keys keys);
  [[nodiscard]] bool mayCast(const Trial& trial) const;
  [[nodiscard]] world::Keys randomDirection(const Trial& trial);

  void holdKeys(Trial& trial);
  void wait(Trial& trial);
  void cast(Trial& trial);
  void leap(Trial& trial);
  void travel(Trial& trial, world::Units x, world::Steps limit);
  void visitSomething(Trial& trial);
  void boardEcho(Trial& trial);
  void paceAndCast(Trial& trial);

  const world::Level& level_;
  const Task& task_;
  const Compass& compass_;
  base::Dice& dice_;
  /// Plates and shrines.
  std::vector<world::Cell> sights_;
  world::Events events_;
  Effort simulated_ = 0;
  bool stopped_ = false;
};

}  // namespace echoes::analysis
