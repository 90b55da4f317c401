#pragma once

#include <atomic>
#include <csignal>

namespace echoes::cli {

/// While it lives, Ctrl-C is a request to stop, which long work asks about between slices.
class Interrupt {
 public:
  Interrupt() : previous_(std::signal(SIGINT, [](int /*signal*/) { flag() = true; })) {}
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt() { std::signal(SIGINT, previous_); }

  [[nodiscard]] static bool requested() { return flag(); }

 private:
  /// A signal handler can reach nothing but a static.
  static std::atomic<bool>& flag() {
    static std::atomic<bool> raised = false;
    return raised;
  }

  void (*previous_)(int);
};

}  // namespace echoes::cli
