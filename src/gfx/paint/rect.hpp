#pragma once

#include <algorithm>

namespace echoes::gfx {

/// A place or an offset in whole pixels, y down.
struct Pixel {
  int x = 0;
  int y = 0;

  constexpr Pixel operator+(Pixel other) const { return {x + other.x, y + other.y}; }
  constexpr Pixel operator-(Pixel other) const { return {x - other.x, y - other.y}; }
  bool operator==(const Pixel&) const = default;
};

/// In pixels. Holds its left and top edges, but not its right and bottom ones.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] constexpr int right() const { return x + width; }
  [[nodiscard]] constexpr int bottom() const { return y + height; }
  [[nodiscard]] constexpr Pixel corner() const { return {x, y}; }
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] constexpr bool contains(Pixel at) const {
    return at.x >= x && at.x < right() && at.y >= y && at.y < bottom();
  }
  [[nodiscard]] constexpr Rect movedBy(Pixel offset) const {
    return {x + offset.x, y + offset.y, width, height};
  }
  [[nodiscard]] constexpr Rect grownBy(int margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }
  /// The part that is also in `other`; `empty()` if there is none.
  [[nodiscard]] constexpr Rect clippedTo(const Rect& other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    return {left, top, std::max(0, std::min(right(), other.right()) - left),
            std::max(0, std::min(bottom(), other.bottom()) - top)};
  }
  bool operator==(const Rect&) const = default;
};

/// Everything is drawn at this size, and then scaled to the window.
inline constexpr Rect kScreen{0, 0, 480, 270};

/// Division that rounds down, and its remainder, which is never negative. `divisor` is positive.
[[nodiscard]] constexpr int floorDiv(int value, int divisor) {
  return (value >= 0 ? value : value - divisor + 1) / divisor;
}
[[nodiscard]] constexpr int floorMod(int value, int divisor) {
  return value - floorDiv(value, divisor) * divisor;
}

/// Like `std::floor` and `std::lround`, but inlined on every target: baking calls these for each pixel.
[[nodiscard]] constexpr int floorToInt(float value) {
  const int whole = static_cast<int>(value);
  return whole - static_cast<int>(value < static_cast<float>(whole));
}
[[nodiscard]] constexpr int roundToInt(float value) { return floorToInt(value + .5F); }
[[nodiscard]] constexpr float toFloat(int value) { return static_cast<float>(value); }

}  // namespace echoes::gfx
