#pragma once

#include <memory>

#include "gfx/paint/image.hpp"

namespace echoes::gfx {

class Canvas;

/// Pixels that a `Canvas` can draw. It keeps its image and goes to the device when first drawn, and again
/// after a device reset. So it can be made with no canvas at hand, and may outlive one.
class Texture {
 public:
  /// Whether a target keeps an alpha channel.
  enum class Cover : std::uint8_t { Partial, Opaque };

  Texture() = default;
  explicit Texture(Image image);

  /// A texture to draw into: see `Canvas::drawInto`. What it holds is lost in a device reset.
  [[nodiscard]] static Texture target(int width, int height, Cover cover = Cover::Partial);

  [[nodiscard]] int width() const { return bounds_.width; }
  [[nodiscard]] int height() const { return bounds_.height; }
  [[nodiscard]] Rect bounds() const { return bounds_; }
  [[nodiscard]] bool empty() const { return bounds_.empty(); }
  /// Empty for a target.
  [[nodiscard]] const Image& image() const { return image_; }
  /// Its pixels, to be changed before it is next drawn. It must not have been made from an opaque image.
  [[nodiscard]] std::span<Colour> repaint() {
    stale_ = true;
    return image_.pixels();
  }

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
  /// The device holds older pixels.
  mutable bool stale_ = false;
  mutable std::unique_ptr<Upload, Release> upload_;
};

}  // namespace echoes::gfx
