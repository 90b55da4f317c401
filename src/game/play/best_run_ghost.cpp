#include "game/play/best_run_ghost.hpp"

namespace echoes::game {

std::optional<BestRunGhost> BestRunGhost::ofBestRun(const storage::ReplayStore& replays,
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

std::optional<world::Pose> BestRunGhost::at(world::Steps clock) const {
  const world::Steps index = clock - startClock_;
  if (index < 0 || index >= std::ssize(poses_)) return std::nullopt;
  return poses_[index];
}

}  // namespace echoes::game
