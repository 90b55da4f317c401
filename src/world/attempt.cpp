#include "world/attempt.hpp"

#include <algorithm>

#include "world/step.hpp"

namespace echoes::world {

void repeatStep(const Level& level, World& world, RecordedStep input, Events& events) {
  if (input.afterRespawn) world = respawned(world);
  world.settings = input.settings;
  step(level, world, input.keys, events);
}

Attempt::Attempt(const std::shared_ptr<const Level>& level, RuleSettings settings)
    : Attempt(level, {level->start()}, settings) {}

Attempt::Attempt(std::shared_ptr<const Level> level, Checkpoint from, RuleSettings settings, Steps clock)
    : level_(std::move(level)), world_(makeWorldAt(from, settings)), settings_(settings) {
  world_.clock = clock;
  keyframes_.push_back(world_);
}

const Events& Attempt::step(Keys keys) {
  events_.clear();
  if (world_.over()) return events_;
  world_.settings = settings_;
  world::step(*level_, world_, keys, events_);
  // Doubling would leave up to half of a long attempt's list unused.
  if (inputs_.size() == inputs_.capacity()) inputs_.reserve(inputs_.size() * 9 / 8 + kKeyframeSteps);
  inputs_.push_back({keys, justRespawned_, settings_});
  justRespawned_ = false;
  if (steps() % kKeyframeSteps == 0) keyframes_.push_back(world_);
  return events_;
}

void Attempt::respawn() {
  if (cleared()) return;
  world_ = respawned(world_);
  events_.clear();
  justRespawned_ = true;
}

void Attempt::rewindTo(Steps steps) {
  steps = std::clamp(steps, 0, this->steps());
  world_ = worldAt(steps);
  inputs_.resize(steps);
  keyframes_.resize(steps / kKeyframeSteps + 1);
  events_.clear();
  justRespawned_ = false;
}

World Attempt::worldAt(Steps steps) const {
  steps = std::clamp(steps, 0, this->steps());
  const int keyframe = steps / kKeyframeSteps;
  World world = keyframes_[keyframe];
  Events unused;
  for (const RecordedStep input : inputs().first(steps).subspan(keyframe * kKeyframeSteps)) {
    repeatStep(*level_, world, input, unused);
  }
  return world;
}

int Attempt::respawns() const {
  return static_cast<int>(std::ranges::count(inputs_, true, &RecordedStep::afterRespawn)) +
         (justRespawned_ ? 1 : 0);
}

std::size_t Attempt::historyBytes() const {
  return inputs_.capacity() * sizeof(RecordedStep) + keyframes_.size() * sizeof(World);
}

}  // namespace echoes::world
