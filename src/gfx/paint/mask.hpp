#pragma once

#include <cstdint>
#include <vector>

#include "gfx/paint/image.hpp"

namespace echoes::gfx {

/// A shape: yes or no for each pixel. Looking at its neighbours gives bevels and rims.
class Mask {
 public:
  /// Asks `covers(x, y)` for each pixel.
  template <typename Shape>
  Mask(int width, int height, Shape covers) : bounds_{0, 0, width, height} {
    cells_.reserve(static_cast<std::size_t>(width) * height);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) cells_.push_back(covers(x, y) ? 1 : 0);
    }
  }

  [[nodiscard]] int width() const { return bounds_.width; }
  [[nodiscard]] int height() const { return bounds_.height; }
  /// Outside the mask it is false.
  [[nodiscard]] bool at(int x, int y) const {
    return bounds_.contains({x, y}) && cells_[y * width() + x] != 0;
  }
  /// 1 where the pixel at that offset is outside the shape, else 0: `edge(x, y, 0, -1)` finds top edges.
  [[nodiscard]] float edge(int x, int y, int dx, int dy) const { return at(x + dx, y + dy) ? 0 : 1; }

  /// An image that is `colourAt(x, y)` inside the shape, and clear outside.
  template <typename Painter>
  [[nodiscard]] Image painted(Painter colourAt) const {
    return Image::painted(width(), height(),
                          [&](int x, int y) { return at(x, y) ? colourAt(x, y) : Colour{}; });
  }

 private:
  Rect bounds_;
  std::vector<std::uint8_t> cells_;
};

}  // namespace echoes::gfx
