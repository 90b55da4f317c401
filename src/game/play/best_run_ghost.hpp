#pragma once

#include <optional>
#include <vector>

#include "game/scene_request.hpp"
#include "storage/replay_store.hpp"

namespace echoes::game {

/// The player's fastest run, to race against. It keeps to the level's clock, so it rewinds with the player.
class BestRunGhost {
 public:
  /// Nothing if no run on this very map is kept.
  [[nodiscard]] static std::optional<BestRunGhost> ofBestRun(const storage::ReplayStore& replays,
                                                             const ChosenLevel& level);

  /// Nothing before its run begins, or after it has reached the goal.
  [[nodiscard]] std::optional<world::Pose> at(world::Steps clock) const;

 private:
  world::Steps startClock_ = 0;
  std::vector<world::Pose> poses_;
};

}  // namespace echoes::game
