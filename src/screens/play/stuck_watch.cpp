#include "screens/play/stuck_watch.hpp"

#include <cstdlib>

namespace echoes::screens {

Plight StuckWatch::step(const world::World& world, const world::Events& events) {
  using world::EventKind;
  if (events.has(EventKind::Waystone)) *this = {};

  const world::Point feet = world.player.feet;
  const bool strayed =
      std::abs(feet.x - place_.x) > 4 * world::kTileSize ||
      (world.player.state == world::State::Ground && std::abs(feet.y - place_.y) > world::kTileSize);
  // One who casts is trying an idea, not a wall.
  if (strayed || events.has(EventKind::Cast) || events.has(EventKind::Death)) {
    place_ = feet;
    jumpsHere_ = 0;
  }
  if (events.has(EventKind::Jump) && ++jumpsHere_ >= jumpsAllowed_) {
    jumpsHere_ = 0;
    jumpsAllowed_ *= 2;
    return Plight::Trapped;
  }
  if (++inRoom_ < patience_) return Plight::None;
  inRoom_ = 0;
  patience_ *= 2;
  return Plight::Puzzled;
}

}  // namespace echoes::screens
