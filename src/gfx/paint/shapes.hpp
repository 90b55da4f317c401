#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace echoes::gfx {

inline constexpr float kPi = std::numbers::pi_v<float>;
inline constexpr float kTau = 2 * kPi;

/// `std::hypot` without its slow care for overflow.
[[nodiscard]] inline float lengthOf(float x, float y) { return std::sqrt(x * x + y * y); }

/// Signed distance to an arched opening that springs at y = 0; negative inside. `point` 1 is round, 2 a
/// lancet.
[[nodiscard]] inline float archDistance(float x, float y, float halfWidth, float point = 1.5F) {
  return lengthOf(std::abs(x) + halfWidth * (point - 1), std::min(y, 0.F)) - halfWidth * point;
}

}  // namespace echoes::gfx
