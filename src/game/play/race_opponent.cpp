#include "game/play/race_opponent.hpp"

#include "content/level/par.hpp"

namespace echoes::game {

RaceOpponent::RaceOpponent(const content::Replay& run, Message greeting)
    : startClock_(run.run.startClock), poses_{run.run.firstWorld().player.pose()}, greeting_(greeting) {
  static_cast<void>(runReplay(run, [this](const world::World& world, const world::Events& /*events*/) {
    poses_.push_back(world.player.pose());
  }));
}

std::optional<RaceOpponent> RaceOpponent::of(ToPlay::Start race, const storage::LevelRecords& records,
                                             const content::LevelFile& level) {
  if (race == ToPlay::Start::Race) {
    const std::optional<storage::KeptReplay> best = records.replay(storage::StoredReplay::Fastest);
    if (!best) return std::nullopt;
    return RaceOpponent(best->replay, msg("The moth flies your best run. It starts when you do."));
  }
  const std::optional<world::Steps> time = content::timeToBeatOf(level);
  if (!time) return std::nullopt;
  return RaceOpponent({.grid = level.grid,
                       .run = {.start = {world::Level(level.grid).start()}, .script = level.solution.value()},
                       .steps = *time},
                      msg("The moth flies the time to beat. It starts when you do."));
}

std::optional<world::Pose> RaceOpponent::at(world::Steps clock) const {
  const world::Steps index = clock - startClock_;
  if (index < 0 || index >= std::ssize(poses_)) return std::nullopt;
  return poses_[index];
}

}  // namespace echoes::game
