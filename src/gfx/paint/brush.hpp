#pragma once

#include "gfx/paint/image.hpp"

namespace echoes::gfx {

/// Paints an image that shows part of a larger picture, in the picture's coordinates.
class Brush {
 public:
  /// `corner` is where the image's top left corner lies.
  explicit Brush(Image& image, Pixel corner = {}) : image_(image), corner_(corner) {}

  [[nodiscard]] Rect area() const { return image_.bounds().movedBy(corner_); }
  void dot(int x, int y, Colour colour) { image_.set(x - corner_.x, y - corner_.y, colour); }
  void stamp(const Image& sprite, int x, int y) { image_.blit(sprite, x - corner_.x, y - corner_.y); }

 private:
  Image& image_;
  Pixel corner_;
};

}  // namespace echoes::gfx
