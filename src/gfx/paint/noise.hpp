#pragma once

#include <cstdint>

#include "gfx/paint/rect.hpp"

namespace echoes::gfx {

/// A number in [0, 1) that depends only on its arguments, and is the same on every machine.
[[nodiscard]] constexpr float hashed(int x, int y = 0, int seed = 0) {
  std::uint32_t n = static_cast<std::uint32_t>(x) * 374761393U + static_cast<std::uint32_t>(y) * 668265263U +
                    static_cast<std::uint32_t>(seed) * 1442695041U;
  n = (n ^ (n >> 13U)) * 1274126177U;
  return static_cast<float>((n ^ (n >> 16U)) & 0xffffU) / 65536;
}

/// One of 0 to `count` - 1.
[[nodiscard]] constexpr int hashedBelow(int count, int x, int y = 0, int seed = 0) {
  return static_cast<int>(hashed(x, y, seed) * toFloat(count));
}

/// Eases 0..1 in and out; clamps beyond.
[[nodiscard]] constexpr float smoothstep(float t) {
  t = std::clamp(t, 0.F, 1.F);
  return t * t * (3 - 2 * t);
}

/// Eases between the values that `valueAt(column, row)` gives to whole places.
template <typename Lattice>
[[nodiscard]] constexpr float easedBetween(float x, float y, Lattice valueAt) {
  const int column = floorToInt(x);
  const int row = floorToInt(y);
  const float u = smoothstep(x - toFloat(column));
  const float v = smoothstep(y - toFloat(row));
  const float above = valueAt(column, row) * (1 - u) + valueAt(column + 1, row) * u;
  const float below = valueAt(column, row + 1) * (1 - u) + valueAt(column + 1, row + 1) * u;
  return above * (1 - v) + below * v;
}

/// Smooth value noise in [0, 1), with features about one unit across.
[[nodiscard]] constexpr float noise(float x, float y = 0, int seed = 0) {
  return easedBetween(x, y, [seed](int column, int row) { return hashed(column, row, seed); });
}

/// The same, but it repeats after `period` units each way.
[[nodiscard]] constexpr float wrappedNoise(float x, float y, Pixel period) {
  return easedBetween(x, y, [period](int column, int row) {
    return hashed(floorMod(column, period.x), floorMod(row, period.y));
  });
}

/// Three octaves of `noise`, in [0, 1).
[[nodiscard]] constexpr float fbm(float x, float y, int seed = 0) {
  return .57F * noise(x, y, seed) + .29F * noise(x * 2.1F, y * 2.1F, seed + 1) +
         .14F * noise(x * 4.3F, y * 4.3F, seed + 2);
}

}  // namespace echoes::gfx
