#include "platform/input/keys_and_mouse.hpp"

#include <memory>

#include "platform/page/bridge.hpp"
#include "platform/page/keyboard.hpp"

namespace echoes::platform {
namespace {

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
          shortcutOnLayout(key, page::symbolOf(key).value_or(event.keysym.sym))};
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

std::string labelOnLayout(Scancode key) {
  return labelOnLayout(key,
                       page::symbolOf(key).value_or(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key))));
}

std::optional<Event> KeysAndMouse::translate(const SDL_Event& event, const Viewport& viewport, Size points,
                                             Size pixels) {
  const auto onCanvas = [&] { return viewport.toCanvas(mouse_.x, mouse_.y, points, pixels); };
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: modifiers_ = modifiersOf(event.key.keysym.mod); return keyEventOf(event.key);
    case SDL_MOUSEMOTION:
      mouse_ = {event.motion.x, event.motion.y};
      return PointerMoveEvent{onCanvas(), modifiers_};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      mouse_ = {event.button.x, event.button.y};
      const std::optional<MouseButton> button = mouseButtonOf(event.button.button);
      if (!button) return std::nullopt;
      return PointerButtonEvent{onCanvas(), *button, event.type == SDL_MOUSEBUTTONDOWN, modifiers_};
    }
    case SDL_MOUSEWHEEL: return WheelEvent{onCanvas(), event.wheel.y, notchesRight(event.wheel), modifiers_};
    default: return std::nullopt;
  }
}

void KeysAndMouse::catchUp() { modifiers_ = modifiersOf(SDL_GetModState()); }

int KeysAndMouse::notchesRight(const SDL_MouseWheelEvent& wheel) {
  if (!page::kInBrowser) return wheel.x;
  // There, SDL turns pixels into notches only for up and down.
  constexpr float kPixelsPerNotch = 100;
  swiped_ += wheel.preciseX;
  const auto notches = static_cast<int>(swiped_ / kPixelsPerNotch);
  swiped_ -= static_cast<float>(notches) * kPixelsPerNotch;
  return notches;
}

}  // namespace echoes::platform
