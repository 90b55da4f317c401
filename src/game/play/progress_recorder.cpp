#include "game/play/progress_recorder.hpp"

#include "game/campaign_order.hpp"

namespace echoes::game {

ProgressRecorder::ProgressRecorder(Context& context, const ChosenLevel& level, content::Assists used)
    : context_(&context), level_(&level), used_(used) {}

void ProgressRecorder::step(const PlayerController& controller, const world::Events& events) {
  if (result_) return;
  storage::ProfileStore& profile = context_->profile;
  if (level_->campaignIndex) ++profile.progress().playSteps;
  if (controller.mode() == PlayMode::Playing) used_ = used_.with({.speed = profile.settings().assists.speed});
  used_ = used_.with({.harmlessSpikes = controller.world().settings.harmlessSpikes});
  if (events.has(world::EventKind::Clear)) {
    keepClear(controller.attempt());
  } else if (events.has(world::EventKind::Waystone)) {
    profile.progress().reachWaystone(level_->key, level_->file.grid, controller.world(), used_);
    profile.save();
  }
}

void ProgressRecorder::keepClear(const world::Attempt& attempt) {
  const world::World& world = attempt.world();
  storage::ProfileStore& profile = context_->profile;
  result_ = ToLevelClear{
      .levelName = level_->file.name,
      .levelKey = level_->key,
      .par = level_->file.par,
      .run = {world.clock, world.casts, used_},
      .bests = profile.progress().clear(level_->key, level_->file.grid, world, used_),
      .leadsOn = afterLevel(*context_, *level_).has_value(),
  };
  if (attempt.level().ember()) result_->ember = world.ember;
  profile.save();

  storage::ReplayStore& replays = context_->replays;
  profile.tell(replays.keep(level_->key, content::replayOfAttempt(level_->file, attempt, used_.speed)));
  if (const auto fastest = replays.fileOf(level_->key, storage::StoredReplay::Fastest))
    result_->replay = ToReplay{*fastest};
}

}  // namespace echoes::game
