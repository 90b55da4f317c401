#pragma once

#include <map>
#include <span>
#include <vector>

#include "game/touch/stage.hpp"
#include "platform/input/event.hpp"

namespace echoes::game {

/// Decides what each finger is for. One that lands on a touch control works the controls until it lifts. Any
/// other is the scene's, and the first of those is the pointer too. Each call gives the events that follow.
class FingerRouter {
 public:
  using Events = std::vector<platform::Event>;

  /// Puts the stage's controls on the screen or, with null, takes them away and lets go of what they held.
  [[nodiscard]] Events offer(const Stage* stage);
  [[nodiscard]] Events route(const platform::FingerEvent& finger);
  /// Every finger that is down counts for nothing until it lands again.
  [[nodiscard]] Events cancelAll();

  /// The controls that are on the screen.
  [[nodiscard]] std::span<const TouchButton> buttons() const { return shown_; }
  [[nodiscard]] bool pressed(const TouchButton& button) const;

 private:
  struct Thumb {
    TouchButton button;
    /// It has slid off a button that acts when it lifts.
    bool strayed = false;
  };

  [[nodiscard]] const TouchButton* landingOn(gfx::Pixel at) const;
  void slide(Thumb& thumb, gfx::Pixel at) const;
  void passToScene(const platform::FingerEvent& finger, Events& events);
  /// Brings `shown_` and `held_` up to date with the thumbs.
  void settle(Events& events);

  std::vector<TouchButton> offered_;
  std::vector<TouchButton> shown_;
  gfx::Rect picture_;
  std::map<platform::FingerId, Thumb> thumbs_;
  platform::Actions held_;
  /// The scene's fingers, and where each was last.
  std::map<platform::FingerId, platform::PointerPosition> others_;
  std::optional<platform::FingerId> pointer_;
};

}  // namespace echoes::game
