#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace echoes::platform {

// clang-format off
/// A key by its position, called by what it shows on a US keyboard. The values are USB's, as SDL's are,
/// and a key that has no enumerator here still has its value.
enum class Scancode : std::uint16_t {  // NOLINT(readability-enum-initial-value): USB numbers keys in runs.
  None = 0,
  A = 4, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
  Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
  Enter, Escape, Backspace, Tab, Space, Minus, Equals, LeftBracket, RightBracket, Backslash,
  Semicolon = 51, Apostrophe, Grave, Comma, Period, Slash, CapsLock,
  F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
  Insert = 73, Home, PageUp, Delete, End, PageDown, Right, Left, Down, Up,
  KeypadMinus = 86, KeypadPlus, KeypadEnter,
  Keypad1, Keypad2, Keypad3, Keypad4, Keypad5, Keypad6, Keypad7, Keypad8, Keypad9, Keypad0,
  LeftControl = 224, LeftShift, LeftAlt, LeftSystem, RightControl, RightShift, RightAlt, RightSystem,
  Count = 512,
};

/// By position, so `South` is the bottom face button on every make. Sticks and triggers count as buttons.
enum class PadButton : std::uint8_t {
  South, East, West, North, Select, Start, LeftStickClick, RightStickClick, LeftShoulder, RightShoulder,
  Up, Down, Left, Right, LeftTrigger, RightTrigger,
  StickLeft, StickRight, StickUp, StickDown, RightStickLeft, RightStickRight, RightStickUp, RightStickDown,
  Count,
};
// clang-format on

/// Decides what is printed on a pad's buttons.
enum class PadMake : std::uint8_t { Xbox, PlayStation, Nintendo };
/// For a pad whose make SDL cannot tell, as in a browser. The name may hold the maker's USB number.
[[nodiscard]] PadMake makeOfPadNamed(std::string_view name);

/// For the settings file, and the same on every layout and make: "Left Shift", "south".
/// Empty for a key that has no name, and so cannot be bound.
[[nodiscard]] std::string_view nameOf(Scancode key);
[[nodiscard]] std::string_view nameOf(PadButton button);
/// Letter case does not matter, and a space, a hyphen and an underscore are alike.
[[nodiscard]] std::optional<Scancode> keyNamed(std::string_view name);
[[nodiscard]] std::optional<PadButton> buttonNamed(std::string_view name);

/// For a prompt: "A", "Cross", "LB". For a key, see `Machine::labelOf`.
[[nodiscard]] std::string labelOf(PadButton button, PadMake make);
/// What a key shows on a US keyboard, in the player's language: "Z", "Esc".
[[nodiscard]] std::string plainLabelOf(Scancode key);
/// What a key shows, and its `KeyEvent::symbol`, on a layout where it types `symbol`.
[[nodiscard]] std::string labelOnLayout(Scancode key, std::int32_t symbol);
[[nodiscard]] char shortcutOnLayout(Scancode key, std::int32_t symbol);

}  // namespace echoes::platform
