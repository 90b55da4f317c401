#pragma once

#include <SDL_render.h>
#include <SDL_video.h>

#include <memory>
#include <string_view>

#include "platform/machine.hpp"
#include "platform/subsystem.hpp"

namespace echoes::platform {

/// The real window and its renderer. `Machine` describes the calls that they share.
class Window {
 public:
  /// Throws `std::runtime_error` if there is no display.
  explicit Window(DisplayMode mode);

  [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }
  [[nodiscard]] Size pixelSize() const;
  [[nodiscard]] Viewport viewport() const { return Viewport::of(canvas_, pixelSize(), mode_.scaling); }
  /// From the pointer's own units, which on a HiDPI display are larger than pixels.
  [[nodiscard]] PointerPosition toCanvas(SDL_Point point) const;
  [[nodiscard]] bool hidden() const;
  /// In Hz, or 0 if it is unknown.
  [[nodiscard]] int refreshRate() const;

  void setDisplay(DisplayMode mode);
  void setCanvasSize(Size canvas) { canvas_ = canvas; }
  void setTitle(std::string_view subject);
  void setIcon(const Pixels& icon);

 private:
  Subsystem video_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, &SDL_DestroyWindow};
  std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{nullptr, &SDL_DestroyRenderer};
  DisplayMode mode_;
  /// The scale last given to the window, which a change made in fullscreen has yet to reach.
  int windowScale_;
  Size canvas_ = kCanvasSize;
};

}  // namespace echoes::platform
