#include "platform/window/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <stdexcept>
#include <string>

#include "platform/window/page.hpp"

namespace echoes::platform {
namespace {

using page::kInBrowser;

[[noreturn]] void failToOpen(const std::string& cause) {
  throw std::runtime_error("cannot open a window: " + cause);
}

/// With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
bool fellBackToNoDisplay() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  const char* asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  return (driver == "offscreen" || driver == "dummy") && (asked == nullptr || *asked == '\0');
}

Size windowSizeFor(int scale, int display) {
  SDL_Rect room{};
  if (SDL_GetDisplayUsableBounds(display, &room) == 0) {
    scale = std::min({scale, room.w / kCanvasSize.width, room.h / kCanvasSize.height});
  }
  scale = std::max(scale, 1);
  return {kCanvasSize.width * scale, kCanvasSize.height * scale};
}

}  // namespace

Window::Window(DisplayMode mode) : video_(SDL_INIT_VIDEO), mode_(mode), windowScale_(mode.scale) {
  if (!video_.running()) failToOpen(SDL_GetError());
  if (fellBackToNoDisplay()) failToOpen("there is no display");

  const Size size = windowSizeFor(mode.scale, 0);
  Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
  if (mode.fullscreen && !kInBrowser) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
  window_.reset(SDL_CreateWindow("Echoes", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                 size.height, flags));
  if (!window_) failToOpen(SDL_GetError());

  const Uint32 vsync = kInBrowser ? 0 : Uint32{SDL_RENDERER_PRESENTVSYNC};
  renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_TARGETTEXTURE | vsync));
  if (!renderer_) failToOpen(SDL_GetError());
  if (!kInBrowser) SDL_SetWindowMinimumSize(window_.get(), kCanvasSize.width, kCanvasSize.height);
}

Size Window::pixelSize() const {
  Size size;
  SDL_GetWindowSizeInPixels(window_.get(), &size.width, &size.height);
  return size;
}

PointerPosition Window::toCanvas(SDL_Point point) const {
  Size points;
  SDL_GetWindowSize(window_.get(), &points.width, &points.height);
  return viewport().toCanvas(point.x, point.y, points, pixelSize());
}

bool Window::hidden() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

int Window::refreshRate() const {
  SDL_DisplayMode display{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &display);
  return display.refresh_rate;
}

void Window::setDisplay(DisplayMode mode) {
  if (mode.fullscreen != mode_.fullscreen) {
    page::setFullscreen(mode.fullscreen);
    if (!kInBrowser)
      SDL_SetWindowFullscreen(window_.get(), mode.fullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0);
  }
  mode_ = mode;
  if (kInBrowser || mode.fullscreen || mode.scale == windowScale_) return;
  windowScale_ = mode.scale;
  const int display = std::max(0, SDL_GetWindowDisplayIndex(window_.get()));
  const Size size = windowSizeFor(mode.scale, display);
  const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
  SDL_RestoreWindow(window_.get());
  SDL_SetWindowSize(window_.get(), size.width, size.height);
  SDL_SetWindowPosition(window_.get(), centred, centred);
}

void Window::setTitle(std::string_view subject) {
  const std::string title = subject.empty() ? "Echoes" : std::string(subject) + " - Echoes";
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::setIcon(const Pixels& icon) {
  std::vector<std::uint8_t> rgba = icon.rgba;
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
      SDL_CreateRGBSurfaceWithFormatFrom(rgba.data(), icon.width, icon.height, 32, icon.width * 4,
                                         SDL_PIXELFORMAT_RGBA32),
      &SDL_FreeSurface);
  if (surface) SDL_SetWindowIcon(window_.get(), surface.get());
}

}  // namespace echoes::platform
