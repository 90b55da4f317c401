#pragma once

#include <SDL.h>

#include <string>
#include <vector>

#include "platform/input/event.hpp"

namespace echoes::platform {

/// Turns SDL's typed text, and what an input method composes, into the game's events.
class TextInput {
 public:
  /// While it is off, no input method takes the game's keys.
  void turn(bool on);
  /// Call before any other translation of the event, since a click first ends what is being composed.
  void translate(const SDL_Event& event, std::vector<Event>& events);

 private:
  void compose(std::string text, std::vector<Event>& events);
  void endComposing(std::vector<Event>& events);

  std::string composing_;
  /// What was being composed when this was last turned off. Some input methods send that once it is on again,
  /// and others do not.
  std::string ended_;
};

}  // namespace echoes::platform
