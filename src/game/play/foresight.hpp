#pragma once

#include "platform/input/controls.hpp"
#include "world/events.hpp"
#include "world/world.hpp"

namespace echoes::game {

/// The next seconds of a world if the player stands still, with or without a cast made now. It plays the
/// rules on a copy.
class Foresight {
 public:
  /// By then every echo is gone.
  static constexpr world::Steps kReach = world::kRecordingSteps + world::kHoldSteps;

  /// The level must outlive it.
  Foresight(const world::Level& level, const world::World& present);

  /// Fast-forward and rewind move through those seconds, and cast switches the cast. True if `seen` follows
  /// on from what it was, by `events`, and false if it has gone back or been replaced.
  bool step(const platform::StepInput& input);

  [[nodiscard]] const world::World& seen() const { return seen_; }
  [[nodiscard]] const world::Events& events() const { return events_; }
  /// The present or, with a cast, the step on which that is made.
  [[nodiscard]] const world::World& first() const { return first_; }
  /// From `first` to `seen`.
  [[nodiscard]] world::Steps ahead() const { return seen_.clock - first_.clock; }
  [[nodiscard]] bool withCast() const { return withCast_; }
  [[nodiscard]] bool showsPresent() const { return !withCast_ && ahead() == 0; }

 private:
  void runOnTo(world::Steps target);
  void startAgainTo(world::Steps target);

  const world::Level* level_;
  world::World present_;
  world::World first_;
  world::World seen_;
  world::Events events_;
  bool withCast_ = false;
  int scrubbedFor_ = 0;
};

/// The echoes have more than one step on or off a plate still to take, which is where foresight first helps.
[[nodiscard]] bool isHardToFollow(const world::Level& level, const world::World& world);

}  // namespace echoes::game
