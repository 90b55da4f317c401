#pragma once

#include <optional>
#include <vector>

#include "analysis/tuner/rehearsal.hpp"

namespace echoes::analysis {

/// Plays on from a world with the moves that a person makes, and writes them down. None is sure to help.
class Improviser {
 public:
  /// `places` are values of x worth going to, one at least.
  Improviser(Course& course, const world::World& from, const std::vector<world::Units>& places,
             base::Rng& rng)
      : course_(course), places_(places), rng_(rng), world_(from) {}

  /// Neither does anything once the room is won or lost.
  void makeAMove();
  void play(const ScriptLine& line);

  [[nodiscard]] Course::Progress progress() const { return progress_; }
  [[nodiscard]] const world::World& world() const { return world_; }
  [[nodiscard]] const std::vector<ScriptLine>& lines() const { return lines_; }

 private:
  void hold(world::Keys keys, world::Steps steps) { play(ScriptLine::holdFor(keys, steps)); }
  void holdUntil(world::Keys keys, ConditionKind kind) { play(ScriptLine::holdUntil(keys, {kind})); }
  void goTo(world::Units x, world::Keys keys = {});
  [[nodiscard]] world::Units somePlace();
  /// Null if none lives.
  [[nodiscard]] const world::Echo* someEcho();
  /// Where the floor ends on that side, unless at a wall.
  [[nodiscard]] std::optional<world::Units> edgeToward(world::Key key);
  void settle();
  void walkOrLeap();

  void walk();
  void linger();
  void hop();
  void leap();
  void leapFromAnEdge();
  void drop();
  void cast();
  void castAStep();
  void castStandingStill();
  void castAFerry();
  void climbOnEcho();
  void rideEcho();
  void finish();

  Course& course_;
  const std::vector<world::Units>& places_;
  base::Rng& rng_;
  world::World world_;
  std::vector<ScriptLine> lines_;
  Course::Progress progress_ = Course::Progress::GoesOn;
};

}  // namespace echoes::analysis
