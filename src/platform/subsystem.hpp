#pragma once

#include <cstdint>

namespace echoes::platform {

/// Keeps a part of SDL, such as `SDL_INIT_AUDIO`, running for as long as it lives.
class Subsystem {
 public:
  explicit Subsystem(std::uint32_t part);
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;
  ~Subsystem();

  /// If not, `SDL_GetError` says why.
  [[nodiscard]] bool running() const { return running_; }

 private:
  std::uint32_t part_;
  bool running_ = false;
};

}  // namespace echoes::platform
