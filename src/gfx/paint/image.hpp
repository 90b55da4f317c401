#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gfx/paint/colour.hpp"
#include "gfx/paint/rect.hpp"

namespace echoes::gfx {

/// How a colour goes onto what is there. `Add` and `Multiply` leave the alpha beneath as it is.
enum class Blend : std::uint8_t { Over, Add, Multiply };

[[nodiscard]] Colour blended(Colour under, Colour colour, Blend blend = Blend::Over);

/// Pixels in memory, row by row. Drawing outside it does nothing.
class Image {
 public:
  Image() = default;
  /// A negative side counts as 0.
  Image(int width, int height, Colour fill = {});

  /// Asks `colourAt(x, y)` for each pixel.
  template <typename Painter>
  [[nodiscard]] static Image painted(int width, int height, Painter colourAt) {
    Image image(width, height);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) image.pixels_[y * width + x] = colourAt(x, y);
    }
    return image;
  }

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] Rect bounds() const { return {0, 0, width_, height_}; }
  [[nodiscard]] bool empty() const { return pixels_.empty(); }
  [[nodiscard]] std::span<const Colour> pixels() const { return pixels_; }
  [[nodiscard]] std::span<Colour> pixels() { return pixels_; }

  /// Outside the image it is clear.
  [[nodiscard]] Colour at(int x, int y) const {
    return bounds().contains({x, y}) ? pixels_[y * width_ + x] : Colour{};
  }
  /// Replaces the pixel, alpha too.
  void set(int x, int y, Colour colour) {
    if (bounds().contains({x, y})) pixels_[y * width_ + x] = colour;
  }

  void plot(int x, int y, Colour colour, Blend blend = Blend::Over);
  void fill(Rect area, Colour colour, Blend blend = Blend::Over);
  /// Draws `source` with its top left corner at x, y.
  void blit(const Image& source, int x, int y, Blend blend = Blend::Over, float opacity = 1);

  /// What lies outside the image comes out clear.
  [[nodiscard]] Image cropped(Rect area) const;
  /// The least rectangle that holds every pixel which is not clear.
  [[nodiscard]] Rect coveredBounds() const;
  /// Left for right.
  [[nodiscard]] Image flipped() const;
  /// One pixel larger on every side, with `colour` beside each pixel that is not clear.
  [[nodiscard]] Image outlined(Colour colour) const;
  [[nodiscard]] Image enlarged(int times) const;

  bool operator==(const Image&) const = default;

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Colour> pixels_;
};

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
