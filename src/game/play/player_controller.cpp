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

Pilot::Pilot(Context& context, Playfield& field, world::Checkpoint from, world::Steps clock)
    : context_(&context),
      field_(&field),
      attempt_(field.level(), from, {context.keeper.settings().assists.harmlessSpikes}, clock) {
  field.setLookAround({});
  field.cutTo(world());
}

void Pilot::handle(const Input& input) {
  lookout_.handle(input);
  if (input.action) context_->machine.showPointer(false);
}

world::Events Pilot::step(const platform::StepInput& input) {
  if (input.pressed.has(Action::Respawn)) respawn();
  const bool looking = lookout_.step(attempt_.cleared() ? platform::StepInput{} : input, *field_);
  if (input.held.has(Action::Rewind) && !attempt_.cleared()) {
    rewind();
    return {};
  }
  rewindHeld_ = 0;
  if (looking || waits(input)) {
    doing_ = looking ? Doing::Looking : Doing::Waiting;
    field_->hold();
    return {};
  }
  doing_ = input.held.has(Action::FastForward) ? Doing::Hurrying : Doing::Playing;
  const world::Events& events = attempt_.step(keysOf(input.held));
  field_->show(world(), events);
  rumbleFor(*context_, events);
  if (context_->listeners.step) context_->listeners.step(world(), events);
  return events;
}

bool Pilot::waits(const platform::StepInput& input) {
  if (attempt_.dead() && ++deadFor_ >= kDeathSteps) respawn();
  breath_ = keysOf(input.held).empty() ? std::max(0, breath_ - 1) : 0;
  return world().over() || breath_ > 0;
}

void Pilot::respawn() {
  if (attempt_.cleared()) return;
  attempt_.respawn();
  deadFor_ = breath_ = 0;
  context_->mixer.play(sound::Effect::Respawn);
  field_->show(world(), {});
}

void Pilot::rewind() {
  attempt_.rewindBy(rewindPace(rewindHeld_++));
  if (attempt_.dead()) attempt_.rewindBy(1);
  doing_ = Doing::Rewinding;
  deadFor_ = 0;
  breath_ = kBreathSteps;
  field_->showRewound(world());
}

int Pilot::speed() const {
  if (doing_ == Doing::Hurrying) return kFastForwardTimes * content::Assists::kFullSpeed;
  return doing_ == Doing::Playing ? context_->keeper.settings().assists.speed : content::Assists::kFullSpeed;
}

void Pilot::drawSign(gfx::Canvas& canvas) const {
  const auto show = [&](std::string_view words, std::initializer_list<Blank> blanks = {}) {
    drawTopSign(canvas, context_->art, context_->say(words, blanks));
  };
  if (doing_ == Doing::Hurrying) show(text::kFastForwarding, {kFastForwardTimes});
  if (doing_ == Doing::Looking) show(text::kLookingAround);
  if (doing_ != Doing::Rewinding) return;
  show(attempt_.steps() == 0 ? text::kRewoundToStart : text::kRewinding, {rewindPace(rewindHeld_)});
}

}  // namespace echoes::game
