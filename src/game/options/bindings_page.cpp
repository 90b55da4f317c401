#include "game/options/bindings_page.hpp"

namespace echoes::game {
namespace {

using platform::Action;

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
  const bool removes = input.presses(platform::Scancode::Delete) ||
                       input.presses(platform::Scancode::Backspace) ||
                       input.presses(platform::PadButton::West);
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
  const bool cancels = input.presses(platform::Scancode::Escape) || input.clicks() || input.interrupts() ||
                       input.presses(platform::PadButton::Start);
  if (!cancels && device_ == BoundDevice::Keyboard && key && input.presses(key->key)) {
    bind(bindings_.keys, key->key);
  } else if (!cancels && device_ == BoundDevice::Pad && pad && pad->down) {
    bind(bindings_.buttons, pad->button);
  } else if (cancels || input.retreats()) {
    patience_ = 0;
    context_->mixer.play(sound::Effect::MenuBack);
  }
}

template <typename Bound>
void BindingsPage::bind(platform::BindingTable<Bound>& table, Bound pressed) {
  patience_ = 0;
  const std::optional<Action> owner = table.actionOf(pressed);
  const std::string cap = gfx::keyCap(labelOf(pressed));
  if (!table.bind(wanted_.action, pressed, wanted_.index)) {
    context_->mixer.play(sound::Effect::MenuRefuse);
    tell(owner ? tr("{key} is all that {action} has. Choose a filled place, and the two swap.",
                    {{"key", cap}, {"action", wordsOfAction(*owner)}})
               : tr("That one is kept for the game itself."));
    return;
  }
  context_->mixer.play(sound::Effect::MenuConfirm);
  context_->profile.setBindings(bindings_);
  if (!owner || owner == wanted_.action) return;
  std::string caps;
  for (const std::string& label : labelsOf(*owner)) caps += (caps.empty() ? "" : " ") + gfx::keyCap(label);
  tell(tr("{key} was taken from {action}, which now has {keys}",
          {{"key", cap}, {"action", wordsOfAction(*owner)}, {"keys", caps}}));
}

void BindingsPage::unbind() {
  const std::optional<BindingSlot> slot = removable();
  context_->mixer.play(slot ? sound::Effect::MenuBack : sound::Effect::MenuRefuse);
  if (!slot) return;
  if (device_ == BoundDevice::Keyboard) bindings_.keys.unbind(slot->action, slot->index);
  if (device_ == BoundDevice::Pad) bindings_.buttons.unbind(slot->action, slot->index);
  context_->profile.setBindings(bindings_);
  news_.clear();
}

void BindingsPage::reset() {
  if (device_ == BoundDevice::Keyboard) bindings_.keys = {};
  if (device_ == BoundDevice::Pad) bindings_.buttons = {};
  context_->profile.setBindings(bindings_);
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
  ui::Widgets line{
      {.kind = ui::Kind::Row,
       .name = name,
       .label = wordsOfAction(action),
       .box = {.width = labelWidth},
       .chosen = current,
       .pointerOnly = true,
       .press = [this, action] { listenFor({action, 0}); },
       .paint =
           [current, width = column.width()](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState) {
             if (current) ui::drawGlow(canvas, {box.x, box.y, width, box.height});
           }}};
  const std::vector<std::string> labels = labelsOf(action);
  for (int index = 0; index <= std::ssize(labels) && index < kSlotsInRow; ++index) {
    line.push_back(widgetOf({action, index}, index < std::ssize(labels) ? labels[index] : "", slotWidth));
  }
  column.flow(std::move(line));
  if (!current || listening() || !removable()) return;
  const gfx::Rect slot = layout.find(layout.focus)->box;
  const int width = layout.target(0);
  layout.add({.kind = ui::Kind::Custom,
              .name = "remove",
              .label = "×",
              .box = {slot.right() - 1 - width, slot.y, width, slot.height},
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
    const gfx::Rect plaque{box.x + 1, box.y, box.width - 2, box.height - 1};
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
  const auto cap = [&](platform::PadButton button, platform::Scancode key) {
    return gfx::keyCap(context_->controls.padInUse() ? labelOf(button) : labelOf(key));
  };
  if (listening())
    return tr("{key} cancel", {{"key", cap(platform::PadButton::Start, platform::Scancode::Escape)}});
  if (!removable()) return "";
  return context_->tr("{confirm} change     {key} remove     {back} back",
                      {{"key", cap(platform::PadButton::West, platform::Scancode::Delete)}});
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
    for (const platform::Scancode key : bindings_.keys.of(action)) labels.push_back(labelOf(key));
  } else {
    for (const platform::PadButton button : bindings_.buttons.of(action)) labels.push_back(labelOf(button));
  }
  return labels;
}

std::string BindingsPage::labelOf(platform::Scancode key) const { return context_->machine.labelOf(key); }

std::string BindingsPage::labelOf(platform::PadButton button) const {
  return platform::labelOf(button, context_->controls.padInUse().value_or(platform::PadMake::Xbox));
}

}  // namespace echoes::game
