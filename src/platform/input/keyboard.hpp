#pragma once

#include <SDL_events.h>

#include <string>

#include "platform/input/event.hpp"

namespace echoes::platform {

[[nodiscard]] KeyEvent keyEventOf(const SDL_KeyboardEvent& event);
[[nodiscard]] Modifiers modifiersOf(unsigned sdlModifiers);
/// What a key shows, on a layout where it types `symbol`.
[[nodiscard]] std::string labelOnLayout(Scancode key, SDL_Keycode symbol);

}  // namespace echoes::platform
