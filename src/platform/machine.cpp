#include "platform/machine.hpp"

#include <SDL.h>

#include <algorithm>
#include <stdexcept>

#include "platform/input/pads.hpp"
#include "platform/window/web_page.hpp"

namespace echoes::platform {
namespace {

using page::kInBrowser;
using Window = std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)>;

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

Window openWindow(const Subsystem& video, DisplayMode mode) {
  if (!video.running()) failToOpen(SDL_GetError());
  if (fellBackToNoDisplay()) failToOpen("there is no display");

  const Size size = windowSizeFor(mode.scale, 0);
  Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
  if (mode.fullscreen && !kInBrowser) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
  Window window(SDL_CreateWindow("Echoes", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                 size.height, flags),
                &SDL_DestroyWindow);
  if (!window) failToOpen(SDL_GetError());
  return window;
}

std::optional<Event> windowEventOf(int change) {
  switch (change) {
    case SDL_WINDOWEVENT_FOCUS_LOST: return WindowEvent::FocusLost;
    case SDL_WINDOWEVENT_FOCUS_GAINED: return WindowEvent::FocusGained;
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED: return WindowEvent::Hidden;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED: return WindowEvent::Shown;
    case SDL_WINDOWEVENT_SIZE_CHANGED: return WindowEvent::Resized;
    default: return std::nullopt;
  }
}

Modifiers modifiersOf(unsigned sdlModifiers) {
  Modifiers modifiers;
  if ((sdlModifiers & KMOD_SHIFT) != 0) modifiers.add(Modifier::Shift);
  if ((sdlModifiers & (KMOD_CTRL | KMOD_GUI)) != 0) modifiers.add(Modifier::Control);
  if ((sdlModifiers & KMOD_ALT) != 0) modifiers.add(Modifier::Alt);
  return modifiers;
}

KeyEvent keyEventOf(const SDL_KeyboardEvent& event) {
  const auto key = static_cast<Scancode>(event.keysym.scancode);
  return {key, event.type == SDL_KEYDOWN, event.repeat != 0, modifiersOf(event.keysym.mod),
          shortcutOnLayout(key, event.keysym.sym)};
}

std::optional<MouseButton> mouseButtonOf(int button) {
  switch (button) {
    case SDL_BUTTON_LEFT: return MouseButton::Left;
    case SDL_BUTTON_MIDDLE: return MouseButton::Middle;
    case SDL_BUTTON_RIGHT: return MouseButton::Right;
    default: return std::nullopt;
  }
}

class SdlMachine final : public Machine {
 public:
  explicit SdlMachine(DisplayMode mode);

  [[nodiscard]] Duration now() const override { return std::chrono::steady_clock::now().time_since_epoch(); }
  std::vector<Event> takeEvents() override;
  void rest(Duration frameStart) override;

  SDL_Renderer* renderer() override { return renderer_.get(); }
  [[nodiscard]] Viewport viewport() const override {
    return Viewport::of(canvas_, pixelSize(), mode_.scaling);
  }
  [[nodiscard]] Size pixelSize() const override {
    Size size;
    SDL_GetWindowSizeInPixels(window_.get(), &size.width, &size.height);
    return size;
  }
  [[nodiscard]] bool hidden() const override {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
  }
  void setDisplay(DisplayMode mode) override;
  void setCanvasSize(Size canvas) override { canvas_ = canvas; }
  void setTitle(std::string_view subject) override;
  void setIcon(const Pixels& icon) override;
  void showPointer(bool shown) override { SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE); }

  [[nodiscard]] std::string labelOf(Scancode key) const override {
    return labelOnLayout(key, SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key)));
  }
  void setTextInput(bool on) override {
    if (on == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    page::setTyping(on);
    if (on) {
      SDL_StartTextInput();
    } else {
      SDL_StopTextInput();
    }
  }
  [[nodiscard]] std::string clipboard() const override {
    if (kInBrowser) return page::clipboard();
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), &SDL_free);
    return text ? text.get() : "";
  }
  void setClipboard(std::string_view text) override {
    page::setClipboard(text);
    SDL_SetClipboardText(std::string(text).c_str());
  }

  void rumble(float strength, Duration length) override { pads_.rumble(strength, length); }

 private:
  [[nodiscard]] std::optional<Event> translate(const SDL_Event& event);
  [[nodiscard]] std::optional<Event> translateFinger(const SDL_TouchFingerEvent& event);
  /// From the mouse's own units, which on a HiDPI display are larger than pixels.
  [[nodiscard]] PointerPosition mouseOnCanvas() const {
    Size points;
    SDL_GetWindowSize(window_.get(), &points.width, &points.height);
    return viewport().toCanvas(mouse_.x, mouse_.y, points, pixelSize());
  }

  Subsystem video_{SDL_INIT_VIDEO};
  Window window_;
  std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{nullptr, &SDL_DestroyRenderer};
  DisplayMode mode_;
  /// The scale last given to the window, which a change made in fullscreen has yet to reach.
  int windowScale_;
  Size canvas_ = kCanvasSize;
  Pads pads_;
  /// As of the event in hand. SDL's own state is already that of the end of the queue.
  Modifiers modifiers_;
  SDL_Point mouse_{};
  /// The first finger down is the pointer until it lifts.
  std::optional<SDL_FingerID> finger_;
};

