#pragma once

#include <SDL_events.h>

#include <optional>
#include <vector>

#include "platform/input/pads.hpp"
#include "platform/window/window.hpp"

namespace echoes::platform {

/// Empties SDL's queue into plain events.
class EventPump {
 public:
  [[nodiscard]] std::vector<Event> take(const Window& window, Pads& pads);

 private:
  [[nodiscard]] std::optional<Event> translate(const SDL_Event& event, const Window& window);
  [[nodiscard]] std::optional<Event> translateFinger(const SDL_TouchFingerEvent& event, const Window& window);

  /// As of the event in hand. SDL's own state is already that of the end of the queue.
  Modifiers modifiers_;
  SDL_Point pointer_{};
  /// The first finger down is the pointer until it lifts.
  std::optional<SDL_FingerID> finger_;
};

}  // namespace echoes::platform
