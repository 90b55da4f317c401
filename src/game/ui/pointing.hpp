#pragma once

#include <optional>

#include "game/input.hpp"
#include "gfx/paint/rect.hpp"

namespace echoes::game {

/// Where the left button went down, if it did.
[[nodiscard]] inline std::optional<gfx::Pixel> clickOf(const Input& input) {
  const auto* button = input.as<platform::PointerButtonEvent>();
  if (!button || !input.clicks()) return std::nullopt;
  return gfx::Pixel{button->at.x, button->at.y};
}

/// Where the pointer has moved to, or has clicked.
[[nodiscard]] inline std::optional<gfx::Pixel> pointerOf(const Input& input) {
  if (const auto* moved = input.as<platform::PointerMoveEvent>()) return gfx::Pixel{moved->at.x, moved->at.y};
  return clickOf(input);
}

[[nodiscard]] inline bool clicksIn(const Input& input, gfx::Rect area) {
  const std::optional<gfx::Pixel> at = clickOf(input);
  return at && area.contains(*at);
}

/// 1 for a turn of the wheel towards the player, -1 for one away, and otherwise 0.
[[nodiscard]] inline int scrollOf(const Input& input) {
  const auto* wheel = input.as<platform::WheelEvent>();
  return wheel ? -std::clamp(wheel->up, -1, 1) : 0;
}

[[nodiscard]] inline bool pressesButton(const Input& input, platform::PadButton button) {
  const auto* pad = input.as<platform::PadEvent>();
  return pad != nullptr && pad->down && pad->button == button;
}

/// Ctrl+V.
[[nodiscard]] inline bool pastes(const Input& input) {
  const auto* key = input.as<platform::KeyEvent>();
  return key != nullptr && key->down && !key->repeat && key->symbol == 'v' &&
         key->modifiers.has(platform::Modifier::Control);
}

}  // namespace echoes::game
