#pragma once

#include <array>
#include <atomic>
#include <csignal>
#include <cstddef>

namespace echoes::cli {

/// While it lives, Ctrl-C and the other requests to end wait. One that came then takes effect.
class HeldSignals {
 public:
  HeldSignals() {
    for (std::size_t index = 0; index < kSignals.size(); ++index)
      previous_[index] = std::signal(kSignals[index], [](int signal) { held() = signal; });
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() {
    for (std::size_t index = 0; index < kSignals.size(); ++index)
      std::signal(kSignals[index], previous_[index]);
    if (const int signal = held().exchange(0); signal != 0) std::raise(signal);
  }

 private:
#ifdef _WIN32
  static constexpr std::array kSignals{SIGINT, SIGTERM};
#else
  static constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
#endif

  /// A signal handler can reach nothing but a static.
  static std::atomic<int>& held() {
    static std::atomic<int> signal = 0;
    return signal;
  }

  std::array<void (*)(int), kSignals.size()> previous_{};
};

}  // namespace echoes::cli
