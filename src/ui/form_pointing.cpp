// What a mouse and a finger do to a form.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <utility>

#include "gfx/paint/shapes.hpp"
#include "ui/form.hpp"

namespace echoes::ui {

using gfx::Pixel;
using gfx::Rect;
using platform::Pointer;

Form::Response Form::pointerDown(const Layout& layout, Pixel at, Pointer pointer) {
  // In pixels a step. A finger that lands on a list that runs faster only stops it.
  constexpr float kFastGlide = 3;
  const Widget* widget = layout.at(at);
  const ScrollArea* area = layout.areaAt(at);
  const std::optional<Glide> glide = std::exchange(glide_, std::nullopt);
  if (area && glide && gfx::lengthOf(glide->across, glide->down) > kFastGlide) widget = nullptr;
  press_.reset();
  if (!widget && !area) return {};
  press_ = Press{widget ? widget->name : "", area ? area->name : "", at};
  if (!widget) return {true};
  setFocus(layout, widget);
  // Its tip would cover what the press has done, so there is none until the focus moves.
  rested_ = std::numeric_limits<int>::min();
  if (!widget->enabled) return {true};
  press_->onSlider = std::holds_alternative<Slider>(widget->control) &&
                     controlBoxOf(*widget).grownBy(layout.metrics.rowHeight / 2).contains(at);
  if (!widget->drag && (!press_->onSlider || pointer == Pointer::Finger)) return {true};
  press_->gesture = Gesture::Dragging;
  return dragTo(*widget, at);
}

Form::Response Form::pointerMove(const Layout& layout, Pixel at, Pointer pointer) {
  if (press_ && press_->gesture == Gesture::Dragging) {
    const Widget* widget = layout.find(press_->widget);
    return widget ? dragTo(*widget, at) : Response{true};
  }
  if (pointer == Pointer::Finger) return fingerMove(layout, at);
  const Widget* widget = layout.at(at);
  const bool moves = widget != nullptr && widget->takesFocus() && widget->name != layout.focus;
  if (widget || style_ == FormStyle::Tools) setFocus(layout, widget);
  return {widget != nullptr, moves && style_ == FormStyle::Menu ? Cue::Move : Cue::None};
}

Form::Response Form::fingerMove(const Layout& layout, Pixel at) {
  if (!press_) return {};
  const Pixel moved = press_->last - at;
  const auto area = std::ranges::find(layout.areas, press_->area, &ScrollArea::name);
  if (press_->gesture == Gesture::Waiting) {
    // A finger that moves no further than this is tapping.
    const int slop = std::max(5, layout.metrics.leastTarget / 5);
    if (std::max(std::abs(moved.x), std::abs(moved.y)) <= slop) return {true};
    if (press_->onSlider && std::abs(moved.x) > std::abs(moved.y)) {
      press_->gesture = Gesture::Dragging;
      return pointerMove(layout, at, Pointer::Finger);
    }
  }
  if (area == layout.areas.end()) return {true};
  press_->gesture = Gesture::Scrolling;
  press_->last = at;
  scrollBy(*area, moved);
  if (!glide_) glide_ = Glide{area->name};
  glide_->dragged = glide_->dragged + moved;
  return {true};
}

Form::Response Form::pointerUp(const Layout& layout, Pixel at, Pointer pointer) {
  const std::optional<Press> press = std::exchange(press_, std::nullopt);
  if (!press) return {};
  // A finger that has lifted hovers over nothing.
  if (pointer == Pointer::Finger && style_ == FormStyle::Tools) focus_.clear();
  const Widget* widget = layout.at(at);
  if (press->gesture != Gesture::Waiting || !widget || widget->name != press->widget) return {true};
  // The first touch makes the rows grow, which may push this one out of view.
  if (pointer == Pointer::Finger) reveal(widget->name);
  if (press->onSlider) return dragTo(*widget, at);
  const Rect control = controlBoxOf(*widget);
  const bool onLeftArrow = std::holds_alternative<Choice>(widget->control) &&
                           std::abs(at.x - control.x - 4) <= layout.metrics.rowHeight * 2 / 3;
  return operate(*widget, onLeftArrow ? -1 : 0);
}

Form::Response Form::dragTo(const Widget& widget, Pixel at) const {
  if (const auto* slider = std::get_if<Slider>(&widget.control)) {
    const Rect track = controlBoxOf(widget);
    const float wanted = gfx::toFloat((at.x - track.x) * (100 - slider->least)) / gfx::toFloat(track.width);
    return operate(widget,
                   gfx::roundToInt((wanted - gfx::toFloat(slider->value - slider->least)) / kSliderStep));
  }
  if (!widget.drag) return {true};
  return {true, Cue::None, [drag = widget.drag, place = at - widget.box.corner()] { drag(place); }};
}

void Form::glide() {
  // The share of its speed that a list keeps from one step to the next.
  constexpr float kKept = .92F;
  Glide& glide = glide_.value();
  if (press_) {
    // Fingers are not reported in time with the steps, so their speed is smoothed.
    const Pixel dragged = std::exchange(glide.dragged, {});
    glide.across = std::midpoint(glide.across, gfx::toFloat(dragged.x));
    glide.down = std::midpoint(glide.down, gfx::toFloat(dragged.y));
    return;
  }
  glide.across *= kKept;
  glide.down *= kKept;
  const Layout now = layout();
  const auto area = std::ranges::find(now.areas, glide.area, &ScrollArea::name);
  const Pixel distance{gfx::roundToInt(glide.across), gfx::roundToInt(glide.down)};
  if (area == now.areas.end() || !scrollBy(*area, distance)) glide_.reset();
}

}  // namespace echoes::ui
