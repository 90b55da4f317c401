#include "game/play/player_controller.hpp"

#include <algorithm>

#include "game/play/event_feedback.hpp"
#include "game/play/status_overlays.hpp"
#include "game/text.hpp"

namespace echoes::game {
namespace {

using platform::Action;

constexpr int kFastForwardTimes = 3;
/// Time to find the keys again, for a player who let go of rewind in mid-air.
constexpr int kBreathSteps = 24;

/// It doubles every three quarters of a second, so that a slip is easy to stop on and an hour is soon gone.
world::Steps rewindPace(int held) { return 1 << std::min(held / 45, 9); }

}  // namespace

PlayerController::PlayerController(Context& context, Playfield& field, world::Checkpoint from,
                                   world::Steps clock)
    : context_(&context),
      field_(&field),
      attempt_(field.level(), from, {context.profile.settings().assists.harmlessSpikes}, clock) {
  field.setLookAround({});
  field.cutTo(world());
}

void PlayerController::handle(const Input& input) {
  freeLook_.handle(input);
  if (input.action) context_->machine.showPointer(false);
}

world::Events PlayerController::step(const platform::StepInput& input) {
  if (input.pressed.has(Action::Respawn)) respawn();
  const bool looking = freeLook_.step(attempt_.cleared() ? platform::StepInput{} : input, *field_);
  if (input.held.has(Action::Rewind) && !attempt_.cleared()) {
    rewind();
    return {};
  }
  rewindHeld_ = 0;
  if (looking || waits(input)) {
    mode_ = looking ? PlayMode::Looking : PlayMode::Waiting;
    field_->hold();
    return {};
  }
  mode_ = input.held.has(Action::FastForward) ? PlayMode::Hurrying : PlayMode::Playing;
  const world::Events& events = attempt_.step(keysOf(input.held));
  field_->show(world(), events);
  rumbleFor(*context_, events);
  if (context_->listeners.step) context_->listeners.step(world(), events);
  return events;
}

bool PlayerController::waits(const platform::StepInput& input) {
  if (attempt_.dead() && ++deadFor_ >= kDeathSteps) respawn();
  breath_ = keysOf(input.held).empty() ? std::max(0, breath_ - 1) : 0;
  return world().over() || breath_ > 0;
}

void PlayerController::respawn() {
  if (attempt_.cleared()) return;
  attempt_.respawn();
  deadFor_ = breath_ = 0;
  context_->mixer.play(sound::Effect::Respawn);
  field_->show(world(), {});
}

void PlayerController::rewind() {
  attempt_.rewindBy(rewindPace(rewindHeld_++));
  if (attempt_.dead()) attempt_.rewindBy(1);
  mode_ = PlayMode::Rewinding;
  deadFor_ = 0;
  breath_ = kBreathSteps;
  field_->showRewound(world());
}

int PlayerController::speed() const {
  if (mode_ == PlayMode::Hurrying) return kFastForwardTimes * content::Assists::kFullSpeed;
  return mode_ == PlayMode::Playing ? context_->profile.settings().assists.speed
                                    : content::Assists::kFullSpeed;
}

void PlayerController::drawSign(gfx::Canvas& canvas) const {
  const auto show = [&](std::string_view words, std::initializer_list<Blank> blanks = {}) {
    drawTopSign(canvas, context_->art, context_->say(words, blanks));
  };
  if (mode_ == PlayMode::Hurrying) show(text::kFastForwarding, {kFastForwardTimes});
  if (mode_ == PlayMode::Looking) show(text::kLookingAround);
  if (mode_ != PlayMode::Rewinding) return;
  show(attempt_.steps() == 0 ? text::kRewoundToStart : text::kRewinding, {rewindPace(rewindHeld_)});
}

}  // namespace echoes::game
