#include "game/play/player_controller.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "game/play/event_feedback.hpp"
#include "game/play/status_overlays.hpp"

namespace echoes::game {
namespace {

constexpr int kFastForwardTimes = 3;
/// Time to find the keys again, for a player who let go of rewind in mid-air.
constexpr int kWaitAfterRewind = 24;

/// The part of these actions that the rules see.
constexpr world::Keys keysOf(platform::Actions actions) {
  static_assert(std::ranges::all_of(world::kAllKeys, [](world::Key key) {
    return world::nameOf(key) == base::kActionNames[static_cast<std::size_t>(key)];
  }));
  return world::Keys::fromBits(actions.bits() & ((1U << world::kAllKeys.size()) - 1));
}

/// It doubles every three quarters of a second, so that a slip is easy to stop on and an hour is soon gone.
world::Steps rewindPace(int held) { return 1 << std::min(held / 45, 9); }

}  // namespace

PlayerController::PlayerController(Context& context, Playfield& field, world::Attempt attempt)
    : context_(&context), field_(&field), attempt_(std::move(attempt)) {
  field.setLookAround({});
  field.cutTo(world());
}

void PlayerController::handle(const Input& input) {
  if (const auto* pad = input.as<platform::PadEvent>()) {
    lookButtons_.remove(pad->button);
    if (pad->down && !input.action) lookButtons_.add(pad->button);
  }
  if (input.action) context_->machine.showPointer(false);
  followFinger(input);
}

void PlayerController::followFinger(const Input& input) {
  if (const auto* touch = input.as<platform::PointerButtonEvent>()) {
    const gfx::Pixel at{touch->at.x, touch->at.y};
    drag_.reset();
    if (touch->down && touch->pointer == platform::Pointer::Finger &&
        context_->touch.stage.picture.contains(at))
      drag_ = {at, at};
  } else if (const std::optional<gfx::Pixel> at = input.pointer(); at && drag_) {
    const gfx::Pixel moved = *at - drag_->from;
    drag_->to = *at;
    drag_->pulls =
        drag_->pulls || std::abs(moved.x) + std::abs(moved.y) > context_->host.metrics.leastTarget / 4;
  }
}

world::Events PlayerController::step(const platform::StepInput& input) {
  if (input.pressed.has(Action::Respawn)) respawn();
  const bool looking = lookAround(attempt_.cleared() ? platform::StepInput{} : input);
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
  attempt_.setSettings({.harmlessSpikes = context_->settings.values().assists.harmlessSpikes});
  const world::Events& events = attempt_.step(keysOf(input.held));
  field_->show(world(), events);
  rumbleFor(*context_, events);
  if (context_->listeners.step) context_->listeners.step(world(), events);
  return events;
}

bool PlayerController::lookAround(const platform::StepInput& input) {
  using enum platform::PadButton;
  constexpr int kPixelsPerStep = 6;
  // A drag across the picture moves the camera by this many screens, since it returns when the finger lifts.
  constexpr int kScreensPerDrag = 3;
  const bool dragged = drag_ && drag_->pulls;
  const bool looking = field_->outgrowsScreen() &&
                       (input.held.has(Action::Look) || dragged ||
                        lookButtons_.hasAny({RightStickLeft, RightStickRight, RightStickUp, RightStickDown}));
  if (looking) {
    const auto pull = [&](Action action, decltype(lookButtons_) buttons) {
      return input.held.has(action) || lookButtons_.hasAny(buttons) ? kPixelsPerStep : 0;
    };
    if (dragged) {
      const gfx::Pixel moved = std::exchange(drag_->from, drag_->to) - drag_->to;
      const int gain = kScreensPerDrag * gfx::kScreen.width / context_->touch.stage.picture.width;
      lookOffset_ = lookOffset_ + gfx::Pixel{moved.x * gain, moved.y * gain};
    }
    const gfx::Rect range = field_->view().lookRange();
    lookOffset_.x += pull(Action::Right, {RightStickRight}) - pull(Action::Left, {RightStickLeft});
    lookOffset_.y += pull(Action::Down, {RightStickDown}) - pull(Action::Jump, {RightStickUp, StickUp, Up});
    lookOffset_ = {std::clamp(lookOffset_.x, range.x, range.right()),
                   std::clamp(lookOffset_.y, range.y, range.bottom())};
  } else {
    lookOffset_ = {};
  }
  field_->setLookAround(lookOffset_);
  return looking;
}

bool PlayerController::waits(const platform::StepInput& input) {
  if (attempt_.dead() && ++deadFor_ >= kDeathSteps) respawn();
  waitForKey_ = keysOf(input.held).empty() ? std::max(0, waitForKey_ - 1) : 0;
  return world().over() || waitForKey_ > 0;
}

void PlayerController::respawn() {
  if (attempt_.cleared()) return;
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
  waitForKey_ = kWaitAfterRewind;
  field_->showRewound(world());
}

int PlayerController::speed() const {
  if (mode_ == PlayMode::Hurrying) return kFastForwardTimes * content::Assists::kFullSpeed;
  return mode_ == PlayMode::Playing ? context_->settings.values().assists.speed
                                    : content::Assists::kFullSpeed;
}

void PlayerController::drawSign(gfx::Canvas& canvas) const {
  const auto show = [&](std::string_view words) { drawTopSign(canvas, *context_, words); };
  if (mode_ == PlayMode::Hurrying) show("▶▶ ×" + std::to_string(kFastForwardTimes));
  if (mode_ == PlayMode::Looking) show(tr("looking around  ← ↑ ↓ →"));
  if (mode_ != PlayMode::Rewinding) return;
  // Translators: shown when time cannot be rewound any further.
  show(attempt_.steps() == 0 ? tr("◀◀ the beginning") : "◀◀ ×" + std::to_string(rewindPace(rewindHeld_)));
}

void PlayerController::drawTouchControls(gfx::Canvas& canvas, platform::Actions idle) const {
  if (!field_->outgrowsScreen()) idle.add(Action::Look);
  context_->touch.draw(canvas, context_->art, {.idle = idle});
}

}  // namespace echoes::game
