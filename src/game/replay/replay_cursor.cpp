#include "game/replay/replay_cursor.hpp"

#include <algorithm>

#include "world/step.hpp"

namespace echoes::game {

ReplayCursor::ReplayCursor(std::shared_ptr<const world::Level> level, const content::Replay& replay)
    : whole_(std::move(level), replay.start, replay.settings, replay.startClock), world_(whole_.origin()) {
  using enum world::EventKind;
  using Kind = content::ScriptStep::Kind;
  /// More would only crowd the timeline.
  constexpr std::size_t kMostMarks = 500;
  content::ScriptCursor cursor(replay.script);
  for (auto move = cursor.next(world_); move.kind != Kind::End; move = cursor.next(whole_.world())) {
    if (move.kind == Kind::Respawn) {
      whole_.respawn();
      continue;
    }
    for (const world::Event& event : whole_.step(move.keys)) {
      const bool marked =
          event.kind == Cast || event.kind == Death || event.kind == Waystone || event.kind == Ember;
      if (marked && marks_.size() < kMostMarks) marks_.push_back({whole_.steps(), event});
    }
  }
  faithful_ = !mismatchOf(replay, {.steps = whole_.steps(), .world = whole_.world()});
}

world::Events ReplayCursor::advance() {
  world::Events events;
  if (ended()) return events;
  const world::RecordedStep input = whole_.inputs()[position_++];
  if (input.afterRespawn) world_ = respawned(world_);
  world::step(whole_.level(), world_, input.keys, events);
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
