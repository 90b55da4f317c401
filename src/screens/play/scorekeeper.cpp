#include "screens/play/scorekeeper.hpp"

#include "screens/journey.hpp"
#include "screens/keeping/replay_shelf.hpp"

namespace echoes::screens {

Scorekeeper::Scorekeeper(Context& context, const ChosenLevel& level, profile::Assists used)
    : context_(&context), level_(&level), used_(used) {}

void Scorekeeper::step(const Pilot& pilot, const world::Events& events) {
  if (result_) return;
  Keeper& keeper = context_->keeper;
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

void Scorekeeper::keepClear(const attempt::Attempt& attempt) {
  const world::World& world = attempt.world();
  Keeper& keeper = context_->keeper;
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

  ReplayShelf shelf(keeper.files(), keeper.home());
  keeper.tell(shelf.keep(level_->key, content::replayOfAttempt(level_->file, attempt, used_.speed)));
  const platform::Path fastest = shelf.pathOf(level_->key, KeptReplay::Fastest);
  if (keeper.files().stamp(fastest).exists()) result_->replay = ToReplay{fastest};
}

}  // namespace echoes::screens
