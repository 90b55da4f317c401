#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "platform/input/actions.hpp"
#include "platform/input/keys_and_buttons.hpp"

namespace echoes::platform {

inline constexpr std::size_t kMostBindings = 4;

/// The keys, or the pad buttons, of each action. Every action has at least one, and no two share one.
template <typename Input>
class BindingTable {
 public:
  using Lists = std::array<std::vector<Input>, kAllActions.size()>;

  /// The defaults. Assign a new table to reset.
  BindingTable();
  /// The defaults, but for the lists that are not empty, which must be bindable and share nothing. An action
  /// whose every default is taken gets a free input. Nothing, if none is free.
  [[nodiscard]] static std::optional<BindingTable> with(const Lists& chosen);

  /// The first is the one that prompts show.
  [[nodiscard]] std::span<const Input> of(Action action) const { return inputs_[indexOf(action)]; }
  [[nodiscard]] std::optional<Action> actionOf(Input input) const;

  /// Puts `input` in this slot of the action or, past its last slot, adds it. An action that had it gets
  /// the slot's old input in exchange. False, with no change, if it is reserved or would leave one bare.
  bool bind(Action action, Input input, std::size_t slot = 0);
  /// False, with no change, for an action's only input.
  bool unbind(Action action, std::size_t slot);

  bool operator==(const BindingTable&) const = default;

 private:
  [[nodiscard]] std::optional<Input> freeInputFor(Action bare) const;

  Lists inputs_;
};

extern template class BindingTable<Scancode>;
extern template class BindingTable<PadButton>;

struct Bindings {
  BindingTable<Scancode> keys;
  BindingTable<PadButton> buttons;

  bool operator==(const Bindings&) const = default;
};

/// Esc and Start always pause, F5 reloads the art and F11 is fullscreen, so they can be nothing else.
[[nodiscard]] bool canBind(Action action, Scancode key);
[[nodiscard]] bool canBind(Action action, PadButton button);

}  // namespace echoes::platform
