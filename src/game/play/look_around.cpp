#include "game/play/look_around.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace echoes::game {

LookAround::LookAround(Context& context, Playfield& field) : context_(&context), field_(&field) {
  field.setLookAround({});
}

void LookAround::handle(const Input& input) {
  if (const auto* pad = input.as<platform::PadEvent>()) {
    lookButtons_.remove(pad->button);
    if (pad->down && !input.action) lookButtons_.add(pad->button);
  }
  if (looking_ && input.action == Action::Hint) wholeMap_ = !wholeMap_ && field_->outgrowsScreen();
  followFinger(input);
}

void LookAround::followFinger(const Input& input) {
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

/// One thumb cannot hold the look control and work those beside it.
void LookAround::followLatch(const platform::StepInput& input) {
  constexpr int kLongestLookTap = 20;
  if (input.pressed.has(Action::Look)) {
    tapLeft_ = std::exchange(latched_, false) ? 0 : kLongestLookTap;
  } else if (input.held.has(Action::Look)) {
    tapLeft_ = input.pressed.empty() ? std::max(tapLeft_ - 1, 0) : 0;
  } else if (std::exchange(tapLeft_, 0) > 0) {
    latched_ = true;
  }
  latched_ = latched_ && context_->controls.touching();
}

bool LookAround::step(const platform::StepInput& input) {
  using enum platform::PadButton;
  constexpr int kPixelsPerStep = 6;
  // A drag across the picture moves the camera by this many screens, since it returns when the finger lifts.
  constexpr int kScreensPerDrag = 3;
  const bool dragged = drag_ && drag_->pulls;
  followLatch(input);
  const bool pulled =
      dragged || lookButtons_.hasAny({RightStickLeft, RightStickRight, RightStickUp, RightStickDown});
  const bool looking = input.held.has(Action::Look) || latched_ || (pulled && field_->outgrowsScreen());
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
  looking_ = looking;
  wholeMap_ = wholeMap_ && looking;
  field_->setLookAround(lookOffset_);
  field_->setWholeMap(wholeMap_);
  return looking;
}

void LookAround::release() {
  lookButtons_ = {};
  drag_.reset();
  tapLeft_ = 0;
  latched_ = false;
}

}  // namespace echoes::game
