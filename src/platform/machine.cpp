#include "platform/machine.hpp"

#include <SDL.h>

#include "platform/input/keyboard.hpp"
#include "platform/input/pads.hpp"
#include "platform/window/page.hpp"
#include "platform/window/window.hpp"

namespace echoes::platform {
namespace {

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

std::optional<MouseButton> mouseButtonOf(int button) {
  switch (button) {
    case SDL_BUTTON_LEFT: return MouseButton::Left;
    case SDL_BUTTON_MIDDLE: return MouseButton::Middle;
    case SDL_BUTTON_RIGHT: return MouseButton::Right;
    default: return std::nullopt;
  }
}

/// Empties SDL's queue into plain events.
class EventPump {
 public:
  [[nodiscard]] std::vector<Event> take(const Window& window, Pads& pads);

 private:
  [[nodiscard]] std::optional<Event> translate(const SDL_Event& event, const Window& window);
  [[nodiscard]] std::optional<Event> translateFinger(const SDL_TouchFingerEvent& event, const Window& window);

  /// As of the event in hand. SDL's own state is already that of the end of the queue.
  Modifiers modifiers_;
  SDL_Point pointer_{};
  /// The first finger down is the pointer until it lifts.
  std::optional<SDL_FingerID> finger_;
};

std::vector<Event> EventPump::take(const Window& window, Pads& pads) {
  std::vector<Event> events = page::takeTouchButtons();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    pads.translate(event, events);
    if (std::optional<Event> plain = translate(event, window)) events.push_back(std::move(*plain));
  }
  modifiers_ = modifiersOf(SDL_GetModState());
  return events;
}

std::optional<Event> EventPump::translate(const SDL_Event& event, const Window& window) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: modifiers_ = modifiersOf(event.key.keysym.mod); return keyEventOf(event.key);
    case SDL_TEXTINPUT: return TextEvent{event.text.text};
    case SDL_MOUSEMOTION:
      pointer_ = {event.motion.x, event.motion.y};
      return PointerMoveEvent{window.toCanvas(pointer_), modifiers_};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      pointer_ = {event.button.x, event.button.y};
      const std::optional<MouseButton> button = mouseButtonOf(event.button.button);
      if (!button) return std::nullopt;
      return PointerButtonEvent{window.toCanvas(pointer_), *button, event.type == SDL_MOUSEBUTTONDOWN,
                                modifiers_, event.button.clicks};
    }
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return translateFinger(event.tfinger, window);
    case SDL_MOUSEWHEEL:
      return WheelEvent{window.toCanvas(pointer_), event.wheel.y, event.wheel.x, modifiers_};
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

std::optional<Event> EventPump::translateFinger(const SDL_TouchFingerEvent& event, const Window& window) {
  // A trackpad reports its fingers too, but they move the mouse.
  if (SDL_GetTouchDeviceType(event.touchId) != SDL_TOUCH_DEVICE_DIRECT) return std::nullopt;
  if (event.type == SDL_FINGERDOWN && !finger_) finger_ = event.fingerId;
  if (finger_ != event.fingerId) return std::nullopt;
  if (event.type == SDL_FINGERUP) finger_.reset();
  const Size size = window.pixelSize();
  const PointerPosition at =
      window.viewport().toCanvas(static_cast<int>(event.x * static_cast<float>(size.width)),
                                 static_cast<int>(event.y * static_cast<float>(size.height)));
  if (event.type == SDL_FINGERMOTION) return PointerMoveEvent{.at = at, .pointer = Pointer::Finger};
  return PointerButtonEvent{.at = at, .down = event.type == SDL_FINGERDOWN, .pointer = Pointer::Finger};
}

class SdlMachine final : public Machine {
 public:
  explicit SdlMachine(DisplayMode mode) : window_(mode) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_StopTextInput();
    page::claimKeys({});
  }

  [[nodiscard]] Duration now() const override { return std::chrono::steady_clock::now().time_since_epoch(); }
  std::vector<Event> takeEvents() override { return pump_.take(window_, pads_); }
  void rest([[maybe_unused]] Duration frameStart) override {
#ifndef __EMSCRIPTEN__
    const Duration pause = restAfterFrame(now() - frameStart, window_.refreshRate(), hidden());
    if (pause == Duration::zero()) return;
    SDL_Delay(static_cast<Uint32>(std::chrono::round<std::chrono::milliseconds>(pause).count()));
#endif
  }

  SDL_Renderer* renderer() override { return window_.renderer(); }
  [[nodiscard]] Viewport viewport() const override { return window_.viewport(); }
  [[nodiscard]] Size pixelSize() const override { return window_.pixelSize(); }
  [[nodiscard]] bool hidden() const override { return window_.hidden(); }
  void setDisplay(DisplayMode mode) override { window_.setDisplay(mode); }
  void setCanvasSize(Size canvas) override { window_.setCanvasSize(canvas); }
  void setTitle(std::string_view subject) override { window_.setTitle(subject); }
  void setIcon(const Pixels& icon) override { window_.setIcon(icon); }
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
    if (page::kInBrowser) return page::clipboard();
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), &SDL_free);
    return text ? text.get() : "";
  }
  void setClipboard(std::string_view text) override {
    page::setClipboard(text);
    SDL_SetClipboardText(std::string(text).c_str());
  }

  void rumble(float strength, Duration length) override { pads_.rumble(strength, length); }

 private:
  Window window_;
  Pads pads_;
  EventPump pump_;
};

}  // namespace

std::unique_ptr<Machine> openMachine(DisplayMode mode) { return std::make_unique<SdlMachine>(mode); }

}  // namespace echoes::platform
