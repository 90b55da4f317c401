#include "game/play/progress_recorder.hpp"

#include "game/campaign_order.hpp"
#include "storage/replay_store.hpp"

namespace echoes::game {

Scorekeeper::Scorekeeper(Context& context, const ChosenLevel& level, content::Assists used)
    : context_(&context), level_(&level), used_(used) {}

void Scorekeeper::step(const Pilot& pilot, const world::Events& events) {
  if (result_) return;
  storage::Keeper& keeper = context_->keeper;
  if (level_->campaignIndex) ++keeper.progress().playSteps;
  if (pilot.doing() == Doing::Playing) used_ = used_.with({.speed = keeper.settings().assists.speed});
  used_ = used_.with({.harmlessSpikes = pilot.world().settings.harmlessSpikes});
  if (events.has(world::EventKind::Clear)) {
    keepClear(pilot.attempt());
  } else if (events.has(world::EventKind::Waystone)) {
    keeper.progress().reachWaystone(level_->key, level_->file.grid, pilot.world(), used_);
    keeper.save();
  }
}

void Scorekeeper::keepClear(const world::Attempt& attempt) {
  const world::World& world = attempt.world();
  storage::Keeper& keeper = context_->keeper;
  result_ = ToLevelClear{
      .levelName = level_->file.name,
      .levelKey = level_->key,
      .par = level_->file.par,
      .run = {world.clock, world.casts, used_},
      .bests = keeper.progress().clear(level_->key, level_->file.grid, world, used_),
      .leadsOn = afterLevel(*context_, *level_).has_value(),
  };
  if (attempt.level().ember()) result_->ember = world.ember;
  keeper.save();

  storage::ReplayShelf shelf(keeper.files(), keeper.home());
  keeper.tell(shelf.keep(level_->key, content::replayOfAttempt(level_->file, attempt, used_.speed)));
  const storage::Path fastest = shelf.pathOf(level_->key, storage::KeptReplay::Fastest);
  if (keeper.files().stamp(fastest).exists()) result_->replay = ToReplay{fastest};
}

}  // namespace echoes::game
