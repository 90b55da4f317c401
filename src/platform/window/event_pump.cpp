#include "platform/window/event_pump.hpp"

#include "platform/input/keyboard.hpp"
#include "platform/window/page.hpp"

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

}  // namespace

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

}  // namespace echoes::platform
