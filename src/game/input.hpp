#pragma once

#include <algorithm>
#include <optional>
#include <variant>

#include "platform/input/actions.hpp"
#include "platform/input/event.hpp"
#include "world/keys.hpp"

namespace echoes::game {

/// The part of these actions that the rules see.
[[nodiscard]] constexpr world::Keys keysOf(platform::Actions actions) {
  static_assert(std::ranges::all_of(world::kAllKeys, [](world::Key key) {
    return world::nameOf(key) == platform::kActionNames[static_cast<std::size_t>(key)];
  }));
  return world::Keys::fromBits(actions.bits() & ((1U << world::kAllKeys.size()) - 1));
}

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
  [[nodiscard]] bool clicks(platform::MouseButton button = platform::MouseButton::Left) const {
    const auto* click = as<platform::PointerButtonEvent>();
    return click != nullptr && click->down && click->button == button;
  }
  /// Confirm, or a click anywhere: what moves on from a screen with no menu.
  [[nodiscard]] bool proceeds() const { return menu == platform::MenuAction::Confirm || clicks(); }
  /// Back, or a right click.
  [[nodiscard]] bool retreats() const {
    return menu == platform::MenuAction::Back || clicks(platform::MouseButton::Right);
  }
  /// Focus is lost or a pad unplugged, so play should stop.
  [[nodiscard]] bool interrupts() const { return event && platform::interruptsPlay(*event); }
};

}  // namespace echoes::game
