#include "platform/window/screen.hpp"

namespace echoes::platform {
namespace {

/// The least canvas, held sideways, that is worth having for the sake of even pixels.
constexpr Size kLeastEvenCanvas{440, 248};

/// Pixels of the screen to one of the canvas. It is a whole number wherever that leaves room for a menu.
double fillingScale(const Screen& screen) {
  const auto [shorter, longer] = std::minmax({screen.pixels.width, screen.pixels.height});
  const auto scaleToShow = [&](Size canvas) {
    return std::min(static_cast<double>(longer) / canvas.width, static_cast<double>(shorter) / canvas.height);
  };
  const double least = kLeastPointsPerPixel * screen.density;
  const double wanted = std::max(least, scaleToShow(kCanvasSize));
  if (std::floor(wanted) >= least) return std::floor(wanted);
  return std::ceil(wanted) <= scaleToShow(kLeastEvenCanvas) ? std::ceil(wanted) : wanted;
}

int roundedUp(double value) { return static_cast<int>(std::ceil(value)); }

}  // namespace

Viewport Screen::fitting(Size canvas, Scaling scaling) const {
  Viewport viewport = Viewport::of(canvas, safeSize(), scaling);
  viewport.x += insets.left;
  viewport.y += insets.top;
  return viewport;
}

Viewport Screen::filled() const {
  const double scale = fillingScale(*this);
  // The last row and column may hang over the edge, so that no black line is left there.
  const Size canvas{std::max(1, roundedUp(pixels.width / scale)),
                    std::max(1, roundedUp(pixels.height / scale))};
  return {0, 0, roundedUp(canvas.width * scale), roundedUp(canvas.height * scale), canvas};
}

Insets Screen::insetsOn(const Viewport& viewport) const {
  const auto reach = [&](int inset, int border) {
    return std::max(0, roundedUp((inset - border) / viewport.scale()));
  };
  return {reach(insets.left, viewport.x), reach(insets.top, viewport.y),
          reach(insets.right, pixels.width - viewport.x - viewport.width),
          reach(insets.bottom, pixels.height - viewport.y - viewport.height)};
}

}  // namespace echoes::platform
