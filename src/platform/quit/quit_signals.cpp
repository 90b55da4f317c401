#include "platform/quit/quit_signals.hpp"

#include <atomic>

#ifdef _WIN32
#include "platform/quit/windows_api.hpp"
#else
#include <csignal>
#include <initializer_list>
#endif

namespace echoes::platform {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler can reach nothing else
std::atomic<bool> signalled = false;

}  // namespace

#ifdef _WIN32

void catchQuitSignals() {
  const PHANDLER_ROUTINE onConsoleEvent = [](DWORD /*event*/) -> BOOL {
    signalled = true;
    // This is a thread of its own. When the console closes, Windows ends the program as soon as it returns.
    Sleep(INFINITE);
    return TRUE;
  };
  SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

#else

void catchQuitSignals() {
  for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
    struct sigaction action = {};
    sigaction(number, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;
    action.sa_handler = [](int /*number*/) { signalled = true; };
    // With no `SA_RESTART`, so that a write to a pipe that nobody empties gives up.
    action.sa_flags = 0;
    sigaction(number, &action, nullptr);
  }
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

#endif

bool quitSignalled() { return signalled; }

}  // namespace echoes::platform
