#include "platform/pacing.hpp"

#include <algorithm>

#include "base/step_rate.hpp"

namespace echoes::platform {
namespace {

constexpr Duration kOneSecond = std::chrono::seconds(1);
constexpr std::int64_t kOwedForAStep = kOneSecond.count() * 100;
constexpr Duration kHiddenFrame = std::chrono::milliseconds(100);

}  // namespace

int Pacer::advance(Duration elapsed, int speedPercent) {
  owed_ +=
      std::clamp(elapsed, Duration::zero(), kLongestFrame).count() * base::kStepsPerSecond * speedPercent;
  const auto steps = static_cast<int>(owed_ / kOwedForAStep);
  owed_ %= kOwedForAStep;
  return steps;
}

float Pacer::blend() const {
  constexpr int kParts = 4096;
  const std::int64_t parts = owed_ * kParts / kOwedForAStep;
  return static_cast<float>(parts) / kParts;
}

Duration restAfterFrame(Duration spent, int refreshRate, bool hidden) {
  // A tenth above the display's rate, so that where vsync works it alone sets the pace.
  const Duration shortestFrame = kOneSecond * 10 / (std::max(refreshRate, base::kStepsPerSecond) * 11);
  return std::max(Duration::zero(), (hidden ? kHiddenFrame : shortestFrame) - spent);
}

}  // namespace echoes::platform
