#pragma once

#include <vector>

#include "analysis/route.hpp"

namespace echoes::analysis {

/// A player with no idea: runs at the target, and jumps at walls, gaps and spikes. Copy one to branch its
/// run.
class Masher {
 public:
  /// A shut door may be taken for a wall, or leant on until it opens.
  enum class AtDoors : std::uint8_t { Jumps, Leans };

  /// The level and the room must outlive it.
  Masher(const world::Level& level, const Room& room, AtDoors atDoors);

  /// Plays one step, with `cast` down or not.
  void play(bool cast);

  [[nodiscard]] bool won() const { return room_->isWonIn(world_); }
  /// It has won, died, or reached no new tile and made no first cast in `patience` steps.
  [[nodiscard]] bool finished(world::Steps patience) const {
    return world_.over() || won() || world_.clock - lastProgress_ > patience;
  }
  [[nodiscard]] const Route& route() const { return route_; }

 private:
  [[nodiscard]] bool meetsObstacle(int heading) const;

  const world::Level* level_;
  const Room* room_;
  AtDoors atDoors_;
  world::Point target_;
  /// Few enough to search, and far smaller to copy than a map of them.
  std::vector<world::Cell> seen_;
  world::Steps lastProgress_ = 0;
  Route route_;
  world::Events events_;
  world::World world_;
};

}  // namespace echoes::analysis
