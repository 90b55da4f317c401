#pragma once

#include <memory>

#include "gfx/paint/image.hpp"

namespace echoes::gfx {

class Canvas;

/// Pixels that a `Canvas` can draw. It keeps its image and goes to the device when first drawn, and again
/// after a device reset. So it can be made with no canvas at hand, and may outlive one.
class Texture {
 public:
  Texture() = default;
  explicit Texture(Image image);

  /// A texture to draw into: see `Canvas::drawInto`. What it holds is lost in a device reset.
  [[nodiscard]] static Texture target(int width, int height);

  [[nodiscard]] int width() const { return bounds_.width; }
  [[nodiscard]] int height() const { return bounds_.height; }
  [[nodiscard]] Rect bounds() const { return bounds_; }
  [[nodiscard]] bool empty() const { return bounds_.empty(); }
  /// Empty for a target.
  [[nodiscard]] const Image& image() const { return image_; }

 private:
  friend class Canvas;
  struct Upload;
  struct Release {
    void operator()(Upload* upload) const;
  };

  Image image_;
  Rect bounds_;
  /// Opaque textures are copied, which is several times quicker than blending.
  bool opaque_ = false;
  mutable std::unique_ptr<Upload, Release> upload_;
};

}  // namespace echoes::gfx
