#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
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

/// Typed text, as UTF-8. Sent only while `Machine::showTypedField` has a field.
struct TextEvent {
  std::string text;
  /// It is the field's whole text, as a browser's own field gives it.
  bool replacesAll = false;
  /// An input method is still composing it, and the next text takes its place.
  bool composing = false;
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
  /// It did not come up but was taken away, so whatever it was on must not act.
  bool cancelled = false;
};

/// Lasts from a finger's going down until it ends.
using FingerId = std::int64_t;
/// A finger is cancelled when the system takes it for a gesture, or the screen turns or is hidden.
enum class FingerPhase : std::uint8_t { Down, Move, Up, Cancel };

/// Any finger on a touch screen. The game follows those of the first with a pointer's events.
struct FingerEvent {
  FingerId id = 0;
  FingerPhase phase = FingerPhase::Down;
  PointerPosition at;

  [[nodiscard]] bool ends() const { return phase == FingerPhase::Up || phase == FingerPhase::Cancel; }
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

/// A pad of no known make has been plugged in, and given the commonest layout.
struct UnknownPadEvent {};

/// One of the controls that the game shows to thumbs. No binding changes what it does.
struct TouchButtonEvent {
  Action action = Action::Jump;
  bool down = true;
};

enum class WindowEvent : std::uint8_t {
  /// By the window's own button, so the player can be asked something.
  CloseAsked,
  /// By a signal, or because the display has gone. Nobody is there to ask.
  QuitOrdered,
  FocusLost,
  FocusGained,
  Hidden,
  Shown,
  Resized,
  /// The renderer has lost its textures.
  DeviceReset,
  /// The renderer has gone, with its textures, and the machine has another. No event comes before this one.
  RendererReplaced,
  /// Not at the game's asking, or because that was refused.
  EnteredFullscreen,
  LeftFullscreen,
  /// The browser has not taken a pad's press as leave to play sound.
  SoundRefused,
};

struct FileDropEvent {
  std::filesystem::path path;
};

/// A file that is dropped or picked in a browser, which tells no path.
struct FileEvent {
  std::string name;
  /// Null if it cannot be read, or is too large.
  std::shared_ptr<const std::string> bytes;
};

/// The page's address has been given a level.
struct LinkEvent {
  std::string code;
};

/// What is on the clipboard, in answer to `Transfers`.
struct PasteEvent {
  std::string text;
};

/// What `Transfers::share` was given is on the clipboard.
struct CopiedEvent {
  std::string text;
};

/// Something that the player or the machine did, as a plain value that a test can make.
using Event = std::variant<KeyEvent, TextEvent, PointerMoveEvent, PointerButtonEvent, FingerEvent, WheelEvent,
                           PadEvent, PadUnpluggedEvent, UnknownPadEvent, TouchButtonEvent, WindowEvent,
                           FileDropEvent, FileEvent, LinkEvent, PasteEvent, CopiedEvent>;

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
