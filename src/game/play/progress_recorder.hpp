#pragma once

#include "game/campaign_order.hpp"
#include "game/play/player_controller.hpp"

namespace echoes::game {

/// Writes what one attempt wins into the player's files, at the moment that it is won.
class ProgressRecorder {
 public:
  /// `used` are the assists that the attempt has had so far. The level must outlive it.
  ProgressRecorder(Context& context, const ChosenLevel& level, content::Assists used)
      : context_(&context), level_(&level), used_(used) {}

  /// Call for each step of the scene, with what the controller's step returned.
  void step(const PlayerController& controller, const world::Events& events) {
    if (result_) return;
    storage::ProfileStore& profile = context_->profile;
    if (level_->campaignIndex) ++profile.progress().playSteps;
    if (controller.mode() == PlayMode::Playing)
      used_ = used_.with({.speed = profile.settings().assists.speed});
    used_ = used_.with({.harmlessSpikes = controller.world().settings.harmlessSpikes});
    if (events.has(world::EventKind::Clear)) {
      keepClear(controller.attempt());
    } else if (events.has(world::EventKind::Waystone)) {
      profile.progress().reachWaystone(level_->key, level_->file.grid, controller.world(), used_);
      profile.save();
    }
  }

  [[nodiscard]] content::Assists used() const { return used_; }
  /// Once the level is cleared.
  [[nodiscard]] const std::optional<ToLevelClear>& result() const { return result_; }

 private:
  void keepClear(const world::Attempt& attempt) {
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

  Context* context_;
  const ChosenLevel* level_;
  content::Assists used_;
  std::optional<ToLevelClear> result_;
};

}  // namespace echoes::game
