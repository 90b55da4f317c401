#include "platform/subsystem.hpp"

#include <SDL.h>

namespace echoes::platform {

Subsystem::Subsystem(std::uint32_t part) : part_(part) {
  // Otherwise a Nintendo pad's "A", which is on the right, would be the jump button.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  // So that `SDL_QUIT` never means the window's button.
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
  SDL_SetHint(SDL_HINT_APP_NAME, "Echoes");
  running_ = SDL_InitSubSystem(part) == 0;
}

Subsystem::~Subsystem() {
  if (running_) SDL_QuitSubSystem(part_);
}

}  // namespace echoes::platform
