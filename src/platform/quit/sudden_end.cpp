#include "platform/quit/sudden_end.hpp"

#include <cstdlib>
#include <utility>

#ifdef _WIN32
#include "platform/quit/windows_api.hpp"
// After that, since it includes <windows.h> too.
#include <SDL.h>
#include <SDL_syswm.h>
#endif

namespace echoes::platform {
namespace {

using LastAct = std::function<void()>;

#ifdef _WIN32

/// SDL calls a watcher from inside the window's procedure, before Windows has its answer.
int watchForLogOff(void* lastAct, SDL_Event* event) {
  if (event->type != SDL_SYSWMEVENT) return 0;
  const auto& message = event->syswm.msg->msg.win;
  if (message.msg != WM_ENDSESSION || message.wParam == FALSE) return 0;
  (*static_cast<LastAct*>(lastAct))();
  std::_Exit(EXIT_SUCCESS);
}

void arm(LastAct& lastAct) {
  SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
  SDL_AddEventWatch(watchForLogOff, &lastAct);
}
void disarm(LastAct& lastAct) { SDL_DelEventWatch(watchForLogOff, &lastAct); }

#else

struct ExitWatch {
  LastAct* lastAct = nullptr;

  ~ExitWatch() {
    if (!lastAct) return;
    (*lastAct)();
    // Other threads are still running, so the statics must not be destroyed under them.
    std::_Exit(EXIT_FAILURE);
  }
};

/// `exit` destroys its thread's objects before any static one, whereas `atexit` would run after some.
ExitWatch& exitWatch() {
  thread_local ExitWatch watch;
  return watch;
}

void arm(LastAct& lastAct) { exitWatch().lastAct = &lastAct; }
void disarm(LastAct& /*lastAct*/) { exitWatch().lastAct = nullptr; }

#endif

}  // namespace

SuddenEnd::SuddenEnd(std::function<void()> lastAct) : lastAct_(std::move(lastAct)) { arm(lastAct_); }

SuddenEnd::~SuddenEnd() { disarm(lastAct_); }

}  // namespace echoes::platform
