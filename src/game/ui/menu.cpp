#include "game/ui/menu.hpp"

#include <algorithm>
#include <cmath>

#include "game/ui/panel.hpp"

namespace echoes::game {
namespace {

using platform::MenuAction;
using sound::Effect;

gfx::Pixel pixelOfPointer(platform::PointerPosition at) { return {at.x, at.y}; }

bool isPlainButton(const MenuItem& item) {
  const auto* button = std::get_if<Button>(&item.control);
  return button != nullptr && button->value.empty();
}

/// Works a control, which must be a copy: its callback may destroy the menu.
struct ControlOperator {
  Context& context;
  int direction;

  void operator()(const Heading& /*heading*/) const {}
  void operator()(const Button& button) const {
    if (direction != 0) return;
    context.mixer.play(Effect::MenuConfirm);
    if (button.press) button.press();
  }
  void operator()(const Toggle& toggle) const {
    context.mixer.play(Effect::MenuConfirm);
    toggle.set(!toggle.on);
  }
  void operator()(const Slider& slider) const {
    const int value = std::clamp(slider.value + direction * slider.step, slider.least, slider.most);
    if (value == slider.value) return;
    context.mixer.play(Effect::MenuMove);
    slider.set(value);
  }
  void operator()(const Choice& choice) const {
    context.mixer.play(Effect::MenuMove);
    choice.set(
        gfx::floorMod(choice.index + (direction < 0 ? -1 : 1), static_cast<int>(choice.options.size())));
  }
};

}  // namespace

Menu::Menu(Context& context, std::function<MenuItems()> items, std::function<void()> back)
    : context_(&context), makeItems_(std::move(items)), back_(std::move(back)) {}

const MenuItems& Menu::items() {
  items_ = makeItems_();
  chosen_ = std::clamp(chosen_, 0, std::max(0, count() - 1));
  while (chosen_ + 1 < count() && isHeading(chosen_)) ++chosen_;
  return items_;
}

void Menu::choose(int index) {
  chosen_ = index;
  glow_ = gfx::toFloat(index);
}

void Menu::handle(const Input& input) {
  if (input.retreats() && back_) {
    context_->mixer.play(Effect::MenuBack);
    const std::function<void()> back = back_;
    back();
    return;
  }
  if (items().empty()) return;
  if (input.menu) {
    act(*input.menu);
  } else if (const auto* moved = input.as<platform::PointerMoveEvent>()) {
    point(pixelOfPointer(moved->at));
  } else if (const auto* button = input.as<platform::PointerButtonEvent>()) {
    dragging_ = false;
    if (input.clicks()) click(pixelOfPointer(button->at));
  } else if (const auto* wheel = input.as<platform::WheelEvent>(); wheel && wheel->up != 0) {
    move(wheel->up > 0 ? -1 : 1, false);
  }
}

void Menu::act(MenuAction action) {
  dragging_ = false;
  switch (action) {
    case MenuAction::Up: move(-1, true); break;
    case MenuAction::Down: move(1, true); break;
    case MenuAction::Left: operate(-1); break;
    case MenuAction::Right: operate(1); break;
    case MenuAction::Confirm: operate(0); break;
    case MenuAction::Back: break;
  }
}

void Menu::point(gfx::Pixel at) {
  if (dragging_) {
    slideTo(at.x);
  } else if (const std::optional<int> index = choosableAt(at); index && index != chosen_) {
    chosen_ = *index;
    context_->mixer.play(Effect::MenuMove);
  }
}

void Menu::click(gfx::Pixel at) {
  const std::optional<int> index = choosableAt(at);
  if (!index) return;
  chosen_ = *index;
  const MenuItem& item = items_[chosen_];
  if (item.enabled && std::holds_alternative<Slider>(item.control)) {
    dragging_ = sliderTrackOf(rowOf(chosen_)).grownBy(6).contains(at);
    if (dragging_) slideTo(at.x);
    return;
  }
  const auto* choice = std::get_if<Choice>(&item.control);
  operate(choice && previousArrowOf(*choice, rowOf(chosen_)).grownBy(4).contains(at) ? -1 : 0);
}

void Menu::move(int direction, bool wraps) {
  for (int distance = 1; distance < count(); ++distance) {
    const int index = chosen_ + direction * distance;
    if (!wraps && (index < 0 || index >= count())) return;
    if (isHeading(gfx::floorMod(index, count()))) continue;
    chosen_ = gfx::floorMod(index, count());
    context_->mixer.play(Effect::MenuMove);
    return;
  }
}

void Menu::operate(int direction) {
  const MenuItem item = items_[chosen_];
  if (item.enabled) {
    std::visit(ControlOperator{*context_, direction}, item.control);
  } else if (direction == 0) {
    context_->mixer.play(Effect::MenuRefuse);
  }
}

void Menu::slideTo(int x) {
  const auto* found = std::get_if<Slider>(&items_[chosen_].control);
  if (!found) return;
  const Slider slider = *found;
  const gfx::Rect track = sliderTrackOf(rowOf(chosen_));
  const float wanted = gfx::toFloat((x - track.x) * (slider.most - slider.least)) / gfx::toFloat(track.width);
  const int notches =
      gfx::roundToInt((wanted - gfx::toFloat(slider.value - slider.least)) / gfx::toFloat(slider.step));
  ControlOperator{*context_, notches}(slider);
}

void Menu::step() {
  ++time_;
  glow_ += (gfx::toFloat(chosen_) - glow_) * .5F;
}

void Menu::draw(gfx::Canvas& canvas, float alpha) {
  if (items().empty()) return;
  // A heading stays in view with its first row.
  const int above = chosen_ > 0 && isHeading(chosen_ - 1) && rowsInView() > 1 ? chosen_ - 1 : chosen_;
  firstInView_ = std::clamp(firstInView_, chosen_ - rowsInView() + 1, above);
  firstInView_ = std::clamp(firstInView_, 0, std::max(0, count() - rowsInView()));

  if (std::abs(glow_ - gfx::toFloat(chosen_)) > 2) glow_ = gfx::toFloat(chosen_);
  const int lag = gfx::roundToInt((glow_ - gfx::toFloat(chosen_)) * kMenuRowHeight);
  drawGlow(canvas, rowOf(chosen_).movedBy({0, lag}).clippedTo(area_), alpha);
  const bool centred = std::ranges::all_of(items_, isPlainButton);
  for (int index = firstInView_; index < std::min(count(), firstInView_ + rowsInView()); ++index) {
    drawMenuRow(canvas, context_->art, items_[index], rowOf(index),
                {centred, index == chosen_, time_, alpha});
  }
  if (count() > rowsInView()) drawScrollBar(canvas, alpha);
}

void Menu::drawScrollBar(gfx::Canvas& canvas, float alpha) const {
  const int height = rowsInView() * kMenuRowHeight;
  canvas.fill({area_.right(), area_.y, 2, height}, gfx::faded(gfx::palette::kIron[1], alpha));
  canvas.fill(
      {area_.right(), area_.y + height * firstInView_ / count(), 2, height * rowsInView() / count() + 1},
      gfx::faded(gfx::palette::kBronze[3], alpha));
}

int Menu::rowsInView() const { return std::max(1, area_.height / kMenuRowHeight); }

gfx::Rect Menu::rowOf(int index) const {
  return {area_.x, area_.y + (index - firstInView_) * kMenuRowHeight, area_.width, kMenuRowHeight};
}

std::optional<int> Menu::choosableAt(gfx::Pixel at) const {
  if (!area_.contains(at)) return std::nullopt;
  const int index = firstInView_ + (at.y - area_.y) / kMenuRowHeight;
  if (index >= std::min(count(), firstInView_ + rowsInView()) || isHeading(index)) return std::nullopt;
  return index;
}

bool Menu::isHeading(int index) const { return std::holds_alternative<Heading>(items_[index].control); }

}  // namespace echoes::game
