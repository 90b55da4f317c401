#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "game/play/fast_forward.hpp"
#include "game/play/foresight.hpp"
#include "game/play/look_around.hpp"
#include "game/play/playfield.hpp"
#include "world/attempt.hpp"

namespace echoes::game {

/// What the player did with one step of real time.
enum class PlayMode : std::uint8_t { Playing, Hurrying, Skipping, Rewinding, Looking, Waiting };

/// What the player's keys do to an attempt: playing, respawning, rewinding, fast-forwarding and looking
/// around and ahead.
class PlayerController {
 public:
  /// From a death to its respawn.
  static constexpr int kDeathSteps = 36;

  /// The field must outlive it, and the attempt be on its level. Each step has the assists that are set then.
  PlayerController(Context& context, Playfield& field, world::Attempt attempt);

  void handle(const Input& input);
  /// Returns the events of the step, or none if the world took no step.
  world::Events step(const platform::StepInput& given);
  void respawn();
  /// The world stands still until the player presses a key of the rules.
  void awaitKey() { waitForKey_ = std::numeric_limits<int>::max(); }
  /// For a key that has just meant something else.
  void ignoreUntilReleased(platform::Action action) { spent_.add(action); }
  /// Call when another scene has had the inputs.
  void regainControl() {
    look_.release();
    fastForward_.cancel();
  }

  /// For `Scene::speed`.
  [[nodiscard]] int speed() const;
  [[nodiscard]] const Playfield& field() const { return *field_; }
  [[nodiscard]] PlayMode mode() const { return mode_; }
  /// The player is being shown what is to come.
  [[nodiscard]] bool foreseeing() const { return foresight_ && !foresight_->showsPresent(); }
  [[nodiscard]] const world::Attempt& attempt() const { return attempt_; }
  [[nodiscard]] const world::World& world() const { return attempt_.world(); }

  /// A sign at the top of the screen, while time runs otherwise than usual.
  void drawSign(gfx::Canvas& canvas) const;
  /// `idle` are the scene's own actions that would do nothing.
  void drawTouchControls(gfx::Canvas& canvas, platform::Actions idle = {}) const;

 private:
  [[nodiscard]] world::RuleSettings settings() const;
  /// For a step that is neither looked through nor rewound.
  [[nodiscard]] PlayMode modeFor(const platform::StepInput& input);
  void foresee(const platform::StepInput& input);
  void endForesight();
  [[nodiscard]] std::string lookingWords(const Foresight& foresight) const;
  void rewind();
  [[nodiscard]] bool waits(const platform::StepInput& input);

  Context* context_;
  Playfield* field_;
  world::Attempt attempt_;
  LookAround look_;
  /// While the player looks.
  std::optional<Foresight> foresight_;
  /// Pressed for something else, as during a look, and not yet let go.
  platform::Actions spent_;
  FastForward fastForward_;
  PlayMode mode_ = PlayMode::Playing;
  int rewindHeld_ = 0;
  int deadFor_ = 0;
  /// The steps for which the world still waits for a key.
  int waitForKey_ = 0;
};

}  // namespace echoes::game
