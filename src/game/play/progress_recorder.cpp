#include "game/play/progress_recorder.hpp"

#include "content/level/par.hpp"

namespace echoes::game {

void ProgressRecorder::step(const PlayerController& controller, const world::Events& events) {
  if (result_) return;
  if (level_->campaignIndex) context_->progress.countStep();
  if (controller.mode() == PlayMode::Playing)
    past_.assists = past_.assists.with({.speed = context_->settings.values().assists.speed});
  if (events.has(world::EventKind::Clear)) {
    keepClear(controller.attempt());
  } else if (events.has(world::EventKind::Waystone)) {
    keepWaystone(controller.attempt());
  }
}

void ProgressRecorder::keepWaystone(const world::Attempt& attempt) {
  if (past_.sparesWaystone) return;
  content::Run way = content::runOf(attempt);
  const content::Assists used = past_.assists.with({.harmlessSpikes = way.hadHarmlessSpikes()});
  records_->reachWaystone(
      {attempt.world().checkpoint, attempt.world().clock, used, std::move(way), past_.acrossMaps});
}

void ProgressRecorder::keepClear(const world::Attempt& attempt) {
  const world::World& world = attempt.world();
  content::Replay replay = content::replayOfAttempt(level_->file, attempt, past_.assists.speed);
  // The keys of a whole run say whether spikes were harmless, and a rewind can take that back.
  const bool harmless =
      replay.run.hadHarmlessSpikes() || (!replay.run.isWhole() && past_.assists.harmlessSpikes);
  const content::Clear clear{
      {world.clock, world.casts, {past_.assists.speed, harmless}}, world.ember, past_.acrossMaps};
  const content::Bests bests = records_->clear(clear, std::move(replay));
  if (!past_.sparesWaystone) records_->giveUpWaystone();

  const storage::Standing standing = records_->standing();
  result_ = ToLevelClear{.levelName = context_->nameOf(level_->file, level_->look.pack),
                         .levelKey = records_->level().key,
                         .par = content::parOf(level_->file),
                         .run = clear.record,
                         .bests = bests,
                         .fastest = standing.fastest,
                         .timeToBeat = content::timeToBeatOf(level_->file),
                         .hasEmber = standing.ember,
                         .leadsOn = afterLevel(*context_, *level_).has_value()};
  if (attempt.level().ember()) result_->ember = world.ember;
}

}  // namespace echoes::game
