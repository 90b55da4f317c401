#pragma once

#include <optional>
#include <vector>

#include "content/replay/replay.hpp"

namespace echoes::game {

/// The player's fastest run, to race against. It keeps to the level's clock, so it rewinds with the player.
class BestRunGhost {
 public:
  explicit BestRunGhost(const content::Replay& best)
      : startClock_(best.run.startClock), poses_{best.run.firstWorld().player.pose()} {
    static_cast<void>(runReplay(best, [this](const world::World& world, const world::Events& /*events*/) {
      poses_.push_back(world.player.pose());
    }));
  }

  /// Nothing before its run begins, or after it has reached the goal.
  [[nodiscard]] std::optional<world::Pose> at(world::Steps clock) const {
    const world::Steps index = clock - startClock_;
    if (index < 0 || index >= std::ssize(poses_)) return std::nullopt;
    return poses_[index];
  }

 private:
  world::Steps startClock_;
  std::vector<world::Pose> poses_;
};

}  // namespace echoes::game
