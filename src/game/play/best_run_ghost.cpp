#include "game/play/best_run_ghost.hpp"

#include "storage/replay_store.hpp"

namespace echoes::game {

std::optional<Rival> Rival::ofBestRun(const storage::Keeper& keeper, const ChosenLevel& level) {
  const std::optional<content::Replay> best =
      storage::ReplayShelf(keeper.files(), keeper.home()).find(level.key, storage::KeptReplay::Fastest);
  if (!best || best->grid != level.file.grid) return std::nullopt;
  const world::Level rules(best->grid);
  world::World world = best->firstWorld();
  world::Events unseen;
  Rival rival;
  rival.startClock_ = world.clock;
  content::ScriptCursor cursor(best->script);
  do {
    rival.poses_.push_back(world.player.pose());
  } while (cursor.advance(rules, world, unseen));
  return rival;
}

std::optional<world::Pose> Rival::at(world::Steps clock) const {
  const world::Steps index = clock - startClock_;
  if (index < 0 || index >= std::ssize(poses_)) return std::nullopt;
  return poses_[index];
}

}  // namespace echoes::game
