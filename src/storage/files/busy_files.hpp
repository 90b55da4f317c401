#pragma once

#include <chrono>
#include <functional>
#include <system_error>

namespace echoes::storage {

/// Whether a rename or a removal may have failed only because another program has the file open, as a virus
/// scanner or an indexer has each new file for a moment.
[[nodiscard]] inline bool seemsBusy(std::error_code error) {
#ifdef _WIN32
  // The library has no name for a sharing violation, and gives one of these.
  if (error == std::errc::permission_denied || error == std::errc::io_error) return true;
#endif
  return error == std::errc::device_or_resource_busy;
}

/// Tries again while the file `seemsBusy`, with pauses that grow and add up to a second. Gives the last
/// result.
[[nodiscard]] inline std::error_code retryWhileBusy(
    const std::function<std::error_code()>& attempt,
    const std::function<void(std::chrono::milliseconds)>& pause) {
  constexpr std::chrono::milliseconds kLongestPause{512};
  std::error_code error = attempt();
  for (std::chrono::milliseconds length{1}; seemsBusy(error) && length <= kLongestPause; length *= 2) {
    pause(length);
    error = attempt();
  }
  return error;
}

}  // namespace echoes::storage
