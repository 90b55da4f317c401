#include "game/options/bindings_page.hpp"

#include "platform/page/keyboard.hpp"

namespace echoes::game {
namespace {

using platform::PadButton;
using platform::Scancode;

constexpr int kSlotsInRow = static_cast<int>(platform::kMostBindings);
constexpr int kListeningSteps = 5 * world::kStepsPerSecond;

std::string wordsOfAction(Action action) {
  constexpr std::array<Message, platform::kAllActions.size()> kWords{
      msg("action", "Left"),        msg("action", "Right"),  msg("action", "Jump"),
      msg("action", "Down"),        msg("action", "Cast"),   msg("Retry room"),
      msg("action", "Pause"),       msg("action", "Rewind"), msg("action", "Hurry"),
      msg("action", "Look around"), msg("action", "Hint")};
  return tr(kWords.at(indexOf(action)));
}

}  // namespace

std::string BindingsPage::BindingSlot::name() const {
  return std::string(nameOf(action)) + "." + std::to_string(index);
}

bool BindingsPage::handle(const Input& input) {
  const bool removes =
      input.presses(Scancode::Delete) || input.presses(Scancode::Backspace) || input.presses(PadButton::West);
  if (listening()) {
    listen(input);
    return true;
  }
  if (!removes || input.menu) return false;
  unbind();
  return true;
}

void BindingsPage::step() {
  patience_ = std::max(0, patience_ - 1);
  if (form_->focused() != newsAt_) news_.clear();
}

void BindingsPage::listenFor(BindingSlot slot) {
  form_->focus(slot.name());
  wanted_ = slot;
  patience_ = kListeningSteps;
  news_.clear();
}

void BindingsPage::listen(const Input& input) {
  const auto* key = input.as<platform::KeyEvent>();
  const auto* pad = input.as<platform::PadEvent>();
  const bool cancels = input.presses(Scancode::Escape) || input.clicks() || input.interrupts() ||
                       input.presses(PadButton::Start);
  if (!cancels && device_ == BoundDevice::Keyboard && key && input.presses(key->key)) {
    bindKey(key->key);
  } else if (!cancels && device_ == BoundDevice::Pad && pad && pad->down) {
    bind(bindings_.buttons, pad->button);
  } else if (cancels || input.retreats()) {
    patience_ = 0;
    context_->mixer.play(Effect::MenuBack);
  }
}

void BindingsPage::bindKey(Scancode key) {
  if (!platform::page::isTheBrowsers(key)) {
    bind(bindings_.keys, key);
    return;
  }
  patience_ = 0;
  context_->mixer.play(Effect::MenuRefuse);
  tell(tr("The browser keeps {key}: with another key, it could close the game.",
          {{"key", gfx::keyCap(labelOf(key))}}));
}

template <typename Bound>
void BindingsPage::bind(platform::BindingTable<Bound>& table, Bound pressed) {
  patience_ = 0;
  const std::optional<Action> owner = table.actionOf(pressed);
  const std::string cap = gfx::keyCap(labelOf(pressed));
  if (!table.bind(wanted_.action, pressed, wanted_.index)) {
    context_->mixer.play(Effect::MenuRefuse);
    tell(owner ? tr("{key} is all that {action} has. Choose a filled place, and the two swap.",
                    {{"key", cap}, {"action", wordsOfAction(*owner)}})
               : tr("That one is kept for the game itself."));
    return;
  }
  context_->mixer.play(Effect::MenuConfirm);
  context_->settings.setBindings(bindings_);
  if (!owner || owner == wanted_.action) return;
  std::string caps;
  for (const std::string& label : labelsOf(*owner)) caps += (caps.empty() ? "" : " ") + gfx::keyCap(label);
  tell(tr("{key} was taken from {action}, which now has {keys}",
          {{"key", cap}, {"action", wordsOfAction(*owner)}, {"keys", caps}}));
}

void BindingsPage::unbind() {
  const std::optional<BindingSlot> slot = removable();
  context_->mixer.play(slot ? Effect::MenuBack : Effect::MenuRefuse);
  if (!slot) return;
  if (device_ == BoundDevice::Keyboard) bindings_.keys.unbind(slot->action, slot->index);
  if (device_ == BoundDevice::Pad) bindings_.buttons.unbind(slot->action, slot->index);
  context_->settings.setBindings(bindings_);
  news_.clear();
}

void BindingsPage::reset() {
  if (device_ == BoundDevice::Keyboard) bindings_.keys = {};
  if (device_ == BoundDevice::Pad) bindings_.buttons = {};
  context_->settings.setBindings(bindings_);
  tell(tr("All are back to their defaults."));
}

void BindingsPage::tell(std::string news) {
  news_ = std::move(news);
  newsAt_ = form_->focused();
}

void BindingsPage::layOut(ui::Column& column) {
  constexpr int kWidestSlot = 66;
  constexpr int kNarrowestSlot = 58;
  int widest = 0;
  for (const Action action : platform::kAllActions) {
    widest =
        std::max(widest, naturalWidth(ui::Widget{.kind = ui::Kind::Row, .label = wordsOfAction(action)}));
  }
  // Where there is no room beside an action's name, its slots go beneath it.
  const bool stacked = widest + kSlotsInRow * kNarrowestSlot >= column.width();
  const int slotWidth = std::min(kWidestSlot, (column.width() - (stacked ? 0 : widest + 1)) / kSlotsInRow);
  for (const Action action : platform::kAllActions) {
    layOutAction(column, action, column.width() - (stacked ? 0 : kSlotsInRow * slotWidth + 1), slotWidth);
  }
  column.add({.kind = ui::Kind::Row,
              .name = "reset",
              .label = tr("Reset to defaults"),
              .tip = tipOr(msg("Menus always take the arrows, Enter, Esc and a pad, whatever is set here.")),
              .press = [this] { reset(); }});
}

void BindingsPage::layOutAction(ui::Column& column, Action action, int labelWidth, int slotWidth) {
  ui::Layout& layout = column.layout();
  const std::string name(nameOf(action));
  const bool current = layout.focus.starts_with(name + ".");
  const auto glow = [current, width = column.width()](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState) {
    if (current) ui::drawGlow(canvas, {box.x, box.y, width, box.height});
  };
  ui::Widgets line{{.kind = ui::Kind::Row,
                    .name = name,
                    .label = wordsOfAction(action),
                    .box = {.width = labelWidth},
                    .chosen = current,
                    .pointerOnly = true,
                    .press = [this, action] { listenFor({action, 0}); },
                    .paint = glow}};
  const bool crossed = current && !listening() && removable();
  const int crossWidth = layout.target(0);
  int crossedWidth = slotWidth;
  const std::vector<std::string> labels = labelsOf(action);
  for (BindingSlot slot{action, 0}; slot.index <= std::ssize(labels) && slot.index < kSlotsInRow;
       ++slot.index) {
    const std::string label = slot.index < std::ssize(labels) ? labels[slot.index] : "";
    const int nameWidth = std::min(gfx::textWidth(label) + 10, slotWidth);
    if (!crossed || slot.name() != layout.focus || nameWidth + 2 * crossWidth <= slotWidth) {
      line.push_back(widgetOf(slot, label, slotWidth));
      continue;
    }
    // A name that would reach the cross moves aside for it, and its slot grows if that is not enough.
    crossedWidth = std::max(slotWidth, nameWidth + crossWidth + 1);
    line.emplace_back(widgetOf(slot, label, crossedWidth)).box.width -= crossWidth + 1;
    line.push_back({.box = {.width = crossWidth + 1}});
  }
  column.flow(std::move(line));
  if (!crossed) return;
  const gfx::Rect slot = layout.find(layout.focus)->box;
  layout.add({.kind = ui::Kind::Custom,
              .name = "remove",
              .label = "×",
              .box = {slot.x + crossedWidth - 1 - crossWidth, slot.y, crossWidth, slot.height},
              .colour = ui::kWarningColour,
              .pointerOnly = true,
              .cue = ui::Cue::None,
              .press = [this] { unbind(); }});
}

ui::Widget BindingsPage::widgetOf(BindingSlot slot, std::string label, int width) {
  const bool bound = !label.empty();
  const bool focused = form_->focused() == slot.name();
  const int patience = focused ? patience_ : 0;
  if (!bound) label = "+";
  const auto paint = [=](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState /*state*/) {
    const gfx::Rect plaque{box.x + 1, box.y, width - 2, box.height - 1};
    if (bound || focused)
      ui::drawPlaque(canvas, plaque, focused ? ui::kChosenColour : gfx::palette::kIron[1]);
    canvas.fill(
        {plaque.x + 1, plaque.y + 1, (plaque.width - 2) * patience / kListeningSteps, plaque.height - 2},
        gfx::palette::kAmber[1]);
  };
  return {.kind = ui::Kind::Custom,
          .name = slot.name(),
          .label = patience > 0 ? "…" : std::move(label),
          .box = {.width = width},
          .colour = bound || focused ? ui::kTextColour : ui::kDisabledColour,
          .chosen = focused && patience == 0,
          .tip = tipOr(msg("Prompts show the first. Choose one that is in use, and the two swap.")),
          .press = [this, slot] { listenFor(slot); },
          .paint = paint};
}

std::string BindingsPage::tipOr(Message usual) const {
  if (!listening()) return news_.empty() ? tr(usual) : news_;
  return tr(
      device_ == BoundDevice::Pad ? msg("Press a button for {action}") : msg("Press a key for {action}"),
      {{"action", wordsOfAction(wanted_.action)}});
}

std::string BindingsPage::prompts() const {
  const auto cap = [&](PadButton button, Scancode key) {
    return gfx::keyCap(context_->controls.padInUse() ? labelOf(button) : labelOf(key));
  };
  if (listening()) return tr("{key} cancel", {{"key", cap(PadButton::Start, Scancode::Escape)}});
  if (!removable()) return "";
  return context_->tr("{confirm} change     {key} remove     {back} back",
                      {{"key", cap(PadButton::West, Scancode::Delete)}});
}

std::optional<BindingsPage::BindingSlot> BindingsPage::removable() const {
  for (const Action action : platform::kAllActions) {
    for (BindingSlot slot{action, 0}; slot.index < kSlotsInRow; ++slot.index) {
      if (slot.name() == form_->focused() && std::ssize(labelsOf(action)) > std::max(slot.index, 1))
        return slot;
    }
  }
  return std::nullopt;
}

std::vector<std::string> BindingsPage::labelsOf(Action action) const {
  std::vector<std::string> labels;
  if (device_ == BoundDevice::Keyboard) {
    for (const Scancode key : bindings_.keys.of(action)) labels.push_back(labelOf(key));
  } else {
    for (const PadButton button : bindings_.buttons.of(action)) labels.push_back(labelOf(button));
  }
  return labels;
}

std::string BindingsPage::labelOf(Scancode key) const { return context_->machine.labelOf(key); }

std::string BindingsPage::labelOf(PadButton button) const {
  return platform::labelOf(button, context_->controls.padInUse().value_or(platform::PadMake::Xbox));
}

}  // namespace echoes::game
