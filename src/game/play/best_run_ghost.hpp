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
                                                             const ChosenLevel& level) {
    const std::optional<content::Replay> best = replays.toRace(level.key, level.file.grid);
    if (!best) return std::nullopt;
    const world::Level rules(best->grid);
    content::ScriptPlayer run(rules, best->script, best->firstWorld());
    world::Events unseen;
    BestRunGhost bestRun;
    bestRun.startClock_ = run.world().clock;
    do {
      bestRun.poses_.push_back(run.world().player.pose());
    } while (run.advance(unseen));
    return bestRun;
  }

  /// Nothing before its run begins, or after it has reached the goal.
  [[nodiscard]] std::optional<world::Pose> at(world::Steps clock) const {
    const world::Steps index = clock - startClock_;
    if (index < 0 || index >= std::ssize(poses_)) return std::nullopt;
    return poses_[index];
  }

 private:
  world::Steps startClock_ = 0;
  std::vector<world::Pose> poses_;
};

}  // namespace echoes::game
