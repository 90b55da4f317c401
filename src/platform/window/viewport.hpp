#pragma once

#include <algorithm>
#include <cmath>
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
  [[nodiscard]] static Viewport of(Size canvas, Size pixels, Scaling scaling) {
    double scale = std::min(static_cast<double>(pixels.width) / canvas.width,
                            static_cast<double>(pixels.height) / canvas.height);
    if (scaling == Scaling::Whole && scale >= 1) scale = std::floor(scale);
    const int width = std::max(1, static_cast<int>(std::lround(canvas.width * scale)));
    const int height = std::max(1, static_cast<int>(std::lround(canvas.height * scale)));
    return {(pixels.width - width) / 2, (pixels.height - height) / 2, width, height, canvas};
  }

  /// Pixels of the window to one of the canvas.
  [[nodiscard]] double scale() const {
    return std::min(static_cast<double>(width) / canvas.width, static_cast<double>(height) / canvas.height);
  }
  /// The canvas pixel that is drawn at this pixel of the window.
  [[nodiscard]] PointerPosition toCanvas(int pixelX, int pixelY) const {
    // A renderer samples at the middle of each pixel.
    return {static_cast<int>(std::floor((pixelX - x + 0.5) * canvas.width / width)),
            static_cast<int>(std::floor((pixelY - y + 0.5) * canvas.height / height))};
  }
  /// The same for a pointer on a HiDPI display, in a window that measures both `points` and `pixels`.
  [[nodiscard]] PointerPosition toCanvas(int pointX, int pointY, Size points, Size pixels) const {
    return toCanvas(pointX * pixels.width / std::max(1, points.width),
                    pointY * pixels.height / std::max(1, points.height));
  }

  bool operator==(const Viewport&) const = default;
};

}  // namespace echoes::platform
