#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <vector>

#include "world/events.hpp"
#include "world/level.hpp"
#include "world/world.hpp"

namespace echoes::world {

/// What the player did for one step.
struct RecordedStep {
  Keys keys;
  /// They respawned just before it.
  bool afterRespawn = false;
  RuleSettings settings;

  bool operator==(const RecordedStep&) const = default;
};

/// Plays it again.
void repeatStep(const Level& level, World& world, RecordedStep input, Events& events);

/// One go at a level: its world, and all that is needed to take it back to any earlier step. It keeps
/// the keys of every step and a world now and then, so an hour takes under 3 MB.
class Attempt {
 public:
  /// The most steps that a rewind has to play again.
  static constexpr Steps kKeyframeSteps = 10 * kStepsPerSecond;

  /// From the level's start.
  explicit Attempt(const std::shared_ptr<const Level>& level, RuleSettings settings = {});
  /// From a waystone, with `clock` steps already on the clock: a saved game, or one room.
  Attempt(std::shared_ptr<const Level> level, Checkpoint from, RuleSettings settings = {}, Steps clock = 0);

  /// Plays one step. While the player is dead or has cleared the level it does nothing, and has no events.
  const Events& step(Keys keys);
  /// Back to the last waystone or the start, dead or alive. It takes no step. A clear is final but for a
  /// rewind.
  void respawn();
  /// For the steps to come. A rewind does not change them.
  void setSettings(RuleSettings settings) { settings_ = settings; }

  /// Forgets all after that many steps, and leaves the world as that step left it, before any respawn. So
  /// it may stop on a death. It is held between 0 and `steps()`.
  void rewindTo(Steps steps);
  void rewindBy(Steps count) { rewindTo(steps() - count); }
  /// As `rewindTo` would leave it, with nothing forgotten.
  [[nodiscard]] World worldAt(Steps steps) const;

  [[nodiscard]] const Level& level() const { return *level_; }
  /// Its `clock` and `casts` are those to show and to record.
  [[nodiscard]] const World& world() const { return world_; }
  /// The world that the attempt began with.
  [[nodiscard]] const World& origin() const { return keyframes_.front(); }
  /// Those of the last step; none after a respawn or a rewind.
  [[nodiscard]] const Events& events() const { return events_; }
  /// The steps played in this attempt and not rewound.
  [[nodiscard]] Steps steps() const { return static_cast<Steps>(inputs_.size()); }
  [[nodiscard]] std::span<const RecordedStep> inputs() const { return inputs_; }
  /// The player has respawned since the last step.
  [[nodiscard]] bool justRespawned() const { return justRespawned_; }
  /// It counts through the whole attempt: not for every frame.
  [[nodiscard]] int respawns() const;
  [[nodiscard]] bool dead() const { return world_.player.state == State::Dead; }
  [[nodiscard]] bool cleared() const { return world_.player.state == State::Cleared; }

  /// The bytes held for rewinding.
  [[nodiscard]] std::size_t historyBytes() const;

 private:
  std::shared_ptr<const Level> level_;
  World world_;
  RuleSettings settings_;
  Events events_;
  bool justRespawned_ = false;
  std::vector<RecordedStep> inputs_;
  /// The world after each multiple of `kKeyframeSteps`, from 0. A deque, so that growing never copies them.
  std::deque<World> keyframes_;
};

}  // namespace echoes::world
