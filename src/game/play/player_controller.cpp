#include "game/play/player_controller.hpp"

#include <algorithm>
#include <utility>

#include "game/play/event_feedback.hpp"
#include "game/play/rule_keys.hpp"
#include "game/play/status_overlays.hpp"
#include "gfx/timeline/timeline.hpp"

namespace echoes::game {
namespace {

constexpr int kFastForwardTimes = 3;
constexpr int kSkipTimes = 10;
/// Time to find the keys again, as for a player who let go of rewind in mid-air.
constexpr int kWaitForKeys = 24;
/// These mean something else while the player looks. A press of one does not outlast the look.
constexpr platform::Actions kForesightActions{Action::Jump, Action::Down, Action::Cast, Action::Rewind,
                                              Action::FastForward};

/// It doubles every three quarters of a second, so that a slip is easy to stop on and an hour is soon gone.
world::Steps rewindPace(int held) { return 1 << std::min(held / 45, 9); }

}  // namespace

PlayerController::PlayerController(Context& context, Playfield& field, world::Attempt attempt)
    : context_(&context), field_(&field), attempt_(std::move(attempt)), look_(context, field) {
  field.cutTo(world());
}

void PlayerController::handle(const Input& input) {
  if (input.action) context_->machine.showPointer(false);
  look_.handle(input);
}

world::Events PlayerController::step(const platform::StepInput& given) {
  if (given.pressed.has(Action::Respawn)) respawn();
  attempt_.setSettings(settings());
  if (look_.step(attempt_.cleared() ? platform::StepInput{} : given)) {
    foresee(given);
    return {};
  }
  endForesight();
  spent_ = spent_ & given.held;
  const platform::StepInput input{given.held.without(spent_), given.pressed};
  if (input.held.has(Action::Rewind) && !attempt_.cleared()) {
    rewind();
    return {};
  }
  rewindHeld_ = 0;
  mode_ = modeFor(input);
  if (mode_ == PlayMode::Waiting) {
    field_->hold();
    return {};
  }
  const world::Events& events = attempt_.step(keysOf(input.held));
  field_->show(world(), events);
  field_->answerEchoes();
  rumbleFor(*context_, cuesOfStep(*field_->level(), world(), events));
  if (context_->listeners.step) context_->listeners.step(world(), events);
  return events;
}

world::RuleSettings PlayerController::settings() const {
  return {.harmlessSpikes = context_->settings.values().assists.harmlessSpikes};
}

PlayMode PlayerController::modeFor(const platform::StepInput& input) {
  using enum FastForward::Pace;
  const FastForward::Pace pace = fastForward_.step(input, attempt_.level(), world(), speed());
  // One who hurries on from a stop has no use for the time to find their keys.
  if ((pace == Hurry || pace == Skip) && waitForKey_ <= kWaitForKeys) waitForKey_ = 0;
  if (pace == Arrived) waitForKey_ = kWaitForKeys;
  if (waits(input)) return PlayMode::Waiting;
  if (pace == Skip) return PlayMode::Skipping;
  return pace == Hurry ? PlayMode::Hurrying : PlayMode::Playing;
}

void PlayerController::foresee(const platform::StepInput& input) {
  if (!foresight_) {
    world::World present = world();
    present.settings = settings();
    foresight_.emplace(attempt_.level(), present);
    spent_ = {};
  }
  mode_ = PlayMode::Looking;
  rewindHeld_ = 0;
  fastForward_.cancel();
  spent_ = (spent_ | (input.pressed & kForesightActions)) & input.held;
  const bool followsOn = foresight_->step(input);
  field_->showForeseen(*foresight_, followsOn);
}

void PlayerController::endForesight() {
  if (!foresight_) return;
  if (!foresight_->showsPresent()) waitForKey_ = std::max(waitForKey_, kWaitForKeys);
  foresight_.reset();
  field_->endForesight(world());
}

bool PlayerController::waits(const platform::StepInput& input) {
  if (attempt_.dead() && ++deadFor_ >= kDeathSteps) respawn();
  waitForKey_ = keysOf(input.held).empty() ? std::max(0, waitForKey_ - 1) : 0;
  return world().over() || waitForKey_ > 0;
}

void PlayerController::respawn() {
  if (attempt_.cleared()) return;
  look_.release();
  endForesight();
  fastForward_.cancel();
  attempt_.respawn();
  deadFor_ = waitForKey_ = 0;
  context_->mixer.play(Effect::Respawn);
  field_->show(world(), {});
}

void PlayerController::rewind() {
  attempt_.rewindBy(rewindPace(rewindHeld_++));
  if (attempt_.dead()) attempt_.rewindBy(1);
  mode_ = PlayMode::Rewinding;
  deadFor_ = 0;
  waitForKey_ = kWaitForKeys;
  fastForward_.cancel();
  field_->showRewound(world());
}

int PlayerController::speed() const {
  if (mode_ == PlayMode::Hurrying) return kFastForwardTimes * content::Assists::kFullSpeed;
  if (mode_ == PlayMode::Skipping) return kSkipTimes * content::Assists::kFullSpeed;
  return mode_ == PlayMode::Playing ? context_->settings.values().assists.speed
                                    : content::Assists::kFullSpeed;
}

std::string PlayerController::lookingWords(const Foresight& foresight) const {
  Message state = field_->outgrowsScreen() ? msg("looking around  ← ↑ ↓ →") : msg("time stands still");
  if (foresight.ahead() > 0) state = msg("in {time}, if you stand still");
  if (foresight.withCast()) state = msg("in {time}, if you cast now");
  if (foresight.seen().player.state == world::State::Dead && !foresight.showsPresent())
    state = foresight.withCast() ? msg("you die in {time}, if you cast now")
                                 : msg("you die in {time}, if you stand still");
  std::string words = tr(state, {{"time", gfx::secondsText(foresight.ahead())}});
  if (field_->outgrowsScreen())
    words += "  ·  " + context_->tr(look_.wholeMap() ? msg("{hint} zoom in") : msg("{hint} zoom out"));
  if (!world().over()) {
    words += '\n' + context_->tr(foresight.withCast()
                                     ? msg("{rewind} {fast_forward} see ahead  ·  {cast} undo it")
                                     : msg("{rewind} {fast_forward} see ahead  ·  {cast} try a cast"));
  }
  if (look_.latched()) words += '\n' + context_->tr("tap {look} to play on");
  return words;
}

void PlayerController::drawSign(gfx::Canvas& canvas) const {
  const auto show = [&](std::string_view words) { drawTopSign(canvas, *context_, words); };
  if (mode_ == PlayMode::Hurrying) show("▶▶ ×" + std::to_string(kFastForwardTimes));
  if (mode_ == PlayMode::Skipping) show(tr("▶▶ to the echo's next move"));
  if (foresight_) show(lookingWords(*foresight_));
  if (mode_ != PlayMode::Rewinding) return;
  // Translators: shown when time cannot be rewound any further.
  show(attempt_.steps() == 0 ? tr("◀◀ the beginning") : "◀◀ ×" + std::to_string(rewindPace(rewindHeld_)));
}

void PlayerController::drawTouchControls(gfx::Canvas& canvas, platform::Actions idle) const {
  if (foresight_ && field_->outgrowsScreen()) idle.remove(Action::Hint);
  if (foresight_ && !field_->outgrowsScreen()) idle.add(Action::Hint);
  platform::Actions lit;
  if (look_.wholeMap()) lit.add(Action::Hint);
  if (look_.latched()) lit.add(Action::Look);
  if (foresight_ && foresight_->withCast()) lit.add(Action::Cast);
  context_->touch.draw(canvas, context_->art, {.idle = idle, .lit = lit});
}

}  // namespace echoes::game
