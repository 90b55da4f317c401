#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <span>

#include "platform/pacing.hpp"
#include "platform/subsystem.hpp"

namespace echoes::platform {

/// The speakers. With none it plays on in silence, and it opens one again when it can. It never throws.
class SoundDevice {
 public:
  /// Fills a zeroed buffer with interleaved stereo from -1 to 1. It may run on another thread.
  using Source = std::function<void(std::span<float>)>;

  SoundDevice(int rate, Source source);
  SoundDevice(const SoundDevice&) = delete;
  SoundDevice& operator=(const SoundDevice&) = delete;
  ~SoundDevice() { close(); }

  /// Call once a frame. While no device asks for samples it pulls them itself, so that no sounds pile up.
  void update(Duration elapsed);
  [[nodiscard]] bool audible() const { return device_ != 0; }

  /// The source does not run while this is held.
  [[nodiscard]] std::unique_lock<std::mutex> hold() { return std::unique_lock(mutex_); }

 private:
  void open();
  void close();
  void pull(std::span<float> samples);

  int rate_;
  Source source_;
  std::mutex mutex_;
  std::optional<Subsystem> audio_;
  std::uint32_t device_ = 0;
  Duration retryDelay_{};
  Duration untilRetry_{};
};

}  // namespace echoes::platform
