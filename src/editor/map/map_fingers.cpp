#include "editor/map/map_fingers.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/paint/shapes.hpp"

namespace echoes::editor {
namespace {

using platform::FingerEvent;
using platform::FingerPhase;
using platform::PointerPosition;

/// A finger that rolls no further than this, in pixels, is tapping.
constexpr float kRoll = 4;
/// Two fingers that pan do not keep their distance, so it takes a change of this share to zoom.
constexpr float kPinchSlack = .15F;

float distanceBetween(PointerPosition one, PointerPosition other) {
  return gfx::lengthOf(gfx::toFloat(one.x - other.x), gfx::toFloat(one.y - other.y));
}

}  // namespace

bool isFingerAsPointer(const ui::Input& input) {
  const auto* move = input.as<platform::PointerMoveEvent>();
  const auto* click = input.as<platform::PointerButtonEvent>();
  return (move != nullptr && move->pointer == platform::Pointer::Finger) ||
         (click != nullptr && click->pointer == platform::Pointer::Finger);
}

void MapFingers::handle(const FingerEvent& finger) {
  const auto known = std::ranges::find(fingers_, finger.id, &FingerEvent::id);
  if (known == fingers_.end()) {
    if (finger.phase == FingerPhase::Down) land(finger);
  } else if (finger.ends()) {
    fingers_.erase(known);
    end(finger);
  } else {
    *known = finger;
    move();
  }
}

void MapFingers::land(const FingerEvent& finger) {
  if (!busy() && map_.dragging()) return;
  if (!busy() && !map_.camera().pane().contains({finger.at.x, finger.at.y})) {
    map_.forgetPointer();
    return;
  }
  fingers_.push_back(finger);
  if (fingers_.size() == 1) {
    gesture_ = Gesture::Waiting;
    landed_ = finger.at;
    sendMove(finger.at);
    return;
  }
  gesture_ = Gesture::Pinching;
  map_.cancelDrag();
  map_.forgetPointer();
  takeGrip();
}

void MapFingers::move() {
  if (gesture_ == Gesture::Pinching) {
    if (fingers_.size() < 2) return;
    const float growth = spread() / grip_.spread;
    map_.camera().hold(grip_.place, middle(), grip_.tile * (std::abs(growth - 1) > kPinchSlack ? growth : 1));
    return;
  }
  const PointerPosition at = fingers_.front().at;
  if (gesture_ == Gesture::Waiting) {
    if (map_.choosesCell()) {
      // A choice cannot be taken back, so it is made where the finger lifts.
      landed_ = at;
    } else if (distanceBetween(landed_, at) > kRoll) {
      gesture_ = Gesture::Dragging;
      sendButton(landed_, true);
    } else {
      return;
    }
  }
  sendMove(at);
}

void MapFingers::end(const FingerEvent& finger) {
  if (gesture_ == Gesture::Pinching) {
    if (fingers_.size() >= 2) takeGrip();
  } else if (finger.phase == FingerPhase::Cancel) {
    map_.cancelDrag();
  } else if (gesture_ == Gesture::Waiting) {
    for (const bool down : {true, false}) sendButton(landed_, down);
  } else {
    sendButton(finger.at, false);
  }
}

void MapFingers::takeGrip() { grip_ = {map_.camera().tilesAt(middle()), map_.camera().tile(), spread()}; }

void MapFingers::sendButton(PointerPosition at, bool down) {
  map_.handle({platform::PointerButtonEvent{.at = at, .down = down, .pointer = platform::Pointer::Finger}});
}

void MapFingers::sendMove(PointerPosition at) {
  map_.handle({platform::PointerMoveEvent{.at = at, .pointer = platform::Pointer::Finger}});
}

gfx::Pixel MapFingers::middle() const {
  return {(fingers_[0].at.x + fingers_[1].at.x) / 2, (fingers_[0].at.y + fingers_[1].at.y) / 2};
}

float MapFingers::spread() const { return std::max(1.F, distanceBetween(fingers_[0].at, fingers_[1].at)); }

}  // namespace echoes::editor
