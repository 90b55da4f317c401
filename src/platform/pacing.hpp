#pragma once

#include <chrono>
#include <cstdint>

namespace echoes::platform {

using Duration = std::chrono::nanoseconds;

/// Turns real time into whole steps: 3,600 a minute at any refresh rate.
class Pacer {
 public:
  /// A longer frame counts as this long, so the game never races after a stall.
  static constexpr Duration kLongestFrame = std::chrono::milliseconds(100);

  /// The steps to run for a frame that took `elapsed`. Fast-forward is a speed over 100.
  [[nodiscard]] int advance(Duration elapsed, int speedPercent = 100);
  /// How far to draw from the last step but one towards the last: 0 to under 1.
  [[nodiscard]] float blend() const;

 private:
  /// Nanoseconds times steps a second times percent, so that nothing is ever rounded away.
  std::int64_t owed_ = 0;
};

/// How long to rest after a frame that took `spent`, its wait for the display included. It caps the frame
/// rate where there is no vsync, and idles when hidden. A refresh rate of 0 is unknown.
[[nodiscard]] Duration restAfterFrame(Duration spent, int refreshRate, bool hidden);

}  // namespace echoes::platform
