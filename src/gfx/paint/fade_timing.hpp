#pragma once

#include "gfx/paint/noise.hpp"
#include "gfx/paint/rect.hpp"

namespace echoes::gfx {

/// 0 until `start`, easing to 1 over `length`. All three are in steps.
[[nodiscard]] constexpr float fadeIn(int time, int start, int length = 30) {
  return smoothstep(toFloat(time - start) / toFloat(length));
}

/// It fades in from `start`, and has faded out by `end`.
[[nodiscard]] constexpr float fadeInAndOut(int time, int start, int end, int length = 30) {
  return fadeIn(time, start, length) - fadeIn(time, end - length, length);
}

}  // namespace echoes::gfx
