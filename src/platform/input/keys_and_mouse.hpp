#pragma once

#include <SDL.h>

#include <optional>

#include "platform/window/viewport.hpp"

namespace echoes::platform {

/// What a key shows on the player's layout.
[[nodiscard]] std::string labelOnLayout(Scancode key);

/// Turns SDL's events for the keyboard and the mouse into the game's.
class KeysAndMouse {
 public:
  /// Nothing for any other event. The window measures both `points` and `pixels`.
  [[nodiscard]] std::optional<Event> translate(const SDL_Event& event, const Viewport& viewport, Size points,
                                               Size pixels);
  /// Call once the queue is empty, since a modifier may have changed while another window had the keys.
  void catchUp();

 private:
  [[nodiscard]] int notchesRight(const SDL_MouseWheelEvent& wheel);

  /// As of the event in hand. SDL's own state is already that of the end of the queue.
  Modifiers modifiers_;
  SDL_Point mouse_{};
  /// What a sideways swipe has covered since its last notch, in a browser's pixels.
  float swiped_ = 0;
};

}  // namespace echoes::platform
