#include "platform/window/viewport.hpp"

#include <algorithm>
#include <cmath>

namespace echoes::platform {

Viewport Viewport::of(Size canvas, Size pixels, Scaling scaling) {
  double scale = std::min(static_cast<double>(pixels.width) / canvas.width,
                          static_cast<double>(pixels.height) / canvas.height);
  if (scaling == Scaling::Whole && scale >= 1) scale = std::floor(scale);
  const int width = std::max(1, static_cast<int>(std::lround(canvas.width * scale)));
  const int height = std::max(1, static_cast<int>(std::lround(canvas.height * scale)));
  return {(pixels.width - width) / 2, (pixels.height - height) / 2, width, height, canvas};
}

PointerPosition Viewport::toCanvas(int pixelX, int pixelY) const {
  // A renderer samples at the middle of each pixel.
  return {static_cast<int>(std::floor((pixelX - x + 0.5) * canvas.width / width)),
          static_cast<int>(std::floor((pixelY - y + 0.5) * canvas.height / height))};
}

PointerPosition Viewport::toCanvas(int pointX, int pointY, Size points, Size pixels) const {
  return toCanvas(pointX * pixels.width / std::max(1, points.width),
                  pointY * pixels.height / std::max(1, points.height));
}

}  // namespace echoes::platform
