#include "platform/input/bindings.hpp"

#include <algorithm>
#include <utility>

namespace echoes::platform {
namespace {

std::pair<std::vector<Scancode>, std::vector<PadButton>> defaultInputsOf(Action action) {
  using Key = Scancode;
  using Pad = PadButton;
  switch (action) {
    case Action::Left: return {{Key::Left, Key::A}, {Pad::Left, Pad::StickLeft}};
    case Action::Right: return {{Key::Right, Key::D}, {Pad::Right, Pad::StickRight}};
    case Action::Jump: return {{Key::Z, Key::Space, Key::Up, Key::W}, {Pad::South}};
    case Action::Down: return {{Key::Down, Key::S}, {Pad::Down, Pad::StickDown}};
    case Action::Cast: return {{Key::X}, {Pad::West, Pad::East}};
    case Action::Respawn: return {{Key::R}, {Pad::North}};
    case Action::Pause: return {{Key::Escape}, {Pad::Start}};
    case Action::Rewind: return {{Key::C, Key::Backspace}, {Pad::LeftShoulder}};
    case Action::FastForward: return {{Key::F}, {Pad::RightShoulder, Pad::RightTrigger}};
    case Action::Look: return {{Key::Q, Key::LeftShift}, {Pad::LeftTrigger}};
    case Action::Hint: return {{Key::H}, {Pad::Select}};
  }
  return {};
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
BindingTable<Input>::BindingTable() {
  for (const Action action : kAllActions)
    inputs_[indexOf(action)] = std::get<std::vector<Input>>(defaultInputsOf(action));
}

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
