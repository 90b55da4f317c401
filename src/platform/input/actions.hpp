#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/action_names.hpp"
#include "base/flag_set.hpp"

namespace echoes::platform {

/// What a key or a button can be bound to. The first five are the rules' own keys, in their order.
enum class Action : std::uint8_t {
  Left,
  Right,
  Jump,
  Down,
  Cast,
  Respawn,
  Pause,
  Rewind,
  FastForward,
  Look,
  Hint
};
using Actions = base::FlagSet<Action, std::uint16_t>;

inline constexpr std::array kAllActions{Action::Left,        Action::Right,   Action::Jump,  Action::Down,
                                        Action::Cast,        Action::Respawn, Action::Pause, Action::Rewind,
                                        Action::FastForward, Action::Look,    Action::Hint};

static_assert(kAllActions.size() == base::kActionNames.size());

[[nodiscard]] constexpr std::size_t indexOf(Action action) { return static_cast<std::size_t>(action); }
[[nodiscard]] constexpr std::string_view nameOf(Action action) { return base::kActionNames[indexOf(action)]; }

[[nodiscard]] constexpr std::optional<Action> actionNamed(std::string_view name) {
  for (const Action action : kAllActions) {
    if (nameOf(action) == name) return action;
  }
  return std::nullopt;
}

enum class MenuAction : std::uint8_t { Up, Down, Left, Right, Confirm, Back };

/// What an action's key does in a menu.
[[nodiscard]] constexpr std::optional<MenuAction> menuActionFor(Action action) {
  switch (action) {
    case Action::Left: return MenuAction::Left;
    case Action::Right: return MenuAction::Right;
    case Action::Down: return MenuAction::Down;
    case Action::Jump: return MenuAction::Confirm;
    case Action::Cast: return MenuAction::Back;
    default: return std::nullopt;
  }
}

}  // namespace echoes::platform