SdlMachine::SdlMachine(DisplayMode mode)
    : window_(openWindow(video_, mode)), mode_(mode), windowScale_(mode.scale) {
  const Uint32 vsync = kInBrowser ? 0 : Uint32{SDL_RENDERER_PRESENTVSYNC};
  renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_TARGETTEXTURE | vsync));
  if (!renderer_) failToOpen(SDL_GetError());
  if (!kInBrowser) SDL_SetWindowMinimumSize(window_.get(), kCanvasSize.width, kCanvasSize.height);

  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_StopTextInput();
  page::claimKeys({});
}

std::vector<Event> SdlMachine::takeEvents() {
  std::vector<Event> events = page::takeTouchButtons();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    pads_.translate(event, events);
    if (std::optional<Event> plain = translate(event)) events.push_back(std::move(*plain));
  }
  modifiers_ = modifiersOf(SDL_GetModState());
  return events;
}

std::optional<Event> SdlMachine::translate(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: modifiers_ = modifiersOf(event.key.keysym.mod); return keyEventOf(event.key);
    case SDL_TEXTINPUT: return TextEvent{event.text.text};
    case SDL_MOUSEMOTION:
      mouse_ = {event.motion.x, event.motion.y};
      return PointerMoveEvent{mouseOnCanvas(), modifiers_};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      mouse_ = {event.button.x, event.button.y};
      const std::optional<MouseButton> button = mouseButtonOf(event.button.button);
      if (!button) return std::nullopt;
      return PointerButtonEvent{mouseOnCanvas(), *button, event.type == SDL_MOUSEBUTTONDOWN, modifiers_};
    }
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return translateFinger(event.tfinger);
    case SDL_MOUSEWHEEL: return WheelEvent{mouseOnCanvas(), event.wheel.y, event.wheel.x, modifiers_};
    case SDL_DROPFILE:
    case SDL_DROPTEXT: {
      const std::unique_ptr<char, decltype(&SDL_free)> dropped(event.drop.file, &SDL_free);
      if (event.type == SDL_DROPTEXT) return std::nullopt;
      return FileDropEvent{std::filesystem::path(reinterpret_cast<const char8_t*>(dropped.get()))};
    }
    case SDL_WINDOWEVENT: return windowEventOf(event.window.event);
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: return WindowEvent::DeviceReset;
    case SDL_QUIT: return WindowEvent::CloseAsked;
    default: return std::nullopt;
  }
}

std::optional<Event> SdlMachine::translateFinger(const SDL_TouchFingerEvent& event) {
  // A trackpad reports its fingers too, but they move the mouse.
  if (SDL_GetTouchDeviceType(event.touchId) != SDL_TOUCH_DEVICE_DIRECT) return std::nullopt;
  if (event.type == SDL_FINGERDOWN && !finger_) finger_ = event.fingerId;
  if (finger_ != event.fingerId) return std::nullopt;
  if (event.type == SDL_FINGERUP) finger_.reset();
  const Size size = pixelSize();
  const PointerPosition at = viewport().toCanvas(static_cast<int>(event.x * static_cast<float>(size.width)),
                                                 static_cast<int>(event.y * static_cast<float>(size.height)));
  if (event.type == SDL_FINGERMOTION) return PointerMoveEvent{at, modifiers_, Pointer::Finger};
  return PointerButtonEvent{at, MouseButton::Left, event.type == SDL_FINGERDOWN, modifiers_, Pointer::Finger};
}

void SdlMachine::rest(Duration frameStart) {
  if (kInBrowser) return;
  SDL_DisplayMode display{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &display);
  const Duration pause = restAfterFrame(now() - frameStart, display.refresh_rate, hidden());
  if (pause == Duration::zero()) return;
  SDL_Delay(static_cast<Uint32>(std::chrono::round<std::chrono::milliseconds>(pause).count()));
}

void SdlMachine::setDisplay(DisplayMode mode) {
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

void SdlMachine::setTitle(std::string_view subject) {
  const std::string title = subject.empty() ? "Echoes" : std::string(subject) + " - Echoes";
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void SdlMachine::setIcon(const Pixels& icon) {
  std::vector<std::uint8_t> rgba = icon.rgba;
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
      SDL_CreateRGBSurfaceWithFormatFrom(rgba.data(), icon.width, icon.height, 32, icon.width * 4,
                                         SDL_PIXELFORMAT_RGBA32),
      &SDL_FreeSurface);
  if (surface) SDL_SetWindowIcon(window_.get(), surface.get());
}

}  // namespace

std::unique_ptr<Machine> openMachine(DisplayMode mode) { return std::make_unique<SdlMachine>(mode); }

}  // namespace echoes::platform
