#include "platform/input/bindings.hpp"

#include <algorithm>
#include <utility>

namespace echoes::platform {
namespace {

template <typename Input>
typename BindingTable<Input>::Lists defaultInputs();

template <>
BindingTable<Scancode>::Lists defaultInputs<Scancode>() {
  using enum Scancode;
  BindingTable<Scancode>::Lists keys;
  keys[indexOf(Action::Left)] = {Left, A};
  keys[indexOf(Action::Right)] = {Right, D};
  keys[indexOf(Action::Jump)] = {Z, Space, Up, W};
  keys[indexOf(Action::Down)] = {Down, S};
  keys[indexOf(Action::Cast)] = {X};
  keys[indexOf(Action::Respawn)] = {R};
  keys[indexOf(Action::Pause)] = {Escape};
  keys[indexOf(Action::Rewind)] = {C, Backspace};
  keys[indexOf(Action::FastForward)] = {F};
  keys[indexOf(Action::Look)] = {Q, LeftShift};
  keys[indexOf(Action::Hint)] = {H};
  return keys;
}

template <>
BindingTable<PadButton>::Lists defaultInputs<PadButton>() {
  using enum PadButton;
  BindingTable<PadButton>::Lists buttons;
  buttons[indexOf(Action::Left)] = {Left, StickLeft};
  buttons[indexOf(Action::Right)] = {Right, StickRight};
  buttons[indexOf(Action::Jump)] = {South};
  buttons[indexOf(Action::Down)] = {Down, StickDown};
  buttons[indexOf(Action::Cast)] = {West, East};
  buttons[indexOf(Action::Respawn)] = {North};
  buttons[indexOf(Action::Pause)] = {Start};
  buttons[indexOf(Action::Rewind)] = {LeftShoulder};
  buttons[indexOf(Action::FastForward)] = {RightShoulder, RightTrigger};
  buttons[indexOf(Action::Look)] = {LeftTrigger};
  buttons[indexOf(Action::Hint)] = {Select};
  return buttons;
}

}  // namespace

bool canBind(Action action, Scancode key) {
  if (key == Scancode::Escape) return action == Action::Pause;
  return key != Scancode::F5 && key != Scancode::F11 && !nameOf(key).empty();
}

bool canBind(Action action, PadButton button) {
  return button == PadButton::Start ? action == Action::Pause : button < PadButton::Count;
}

template <typename Input>
BindingTable<Input>::BindingTable() : inputs_(defaultInputs<Input>()) {}

template <typename Input>
std::optional<BindingTable<Input>> BindingTable<Input>::with(const Lists& chosen) {
  BindingTable table;
  table.inputs_ = chosen;
  const BindingTable defaults;
  for (const Action action : kAllActions) {
    if (!chosen[indexOf(action)].empty()) continue;
    for (const Input input : defaults.of(action)) {
      if (!table.actionOf(input)) table.inputs_[indexOf(action)].push_back(input);
    }
  }
  for (const Action action : kAllActions) {
    if (!table.of(action).empty()) continue;
    const std::optional<Input> spare = table.freeInputFor(action);
    if (!spare) return std::nullopt;
    table.inputs_[indexOf(action)] = {*spare};
  }
  return table;
}

/// It prefers what the taker gave up, which makes the change a swap.
template <typename Input>
std::optional<Input> BindingTable<Input>::freeInputFor(Action bare) const {
  const BindingTable defaults;
  const auto isFree = [&](Input input) { return canBind(bare, input) && !actionOf(input); };
  for (const Input input : defaults.of(actionOf(defaults.of(bare).front()).value_or(bare))) {
    if (isFree(input)) return input;
  }
  for (int value = 0; value < static_cast<int>(Input::Count); ++value) {
    if (isFree(static_cast<Input>(value))) return static_cast<Input>(value);
  }
  return std::nullopt;
}

template <typename Input>
std::optional<Action> BindingTable<Input>::actionOf(Input input) const {
  for (const Action action : kAllActions) {
    if (std::ranges::count(of(action), input) > 0) return action;
  }
  return std::nullopt;
}

template <typename Input>
bool BindingTable<Input>::bind(Action action, Input input, std::size_t slot) {
  if (!canBind(action, input)) return false;
  std::vector<Input>& ours = inputs_[indexOf(action)];
  const bool adding = slot >= ours.size();
  const std::optional<Action> owner = actionOf(input);
  if (adding && owner == action) return true;
  if (adding && ours.size() == kMostBindings) return false;

  if (owner) {
    std::vector<Input>& theirs = inputs_[indexOf(*owner)];
    if (!adding && canBind(*owner, ours[slot])) {
      std::swap(ours[slot], *std::ranges::find(theirs, input));
      return true;
    }
    if (theirs.size() == 1) return false;
    std::erase(theirs, input);
  }
  if (adding) {
    ours.push_back(input);
  } else {
    ours[slot] = input;
  }
  return true;
}

template <typename Input>
bool BindingTable<Input>::unbind(Action action, std::size_t slot) {
  std::vector<Input>& ours = inputs_[indexOf(action)];
  if (slot >= ours.size() || ours.size() == 1) return false;
  ours.erase(ours.begin() + static_cast<std::ptrdiff_t>(slot));
  return true;
}

template class BindingTable<Scancode>;
template class BindingTable<PadButton>;

}  // namespace echoes::platform
