#pragma once

#include <cstdint>

#include "platform/input/event.hpp"

namespace echoes::platform {

struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

inline constexpr Size kCanvasSize{480, 270};

/// `Whole` keeps every pixel the same size; `Fit` fills as much of the window as it can.
enum class Scaling : std::uint8_t { Whole, Fit };

/// Where the canvas lies in the window, in the display's pixels: the one transform for drawing and pointing.
struct Viewport {
  int x = 0;
  int y = 0;
  int width = kCanvasSize.width;
  int height = kCanvasSize.height;
  Size canvas = kCanvasSize;

  /// Centred. A window smaller than the canvas always fits it.
  [[nodiscard]] static Viewport of(Size canvas, Size pixels, Scaling scaling);

  /// The canvas pixel that is drawn at this pixel of the window.
  [[nodiscard]] PointerPosition toCanvas(int pixelX, int pixelY) const;
  /// The same for a pointer on a HiDPI display, in a window that measures both `points` and `pixels`.
  [[nodiscard]] PointerPosition toCanvas(int pointX, int pointY, Size points, Size pixels) const;

  bool operator==(const Viewport&) const = default;
};

}  // namespace echoes::platform
