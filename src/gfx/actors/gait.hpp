#pragma once

#include <vector>

#include "gfx/actors/stances.hpp"
#include "world/world.hpp"

namespace echoes::gfx {

/// Chooses a body's stance from how it has been moving.
class Gait {
 public:
  Gait() = default;
  /// At rest.
  explicit Gait(world::Pose at) : pose_(at) {}

  /// A step passes. `walked` is how far it went to the right on its own feet, and not by being carried.
  void advance(world::Pose next, world::Units walked);
  /// The same for a body of which only the poses are known. One that rides is taken to be carried.
  void follow(world::Pose next);
  /// It casts on the step that has just passed.
  void cast();

  [[nodiscard]] Stance stance() const;

 private:
  world::Pose pose_;
  bool rising_ = false;
  bool running_ = false;
  /// How far it has walked the way that it faces, since it last stopped.
  world::Units stride_ = 0;
  /// The steps since it last left or met the ground, since it last cast, and since it last did anything.
  world::Steps settled_ = world::kStepsPerSecond;
  world::Steps sinceCast_ = world::kStepsPerSecond;
  world::Steps idle_ = 0;
};

/// The stance that the spirit had in each pose of the world's recorder, so that an echo can show the same.
class StanceRecorder {
 public:
  /// It has not seen this world's past, so it works the stances out from the poses.
  explicit StanceRecorder(const world::World& world);

  /// The spirit has this stance in this world. After a jump in time it starts afresh.
  void advance(const world::World& world, Stance stance);
  /// One for each pose of the echo's path. Ask before the `advance` of the step in which it is cast.
  [[nodiscard]] std::vector<Stance> stancesOf(const world::Echo& echo, const world::World& world) const;

 private:
  /// Oldest first.
  std::vector<Stance> stances_;
  world::Recorder recorded_;
  world::Steps clock_;
};

}  // namespace echoes::gfx
