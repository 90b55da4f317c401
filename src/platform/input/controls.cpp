#include "platform/input/controls.hpp"

#include <algorithm>

#include "platform/input/touch_labels.hpp"
#include "platform/machine.hpp"
#include "platform/page/keyboard.hpp"

namespace echoes::platform {
namespace {

/// These last for as long as any of their keys is down. The rest begin only with a press.
constexpr Actions kHeldActions{Action::Left,   Action::Right,       Action::Down,
                               Action::Rewind, Action::FastForward, Action::Look};
constexpr int kMostWaitingPresses = 8;
constexpr Duration kFirstRepeat = std::chrono::milliseconds(400);
constexpr Duration kNextRepeat = std::chrono::milliseconds(90);

bool isDirection(MenuAction action) { return action != MenuAction::Confirm && action != MenuAction::Back; }

std::optional<Action> boundAction(const Bindings& bindings, Scancode key) {
  return key == Scancode::Escape ? Action::Pause : bindings.keys.actionOf(key);
}

std::optional<Action> boundAction(const Bindings& bindings, PadButton button) {
  return button == PadButton::Start ? Action::Pause : bindings.buttons.actionOf(button);
}

std::optional<MenuAction> fixedMenuAction(Scancode key) {
  switch (key) {
    case Scancode::Up: return MenuAction::Up;
    case Scancode::Down: return MenuAction::Down;
    case Scancode::Left: return MenuAction::Left;
    case Scancode::Right: return MenuAction::Right;
    case Scancode::Enter:
    case Scancode::KeypadEnter:
    case Scancode::Space: return MenuAction::Confirm;
    case Scancode::Escape: return MenuAction::Back;
    default: return std::nullopt;
  }
}

std::optional<MenuAction> fixedMenuAction(PadButton button) {
  switch (button) {
    case PadButton::Up:
    case PadButton::StickUp: return MenuAction::Up;
    case PadButton::Down:
    case PadButton::StickDown: return MenuAction::Down;
    case PadButton::Left:
    case PadButton::StickLeft: return MenuAction::Left;
    case PadButton::Right:
    case PadButton::StickRight: return MenuAction::Right;
    case PadButton::South: return MenuAction::Confirm;
    case PadButton::East: return MenuAction::Back;
    default: return std::nullopt;
  }
}

/// In the order of `MenuAction`.
constexpr std::array<std::string_view, 4> kArrows{"↑", "↓", "←", "→"};

/// For an arrow key, or a direction on a pad's cross.
template <typename Input>
std::optional<std::string> arrowOn(Input input) {
  const std::array directions{Input::Up, Input::Down, Input::Left, Input::Right};
  for (std::size_t index = 0; index < directions.size(); ++index) {
    if (directions[index] == input) return std::string(kArrows[index]);
  }
  return std::nullopt;
}

const KeyEvent* gameKeyPress(const Event& event) {
  const auto* key = std::get_if<KeyEvent>(&event);
  return key && key->down && !togglesFullscreen(event) ? key : nullptr;
}

}  // namespace

void Controls::setBindings(Bindings bindings) {
  bindings_ = std::move(bindings);
  page::claimKeys(bindings_);
}

void Controls::handle(const Event& event) {
  if (const std::optional<Action> action = actionOf(event)) queuePress(*action);
  notePointer(event);

  if (const KeyEvent* press = gameKeyPress(event)) {
    keysDown_.insert(press->key);
    padInUse_.reset();
  } else if (const auto* key = std::get_if<KeyEvent>(&event)) {
    keysDown_.erase(key->key);
  } else if (const auto* pad = std::get_if<PadEvent>(&event)) {
    handlePad(*pad);
  } else if (const auto* unplugged = std::get_if<PadUnpluggedEvent>(&event)) {
    std::erase_if(buttonsDown_, [&](const auto& button) { return button.first == unplugged->pad; });
    padInUse_.reset();
  } else if (const auto* touch = std::get_if<TouchButtonEvent>(&event)) {
    touchButtonsDown_.remove(touch->action);
    if (touch->down) touchButtonsDown_.add(touch->action);
  } else if (interruptsPlay(event)) {
    touchButtonsDown_ = {};
    keysDown_.clear();
    buttonsDown_.clear();
    waiting_ = {};
  }
}

void Controls::notePointer(const Event& event) {
  const auto* move = std::get_if<PointerMoveEvent>(&event);
  const auto* click = std::get_if<PointerButtonEvent>(&event);
  if (click && click->pointer == Pointer::Finger) fingerDown_ = click->down;
  if (fingerDown_) return;
  if (click && !click->down) touching_ = click->pointer == Pointer::Finger;
  if ((move && move->pointer == Pointer::Mouse) || std::holds_alternative<KeyEvent>(event) ||
      std::holds_alternative<PadEvent>(event)) {
    touching_ = false;
  }
}

void Controls::handlePad(const PadEvent& pad) {
  if (!pad.down) {
    buttonsDown_.erase({pad.pad, pad.button});
    return;
  }
  buttonsDown_.insert({pad.pad, pad.button});
  padInUse_ = pad.make;
  const std::optional<MenuAction> action = fixedMenuAction(pad.button);
  repeating_.reset();
  if (action && isDirection(*action)) repeating_ = {pad.pad, pad.button};
  untilRepeat_ = kFirstRepeat;
}

void Controls::queuePress(Action action) {
  if (kHeldActions.has(action) && held().has(action)) return;
  int& waiting = waiting_[indexOf(action)];
  waiting = std::min(waiting + 1, kMostWaitingPresses);
}

StepInput Controls::takeStep() {
  const Actions stillDown = held() & (lastStep_ | kHeldActions);
  Actions now;
  for (const Action action : kAllActions) {
    int& waiting = waiting_[indexOf(action)];
    if (waiting == 0) {
      if (stillDown.has(action)) now.add(action);
    } else if (!lastStep_.has(action)) {  // Otherwise this step is the gap that makes the next a press.
      now.add(action);
      --waiting;
    }
  }
  return {now, now.without(std::exchange(lastStep_, now))};
}

void Controls::dropPresses() {
  waiting_ = {};
  lastStep_ = {};
}

Actions Controls::held() const {
  Actions actions = touchButtonsDown_;
  for (const Scancode key : keysDown_) {
    if (const auto action = boundAction(bindings_, key)) actions.add(*action);
  }
  for (const auto& [pad, button] : buttonsDown_) {
    if (const auto action = boundAction(bindings_, button)) actions.add(*action);
  }
  return actions;
}

bool Controls::holds(MenuAction direction) const {
  return std::ranges::any_of(keysDown_, [&](Scancode key) { return menuActionOfKey(key) == direction; }) ||
         std::ranges::any_of(buttonsDown_,
                             [&](const auto& button) { return fixedMenuAction(button.second) == direction; });
}

std::optional<Action> Controls::actionOf(const Event& event) const {
  if (const KeyEvent* key = gameKeyPress(event); key && !key->repeat) return boundAction(bindings_, key->key);
  if (const auto* pad = std::get_if<PadEvent>(&event); pad && pad->down)
    return boundAction(bindings_, pad->button);
  if (const auto* touch = std::get_if<TouchButtonEvent>(&event); touch && touch->down) return touch->action;
  return std::nullopt;
}

std::optional<MenuAction> Controls::menuActionOfKey(Scancode key) const {
  if (const auto fixed = fixedMenuAction(key)) return fixed;
  const std::optional<Action> action = bindings_.keys.actionOf(key);
  if (action == Action::Jump && key == Scancode::W) return MenuAction::Up;
  return action ? menuActionFor(*action) : std::nullopt;
}

std::optional<MenuAction> Controls::menuActionOf(const Event& event) const {
  if (const auto* pad = std::get_if<PadEvent>(&event); pad && pad->down) return fixedMenuAction(pad->button);
  const KeyEvent* key = gameKeyPress(event);
  const std::optional<MenuAction> action = key ? menuActionOfKey(key->key) : std::nullopt;
  return action && (!key->repeat || isDirection(*action)) ? action : std::nullopt;
}

std::optional<MenuAction> Controls::takeMenuRepeat(Duration elapsed) {
  if (!repeating_ || !buttonsDown_.contains(*repeating_)) return std::nullopt;
  untilRepeat_ -= elapsed;
  if (untilRepeat_ > Duration::zero()) return std::nullopt;
  untilRepeat_ = kNextRepeat;
  return fixedMenuAction(repeating_->second);
}

std::string Controls::labelOf(Action action, const Machine& machine) const {
  if (touching_) return touchLabelOf(action);
  if (padInUse_) {
    const PadButton button = bindings_.buttons.of(action).front();
    return arrowOn(button).value_or(platform::labelOf(button, *padInUse_));
  }
  const Scancode key = bindings_.keys.of(action).front();
  return arrowOn(key).value_or(machine.labelOf(key));
}

std::string Controls::labelOf(MenuAction action, const Machine& machine) const {
  if (isDirection(action)) return std::string(kArrows.at(static_cast<std::size_t>(action)));
  const bool confirms = action == MenuAction::Confirm;
  if (touching_) return confirms ? tr("Tap") : "←";
  if (padInUse_) return platform::labelOf(confirms ? PadButton::South : PadButton::East, *padInUse_);
  return machine.labelOf(confirms ? Scancode::Enter : Scancode::Escape);
}

}  // namespace echoes::platform
