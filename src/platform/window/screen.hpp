#pragma once

#include "platform/window/viewport.hpp"

namespace echoes::platform {

/// How far in from each edge a notch, a round corner or the system's own bar reaches.
struct Insets {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  bool operator==(const Insets&) const = default;
};

/// The window as a hand and an eye meet it. A point is a CSS pixel in a browser, and the system's own unit
/// on a desktop: about the same size on any display.
struct Screen {
  Size pixels = kCanvasSize;
  /// Pixels to a point.
  double density = 1;
  /// In pixels.
  Insets insets;
  /// It is a phone or a tablet, so fingers are expected before any has been seen.
  bool handheld = false;

  /// In pixels, less the insets.
  [[nodiscard]] Size safeSize() const {
    return {std::max(1, pixels.width - insets.left - insets.right),
            std::max(1, pixels.height - insets.top - insets.bottom)};
  }
  /// A canvas of a given size, as large as it can be inside the insets.
  [[nodiscard]] Viewport fitting(Size canvas, Scaling scaling) const;
  /// A canvas that covers the whole screen, at a scale at which text can be read at arm's length.
  [[nodiscard]] Viewport filled() const;

  /// How far the insets reach into a viewport's canvas, in its pixels.
  [[nodiscard]] Insets insetsOn(const Viewport& viewport) const;
  /// The size of one pixel of a viewport's canvas.
  [[nodiscard]] double pointsPerPixel(const Viewport& viewport) const { return viewport.scale() / density; }

  bool operator==(const Screen&) const = default;
};

/// Capitals are 7 pixels high, as those of most 10-pixel type are. So this makes it type of 12 points.
inline constexpr double kLeastPointsPerPixel = 1.2;

}  // namespace echoes::platform
