#pragma once

#include <cstdint>
#include <limits>

#include "game/play/playfield.hpp"
#include "world/attempt.hpp"

namespace echoes::game {

/// What the player did with one step of real time.
enum class PlayMode : std::uint8_t { Playing, Hurrying, Rewinding, Looking, Waiting };

/// What the player's keys do to an attempt: playing, respawning, rewinding, fast-forwarding and looking
/// around.
class PlayerController {
 public:
  /// From a death to its respawn.
  static constexpr int kDeathSteps = 36;

  /// The field must outlive it, and the attempt be on its level. Each step has the assists that are set then.
  PlayerController(Context& context, Playfield& field, world::Attempt attempt);

  void handle(const Input& input);
  /// Returns the events of the step, or none if the world took no step.
  world::Events step(const platform::StepInput& input);
  void respawn();
  /// The world stands still until the player presses a key of the rules.
  void awaitKey() { waitForKey_ = std::numeric_limits<int>::max(); }
  /// Call when another scene has had the inputs.
  void regainControl() {
    lookButtons_ = {};
    drag_.reset();
  }

  /// For `Scene::speed`.
  [[nodiscard]] int speed() const;
  [[nodiscard]] const Playfield& field() const { return *field_; }
  [[nodiscard]] PlayMode mode() const { return mode_; }
  [[nodiscard]] const world::Attempt& attempt() const { return attempt_; }
  [[nodiscard]] const world::World& world() const { return attempt_.world(); }

  /// A sign at the top of the screen, while time runs otherwise than usual.
  void drawSign(gfx::Canvas& canvas) const;
  /// `idle` are the scene's own actions that would do nothing.
  void drawTouchControls(gfx::Canvas& canvas, platform::Actions idle = {}) const;

 private:
  /// A finger on the picture.
  struct Drag {
    gfx::Pixel from;
    gfx::Pixel to;
    /// It has moved further than a resting finger does.
    bool pulls = false;
  };

  void followFinger(const Input& input);
  /// Moves the camera by the look key with the directions, by the right stick or by a drag. True while it
  /// does.
  bool lookAround(const platform::StepInput& input);
  void rewind();
  [[nodiscard]] bool waits(const platform::StepInput& input);

  Context* context_;
  Playfield* field_;
  world::Attempt attempt_;
  /// The sticks that are pushed, which are no actions.
  base::FlagSet<platform::PadButton, std::uint32_t> lookButtons_;
  std::optional<Drag> drag_;
  gfx::Pixel lookOffset_;
  PlayMode mode_ = PlayMode::Playing;
  int rewindHeld_ = 0;
  int deadFor_ = 0;
  /// The steps for which the world still waits for a key.
  int waitForKey_ = 0;
};

}  // namespace echoes::game
