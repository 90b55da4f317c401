#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "gfx/texture.hpp"

struct SDL_Renderer;
struct SDL_Texture;

namespace echoes::gfx {

/// How a texture goes onto the canvas. In software, anything but the defaults costs several times as much.
struct Style {
  Blend blend = Blend::Over;
  /// Multiplies the texture's red, green and blue.
  Colour tint = rgb(0xffffff);
  /// 0..1.
  float alpha = 1;
  /// Left for right.
  bool flip = false;
  /// When scaled, blends neighbouring pixels. It suits shrinking.
  bool smooth = false;
};

/// A frame of pixels to draw on, and the only class that speaks to SDL's renderer.
/// Throws `std::runtime_error` if the device cannot make a texture.
class Canvas {
 public:
  /// Draws in memory, with no display.
  explicit Canvas(int width = kScreen.width, int height = kScreen.height);
  /// Draws with a window's renderer, which must outlive it.
  explicit Canvas(SDL_Renderer* renderer, int width = kScreen.width, int height = kScreen.height);
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  ~Canvas();

  /// Of the frame or, inside `drawInto`, of the target.
  [[nodiscard]] Rect bounds() const {
    return {0, 0, target_->width() / zoomOf(*target_), target_->height() / zoomOf(*target_)};
  }
  /// Gives the frame a new size, and loses what was drawn. Each of its pixels is kept as `zoom` by `zoom`, so
  /// that what `drawScaled` shrinks onto it keeps its detail.
  void resize(int width, int height, int zoom = 1);
  [[nodiscard]] int zoom() const { return zoom_; }

  /// Replaces every pixel, whatever the clip.
  void clear(Colour colour);
  void fill(Rect area, Colour colour, Blend blend = Blend::Over);
  /// The outermost pixels of `area`.
  void outline(Rect area, Colour colour);
  /// Both ends are drawn.
  void line(Pixel from, Pixel to, Colour colour);

  /// `at` is where the top left corner goes.
  void draw(const Texture& texture, Pixel at, const Style& style = {});
  void draw(const Texture& texture, Rect part, Pixel at, const Style& style = {});
  void drawScaled(const Texture& texture, Rect part, Rect area, const Style& style = {});

  /// Calls `drawing` with everything outside `area`, or outside a clip already in force, protected.
  void clipped(Rect area, const std::function<void()>& drawing);
  /// Calls `drawing` with `target`, made by `Texture::target`, in place of the frame, and no clip. May nest.
  void drawInto(Texture& target, const std::function<void()>& drawing);

  /// What has been drawn on the frame, at its zoom, or, inside `drawInto`, on the target.
  [[nodiscard]] Image read();
  /// Shows the frame in `viewport`, in the window's pixels, with black around it.
  void present(Rect viewport);
  /// Call when the device has lost its textures or targets. Each is rebuilt when next drawn.
  void resetDevice();
  /// The same for when the renderer itself has been destroyed, and this one takes its place.
  void replaceRenderer(SDL_Renderer* renderer);
  /// Leaves every texture for the renderer to free, so that destroying one calls nothing of a display that
  /// may be gone.
  void disownTextures();

  /// If set, the font tells it of each line that it draws here, and of the box of its capitals.
  std::function<void(std::string_view text, Rect box)> onText;

 private:
  friend class Texture;
  class Device;
  struct Software;

  [[nodiscard]] SDL_Texture* uploaded(const Texture& texture);
  [[nodiscard]] int zoomOf(const Texture& target) const { return &target == &frame_ ? zoom_ : 1; }
  void select(const Texture& target, Rect clip);
  void setPen(Colour colour, Blend blend);

  std::unique_ptr<Software> software_;
  SDL_Renderer* renderer_;
  std::shared_ptr<Device> device_;
  Texture frame_;
  int zoom_ = 1;
  const Texture* target_ = &frame_;
  Rect clip_;
};

}  // namespace echoes::gfx
