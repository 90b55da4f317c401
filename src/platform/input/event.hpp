#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "base/flag_set.hpp"
#include "platform/input/actions.hpp"
#include "platform/input/keys_and_buttons.hpp"

namespace echoes::platform {

/// `Control` is also a Mac's Command key.
enum class Modifier : std::uint8_t { Shift, Control, Alt };
using Modifiers = base::FlagSet<Modifier, std::uint8_t>;

struct KeyEvent {
  Scancode key = Scancode::None;
  bool down = true;
  /// Sent again because the key is still held.
  bool repeat = false;
  Modifiers modifiers;
  /// For shortcuts such as Ctrl+Z: the key's lower-case ASCII character on the current layout or, where
  /// that is not Latin, on a US keyboard. 0 if it has none.
  char symbol = 0;
};

/// Typed text, as UTF-8. Sent only while `Machine::setTextInput` is on.
struct TextEvent {
  std::string text;
};

/// In canvas pixels. Over the black border, or in a drag, it lies outside the canvas.
struct PointerPosition {
  int x = 0;
  int y = 0;

  bool operator==(const PointerPosition&) const = default;
};

enum class MouseButton : std::uint8_t { Left, Middle, Right };
/// A finger moves only while it is down, and has only the left button.
enum class Pointer : std::uint8_t { Mouse, Finger };

struct PointerMoveEvent {
  PointerPosition at;
  Modifiers modifiers;
  Pointer pointer = Pointer::Mouse;
};

struct PointerButtonEvent {
  PointerPosition at;
  MouseButton button = MouseButton::Left;
  bool down = true;
  Modifiers modifiers;
  Pointer pointer = Pointer::Mouse;
};

struct WheelEvent {
  PointerPosition at;
  /// In notches. Up is away from the player.
  int up = 0;
  int right = 0;
  Modifiers modifiers;
};

/// Lasts while a pad stays plugged in.
using PadId = std::int32_t;

struct PadEvent {
  PadButton button = PadButton::South;
  bool down = true;
  PadId pad = 0;
  PadMake make = PadMake::Xbox;
};

struct PadUnpluggedEvent {
  PadId pad = 0;
};

/// One of the buttons that the web page shows to thumbs. No binding changes what it does.
struct TouchButtonEvent {
  Action action = Action::Jump;
  std::optional<MenuAction> menu;
  bool down = true;
};

enum class WindowEvent : std::uint8_t {
  CloseAsked,
  FocusLost,
  FocusGained,
  Hidden,
  Shown,
  Resized,
  /// The renderer has lost its textures.
  DeviceReset,
};

struct FileDropEvent {
  std::filesystem::path path;
};

/// Something that the player or the machine did, as a plain value that a test can make.
using Event = std::variant<KeyEvent, TextEvent, PointerMoveEvent, PointerButtonEvent, WheelEvent, PadEvent,
                           PadUnpluggedEvent, TouchButtonEvent, WindowEvent, FileDropEvent>;

[[nodiscard]] inline bool is(const Event& event, WindowEvent kind) {
  const auto* window = std::get_if<WindowEvent>(&event);
  return window != nullptr && *window == kind;
}

/// Whether the player has lost their hold on the game, so that it should pause.
[[nodiscard]] inline bool interruptsPlay(const Event& event) {
  return is(event, WindowEvent::FocusLost) || is(event, WindowEvent::Hidden) ||
         std::holds_alternative<PadUnpluggedEvent>(event);
}

/// F11 or Alt+Enter.
[[nodiscard]] inline bool togglesFullscreen(const Event& event) {
  const auto* press = std::get_if<KeyEvent>(&event);
  if (!press || !press->down || press->repeat) return false;
  return press->key == Scancode::F11 ||
         (press->key == Scancode::Enter && press->modifiers.has(Modifier::Alt));
}

}  // namespace echoes::platform
