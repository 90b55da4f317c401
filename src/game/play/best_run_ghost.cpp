#include "game/play/best_run_ghost.hpp"

namespace echoes::game {

std::optional<BestRunGhost> BestRunGhost::ofBestRun(const storage::ReplayStore& replays,
                                                    const ChosenLevel& level) {
  const std::optional<content::Replay> best = replays.toRace(level.key, level.file.grid);
  if (!best) return std::nullopt;
  const world::Level rules(best->grid);
  world::World world = best->firstWorld();
  world::Events unseen;
  BestRunGhost bestRun;
  bestRun.startClock_ = world.clock;
  content::ScriptCursor cursor(best->script);
  do {
    bestRun.poses_.push_back(world.player.pose());
  } while (cursor.advance(rules, world, unseen));
  return bestRun;
}

std::optional<world::Pose> BestRunGhost::at(world::Steps clock) const {
  const world::Steps index = clock - startClock_;
  if (index < 0 || index >= std::ssize(poses_)) return std::nullopt;
  return poses_[index];
}

}  // namespace echoes::game
