#include "game/replay/replay_cursor.hpp"

#include <algorithm>

namespace echoes::game {

ReplayCursor::ReplayCursor(std::shared_ptr<const world::Level> level, const content::Replay& replay)
    : whole_(playRun(std::move(level), replay.run,
                     [&](const world::World& world, const world::Events& events) {
                       mark(world.clock - replay.run.startClock, events);
                     })),
      world_(whole_.origin()),
      faithful_(!mismatchOf(replay, {.steps = whole_.steps(), .world = whole_.world()})) {}

void ReplayCursor::mark(world::Steps step, const world::Events& events) {
  using enum world::EventKind;
  /// More would only crowd the timeline.
  constexpr std::size_t kMostMarks = 500;
  for (const world::Event& event : events) {
    const bool marked =
        event.kind == Cast || event.kind == Death || event.kind == Waystone || event.kind == Ember;
    if (marked && marks_.size() < kMostMarks) marks_.push_back({step, event});
  }
}

world::Events ReplayCursor::advance() {
  world::Events events;
  if (ended()) return events;
  repeatStep(whole_.level(), world_, whole_.inputs()[position_++], events);
  return events;
}

void ReplayCursor::windTo(world::Steps step) {
  position_ = std::clamp(step, 0, length());
  world_ = whole_.worldAt(position_);
}

world::Keys ReplayCursor::keys() const {
  return position_ > 0 ? whole_.inputs()[position_ - 1].keys : world::Keys{};
}

}  // namespace echoes::game
