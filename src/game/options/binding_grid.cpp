#include "game/options/binding_grid.hpp"

#include "game/text.hpp"
#include "game/ui/menu_item.hpp"
#include "game/ui/panel.hpp"
#include "game/ui/pointing.hpp"

namespace echoes::game {
namespace {

constexpr int kResetRow = static_cast<int>(platform::kAllActions.size());
constexpr int kSlotsInRow = static_cast<int>(platform::kMostBindings);
constexpr int kBindingSlotWidth = 66;
constexpr int kUnbindCrossWidth = 9;
constexpr int kListeningSteps = 5 * world::kStepsPerSecond;

platform::BindingTable<platform::Scancode>& tableFor(platform::Bindings& all, platform::Scancode /*key*/) {
  return all.keys;
}
platform::BindingTable<platform::PadButton>& tableFor(platform::Bindings& all,
                                                      platform::PadButton /*button*/) {
  return all.buttons;
}

std::string_view wordsOfAction(platform::Action action) { return text::kActionLabels.at(indexOf(action)); }

}  // namespace

BindingGrid::BindingGrid(Context& context, Device device, gfx::Rect area)
    : context_(&context), device_(device), area_(area), bindings_(context.profile.bindings()) {}

bool BindingGrid::handle(const Input& input) {
  using platform::MenuAction;
  if (listening()) {
    listen(input);
  } else if (input.retreats() || (input.menu == MenuAction::Left && (slot_ == 0 || onReset()))) {
    return false;
  } else if (input.menu == MenuAction::Confirm) {
    choose();
  } else if (input.menu == MenuAction::Up || input.menu == MenuAction::Down) {
    moveTo(gfx::floorMod(row_ + (input.menu == MenuAction::Up ? -1 : 1), kResetRow + 1), slot_);
  } else if (input.menu) {
    moveTo(row_, slot_ + (input.menu == MenuAction::Left ? -1 : 1));
  } else if (input.presses(platform::Scancode::Delete) || input.presses(platform::Scancode::Backspace) ||
             pressesButton(input, platform::PadButton::West)) {
    unbind();
  } else if (const std::optional<gfx::Pixel> at = pointerOf(input)) {
    point(*at, input.clicks());
  }
  return true;
}

void BindingGrid::listen(const Input& input) {
  const auto* key = input.as<platform::KeyEvent>();
  const auto* pad = input.as<platform::PadEvent>();
  const bool cancels = input.presses(platform::Scancode::Escape) || input.clicks() || input.interrupts() ||
                       pressesButton(input, platform::PadButton::Start);
  if (!cancels && device_ == Device::Keyboard && key && input.presses(key->key)) {
    bind(key->key);
  } else if (!cancels && device_ == Device::Pad && pad && pad->down) {
    bind(pad->button);
  } else if (cancels || input.retreats()) {
    patience_ = 0;
    context_->mixer.play(sound::Effect::MenuBack);
  }
}

template <typename Bound>
void BindingGrid::bind(Bound pressed) {
  patience_ = 0;
  platform::BindingTable<Bound>& table = tableFor(bindings_, pressed);
  const std::optional<platform::Action> owner = table.actionOf(pressed);
  const std::string cap = gfx::keyCap(labelOf(pressed));
  if (!table.bind(action(), pressed, slot_)) {
    context_->mixer.play(sound::Effect::MenuRefuse);
    news_ = owner ? context_->say(text::kOnlyBinding, {cap, wordsOfAction(*owner)})
                  : context_->say(text::kCannotBind);
    return;
  }
  context_->mixer.play(sound::Effect::MenuConfirm);
  context_->profile.setBindings(bindings_);
  if (!owner || owner == action()) return;
  std::string caps;
  for (const std::string& label : labelsOf(*owner)) caps += " " + gfx::keyCap(label);
  news_ = context_->say(text::kBindingMoved, {cap, wordsOfAction(*owner), caps});
}

void BindingGrid::point(gfx::Pixel at, bool clicks) {
  if (!area_.contains(at)) return;
  const int row = std::min((at.y - area_.y) / kMenuRowHeight, kResetRow);
  moveTo(row, (at.x - areaOf(row, 0).x) / kBindingSlotWidth);
  if (!clicks) return;
  const gfx::Rect slot = areaOf(row_, slot_);
  if (canUnbind() && slot.contains(at) && at.x >= slot.right() - kUnbindCrossWidth) {
    unbind();
  } else {
    choose();
  }
}

void BindingGrid::moveTo(int row, int slot) {
  const int within = std::clamp(slot, 0, slotsIn(row) - 1);
  if (row == row_ && within == slot_) return;
  row_ = row;
  slot_ = within;
  news_.clear();
  context_->mixer.play(sound::Effect::MenuMove);
}

void BindingGrid::choose() {
  context_->mixer.play(sound::Effect::MenuConfirm);
  news_.clear();
  if (!onReset()) {
    patience_ = kListeningSteps;
    return;
  }
  if (device_ == Device::Keyboard) bindings_.keys = {};
  if (device_ == Device::Pad) bindings_.buttons = {};
  context_->profile.setBindings(bindings_);
  news_ = context_->say(text::kBindingsReset);
}

void BindingGrid::unbind() {
  context_->mixer.play(canUnbind() ? sound::Effect::MenuBack : sound::Effect::MenuRefuse);
  if (!canUnbind()) return;
  if (device_ == Device::Keyboard) bindings_.keys.unbind(action(), slot_);
  if (device_ == Device::Pad) bindings_.buttons.unbind(action(), slot_);
  context_->profile.setBindings(bindings_);
  news_.clear();
}

void BindingGrid::step() {
  ++time_;
  patience_ = std::max(0, patience_ - 1);
}

void BindingGrid::draw(gfx::Canvas& canvas, bool focused) const {
  for (int row = 0; row <= kResetRow; ++row) {
    const bool chosen = focused && row == row_;
    if (chosen) drawGlow(canvas, areaOf(row));
    const std::string_view label = row == kResetRow ? text::kResetBindings : text::kActionLabels.at(row);
    drawMenuRow(canvas, context_->art, {context_->say(label)}, areaOf(row),
                {.chosen = chosen, .time = time_});
    for (int slot = 0; row < kResetRow && slot < slotsIn(row); ++slot) {
      drawSlot(canvas, row, slot, chosen && slot == slot_);
    }
  }
}

void BindingGrid::drawSlot(gfx::Canvas& canvas, int row, int slot, bool chosen) const {
  const gfx::Font& font = context_->art.font();
  const gfx::Rect area = areaOf(row, slot);
  const std::vector<std::string> labels = labelsOf(platform::kAllActions.at(row));
  const bool bound = slot < std::ssize(labels);
  if (bound || chosen) drawPlaque(canvas, area, chosen ? kChosenColour : gfx::palette::kIron[1]);
  const gfx::Pixel middle{area.x + area.width / 2, area.y + 3};
  if (chosen && listening()) {
    canvas.fill({area.x + 1, area.y + 1, (area.width - 2) * patience_ / kListeningSteps, area.height - 2},
                gfx::palette::kAmber[1]);
    font.draw(canvas, "…", middle, {.align = gfx::Align::Centre});
    return;
  }
  const gfx::Colour resting = bound ? kTextColour : kDisabledColour;
  font.draw(canvas, bound ? gfx::ellipsised(labels[slot], area.width - 4) : "+", middle,
            {.colour = chosen ? kChosenColour : resting, .align = gfx::Align::Centre});
  if (chosen && canUnbind()) {
    font.draw(canvas, "×", {area.right() - 2, middle.y},
              {.colour = kWarningColour, .align = gfx::Align::Right});
  }
}

std::string BindingGrid::about() const {
  if (listening()) {
    return context_->say(device_ == Device::Pad ? text::kPressButtonFor : text::kPressKeyFor,
                         {wordsOfAction(action())});
  }
  if (!news_.empty()) return news_;
  return context_->say(onReset() ? text::kAboutResetBindings : text::kAboutBindings);
}

std::string BindingGrid::prompts() const {
  const bool pad = context_->controls.padInUse().has_value();
  const auto cap = [&](platform::PadButton button, platform::Scancode key) {
    return gfx::keyCap(pad ? labelOf(button) : labelOf(key));
  };
  if (listening()) {
    return context_->say(text::kCancelPrompt, {cap(platform::PadButton::Start, platform::Scancode::Escape)});
  }
  if (!canUnbind()) return context_->say(text::kChooseOrBack);
  return context_->say(text::kBindingPrompts, {cap(platform::PadButton::West, platform::Scancode::Delete)});
}

bool BindingGrid::onReset() const { return row_ == kResetRow; }

bool BindingGrid::canUnbind() const {
  return !onReset() && std::ssize(labelsOf(action())) > std::max(slot_, 1);
}

std::vector<std::string> BindingGrid::labelsOf(platform::Action action) const {
  std::vector<std::string> labels;
  if (device_ == Device::Keyboard) {
    for (const platform::Scancode key : bindings_.keys.of(action)) labels.push_back(labelOf(key));
  } else {
    for (const platform::PadButton button : bindings_.buttons.of(action)) labels.push_back(labelOf(button));
  }
  return labels;
}

std::string BindingGrid::labelOf(platform::Scancode key) const { return context_->machine.labelOf(key); }

std::string BindingGrid::labelOf(platform::PadButton button) const {
  return std::string(
      platform::labelOf(button, context_->controls.padInUse().value_or(platform::PadMake::Xbox)));
}

int BindingGrid::slotsIn(int row) const {
  if (row == kResetRow) return 1;
  return std::min(static_cast<int>(labelsOf(platform::kAllActions.at(row)).size()) + 1, kSlotsInRow);
}

gfx::Rect BindingGrid::areaOf(int row) const {
  return {area_.x, area_.y + row * kMenuRowHeight, area_.width, kMenuRowHeight};
}

gfx::Rect BindingGrid::areaOf(int row, int slot) const {
  return {area_.right() - (kSlotsInRow - slot) * kBindingSlotWidth, areaOf(row).y, kBindingSlotWidth - 2,
          kMenuRowHeight - 1};
}

}  // namespace echoes::game
