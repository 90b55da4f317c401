#pragma once

#include <vector>

#include "analysis/timing/playback.hpp"

namespace echoes::analysis {

/// A player with no idea: runs at the target, and jumps at walls, gaps and spikes. Copy one to branch its
/// run.
class Masher {
 public:
  /// The level must outlive it.
  /// A shut door may be taken for a wall, or leant on until it opens.
  enum class AtDoors : std::uint8_t { Jumps, Leans };

  Masher(const Course& course, AtDoors atDoors);

  /// Plays one step, with `cast` down or not.
  void play(bool cast);

  [[nodiscard]] bool won() const { return course_.isWonIn(world_); }
  /// It has won, died, or reached no new tile and made no first cast in `patience` steps.
  [[nodiscard]] bool finished(world::Steps patience) const {
    return world_.over() || won() || world_.clock - lastNews_ > patience;
  }
  [[nodiscard]] const Route& route() const { return route_; }

 private:
  [[nodiscard]] bool meetsObstacle(int heading) const;

  Course course_;
  AtDoors atDoors_;
  world::Point target_;
  /// Few enough to search, and far smaller to copy than a map of them.
  std::vector<world::Cell> seen_;
  world::Steps lastNews_ = 0;
  Route route_;
  world::Events events_;
  world::World world_;
};

}  // namespace echoes::analysis
