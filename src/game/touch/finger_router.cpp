#include "game/touch/finger_router.hpp"

#include <algorithm>

namespace echoes::game {
namespace {

using platform::FingerPhase;

/// Squared, and 0 inside it.
int distanceTo(gfx::Rect box, gfx::Pixel at) {
  const int across = std::max({box.x - at.x, 0, at.x - box.right() + 1});
  const int down = std::max({box.y - at.y, 0, at.y - box.bottom() + 1});
  return across * across + down * down;
}

bool isLarge(const TouchButton& button) {
  return button.kind == TouchButton::Kind::Arrow || button.kind == TouchButton::Kind::Round;
}

}  // namespace

FingerRouter::Events FingerRouter::offer(const Stage* stage) {
  offered_.clear();
  if (stage != nullptr) {
    offered_ = stage->buttons;
    picture_ = stage->picture;
  }
  Events events;
  settle(events);
  return events;
}

FingerRouter::Events FingerRouter::route(const platform::FingerEvent& finger) {
  const gfx::Pixel at{finger.at.x, finger.at.y};
  Events events;
  if (finger.phase == FingerPhase::Down) {
    // Its end may never have been reported.
    events = route({finger.id, FingerPhase::Cancel, finger.at});
    if (const TouchButton* button = landingOn(at)) {
      thumbs_[finger.id] = {*button};
    } else {
      passToScene(finger, events);
    }
  } else if (const auto found = thumbs_.find(finger.id); found != thumbs_.end()) {
    Thumb& thumb = found->second;
    slide(thumb, at);
    if (finger.phase == FingerPhase::Up && thumb.button.kind == TouchButton::Kind::Tapped && !thumb.strayed) {
      for (const bool down : {true, false})
        events.emplace_back(platform::TouchButtonEvent{thumb.button.action, down});
    }
    if (finger.ends()) thumbs_.erase(found);
  } else if (others_.contains(finger.id)) {
    passToScene(finger, events);
  }
  settle(events);
  return events;
}

FingerRouter::Events FingerRouter::cancelAll() {
  Events events;
  while (!others_.empty()) {
    const auto [id, at] = *others_.begin();
    passToScene({id, FingerPhase::Cancel, at}, events);
  }
  thumbs_.clear();
  settle(events);
  return events;
}

bool FingerRouter::pressed(const TouchButton& button) const {
  return std::ranges::any_of(
      thumbs_, [&](const auto& each) { return each.second.button == button && !each.second.strayed; });
}

/// The eyes are on the picture, so a large button also takes a thumb that just misses it.
const TouchButton* FingerRouter::landingOn(gfx::Pixel at) const {
  const auto nearest =
      std::ranges::min_element(shown_, {}, [&](const TouchButton& each) { return distanceTo(each.box, at); });
  if (nearest == shown_.end()) return nullptr;
  const int reach = isLarge(*nearest) && !picture_.contains(at) ? nearest->box.height / 2 : 0;
  return distanceTo(nearest->box, at) <= reach * reach ? &*nearest : nullptr;
}

/// A thumb takes up any button of its own size that it slides onto. Until then it keeps the one that it has,
/// so that drifting off an arrow does not stop a run.
void FingerRouter::slide(Thumb& thumb, gfx::Pixel at) const {
  const TouchButton own = thumb.button;
  if (own.kind == TouchButton::Kind::Tapped) {
    thumb.strayed = !own.box.grownBy(own.box.height / 4).contains(at);
    return;
  }
  int least = distanceTo(own.box, at);
  for (const TouchButton& other : shown_) {
    const int distance = distanceTo(other.box, at);
    const bool alike = other.kind == own.kind || (isLarge(other) && isLarge(own));
    // Left and right are told apart by which is nearer, however far above them the thumb has drifted.
    const bool opposite =
        own.kind == TouchButton::Kind::Arrow && other.kind == own.kind && other.box.y == own.box.y;
    const bool takes = opposite || (alike && distance == 0);
    if (distance >= least || !takes) continue;
    least = distance;
    thumb.button = other;
  }
}

void FingerRouter::passToScene(const platform::FingerEvent& finger, Events& events) {
  events.emplace_back(finger);
  others_[finger.id] = finger.at;
  if (finger.ends()) others_.erase(finger.id);
  if (finger.phase == FingerPhase::Down && !pointer_) pointer_ = finger.id;
  if (pointer_ != finger.id) return;
  if (finger.ends()) pointer_.reset();
  if (finger.phase == FingerPhase::Move) {
    events.emplace_back(platform::PointerMoveEvent{.at = finger.at, .pointer = platform::Pointer::Finger});
  } else {
    events.emplace_back(platform::PointerButtonEvent{.at = finger.at,
                                                     .down = !finger.ends(),
                                                     .pointer = platform::Pointer::Finger,
                                                     .cancelled = finger.phase == FingerPhase::Cancel});
  }
}

void FingerRouter::settle(Events& events) {
  const bool looking = std::ranges::any_of(
      thumbs_, [](const auto& each) { return each.second.button.action == platform::Action::Look; });
  shown_ = offered_;
  if (!looking) std::erase_if(shown_, [](const TouchButton& button) { return button.looksUp(); });
  std::erase_if(thumbs_, [&](const auto& each) {
    return std::ranges::find(shown_, each.second.button) == shown_.end();
  });

  platform::Actions held;
  for (const auto& [id, thumb] : thumbs_) {
    if (thumb.button.kind != TouchButton::Kind::Tapped) held.add(thumb.button.action);
  }
  for (const platform::Action action : platform::kAllActions) {
    if (held.has(action) != held_.has(action))
      events.emplace_back(platform::TouchButtonEvent{action, held.has(action)});
  }
  held_ = held;
}

}  // namespace echoes::game
