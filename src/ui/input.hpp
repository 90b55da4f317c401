#pragma once

#include <algorithm>
#include <optional>
#include <variant>

#include "gfx/paint/rect.hpp"
#include "platform/input/actions.hpp"
#include "platform/input/event.hpp"

namespace echoes::ui {

/// One thing that the player or the machine did, and what it means under the current bindings.
struct Input {
  /// None when a pad's held direction repeats.
  std::optional<platform::Event> event;
  std::optional<platform::MenuAction> menu;
  /// The action that it is a new press of.
  std::optional<platform::Action> action;

  /// Null unless the event is of this type.
  template <typename Kind>
  [[nodiscard]] const Kind* as() const {
    return event ? std::get_if<Kind>(&*event) : nullptr;
  }
  [[nodiscard]] bool presses(platform::Scancode key) const {
    const auto* press = as<platform::KeyEvent>();
    return press != nullptr && press->down && !press->repeat && press->key == key;
  }
  [[nodiscard]] bool presses(platform::PadButton button) const {
    const auto* pad = as<platform::PadEvent>();
    return pad != nullptr && pad->down && pad->button == button;
  }
  [[nodiscard]] bool clicks(platform::MouseButton button = platform::MouseButton::Left) const {
    const auto* click = as<platform::PointerButtonEvent>();
    return click != nullptr && click->down && click->button == button;
  }
  /// Where a mouse or a finger has moved, gone down or come up.
  [[nodiscard]] std::optional<gfx::Pixel> pointer() const {
    if (const auto* move = as<platform::PointerMoveEvent>()) return gfx::Pixel{move->at.x, move->at.y};
    if (const auto* click = as<platform::PointerButtonEvent>()) return gfx::Pixel{click->at.x, click->at.y};
    return std::nullopt;
  }
  /// 1 for a turn of the wheel towards the player, -1 for one away, and otherwise 0.
  [[nodiscard]] int scroll() const {
    const auto* wheel = as<platform::WheelEvent>();
    return wheel ? -std::clamp(wheel->up, -1, 1) : 0;
  }
  /// Ctrl+V.
  [[nodiscard]] bool pastes() const {
    const auto* key = as<platform::KeyEvent>();
    return key != nullptr && presses(key->key) && key->symbol == 'v' &&
           key->modifiers.has(platform::Modifier::Control);
  }
  /// A click as it goes down, or a finger as it lifts.
  [[nodiscard]] bool taps() const {
    const auto* click = as<platform::PointerButtonEvent>();
    if (click == nullptr || click->pointer == platform::Pointer::Mouse) return clicks();
    return !click->down && !click->cancelled;
  }
  /// Confirm, or a tap anywhere: what moves on from a screen with no menu.
  [[nodiscard]] bool proceeds() const { return menu == platform::MenuAction::Confirm || taps(); }
  /// Back, or a right click.
  [[nodiscard]] bool retreats() const {
    return menu == platform::MenuAction::Back || clicks(platform::MouseButton::Right);
  }
  /// Focus is lost or a pad unplugged, so play should stop.
  [[nodiscard]] bool interrupts() const { return event && platform::interruptsPlay(*event); }
};

}  // namespace echoes::ui
