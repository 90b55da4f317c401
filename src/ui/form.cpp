#include "ui/form.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace echoes::ui {
namespace {

using gfx::Pixel;
using gfx::Rect;
using platform::MenuAction;

constexpr int kScrollNotch = 36;

Pixel middleOf(Rect box) { return {box.x + box.width / 2, box.y + box.height / 2}; }

/// The room between two stretches of a line. It is negative if they overlap.
int gapBetween(int from, int to, int otherFrom, int otherTo) {
  return std::max(otherFrom - to, from - otherTo);
}

/// How far it is from one widget to another, for the focus. The least cost wins.
using FocusCost = std::tuple<bool, int, int>;

/// Up and down go to the nearest line or, with `wrapping`, to the furthest behind. They keep to one scroll
/// area in a menu, and among tools to what is straight above or below. Nothing if `to` is not that way.
std::optional<FocusCost> costOfMove(const Widget& from, const Widget& to, Pixel direction, bool wrapping,
                                    FormStyle style) {
  const Pixel way = middleOf(to.box) - middleOf(from.box);
  const int ahead = way.x * direction.x + way.y * direction.y;
  const int across = gapBetween(from.box.x, from.box.right(), to.box.x, to.box.right());
  const int down = gapBetween(from.box.y, from.box.bottom(), to.box.y, to.box.bottom());
  const bool apart = to.area != from.area;
  if (wrapping ? ahead >= 0 || apart : ahead <= 0) return std::nullopt;
  if (direction.y == 0) {
    if (down >= 0 && across >= 0 && !apart) return std::nullopt;
    return FocusCost{apart, std::max(down, -1), across};
  }
  if (down < 0) return std::nullopt;
  return FocusCost{style == FormStyle::Menu ? apart : across >= 0, wrapping ? -down : down,
                   std::max(across, -1)};
}

const Widget* neighbourOf(const Layout& layout, const Widget& from, Pixel direction, bool wrapping,
                          Pixel cameFrom, FormStyle style) {
  const Widget* best = nullptr;
  std::pair<FocusCost, int> least;
  for (const Widget& other : layout.widgets) {
    const std::optional<FocusCost> cost = costOfMove(from, other, direction, wrapping, style);
    if (!cost || !other.takesFocus()) continue;
    const std::pair withTie(*cost, std::abs(middleOf(other.box).x - cameFrom.x));
    if (!best || withTie < least) std::tie(best, least) = std::pair(&other, withTie);
  }
  return best;
}

const Widget* firstToFocus(const Layout& layout) {
  const auto first = std::ranges::find_if(layout.widgets, &Widget::takesFocus);
  return first == layout.widgets.end() ? nullptr : &*first;
}

void drawScrollBar(gfx::Canvas& canvas, const ScrollArea& area, float alpha) {
  const Rect bar{area.window.right(), area.window.y, 2, area.window.height};
  const int whole = bar.height + area.range.y;
  canvas.fill(bar, gfx::faded(gfx::palette::kIron[1], alpha));
  canvas.fill(
      {bar.x, bar.y + bar.height * area.offset.y / whole, bar.width, bar.height * bar.height / whole + 1},
      gfx::faded(gfx::palette::kBronze[3], alpha));
}

}  // namespace

Form::Form(const Host& host, LayOut layOut, FormStyle style)
    : host_(&host), layOut_(std::move(layOut)), style_(style) {}

Form::Form(const Host& host, Dialog dialog)
    : Form(host, [dialog = std::move(dialog)](Layout& layout) { layOutDialog(layout, dialog); }) {}

Layout Form::layout() const {
  Layout layout{
      {0, 0, host_->screen.width, host_->screen.height}, host_->metrics, host_, focus_, time_, offsets_};
  layOut_(layout);
  layout.moveBy(host_->screen.corner());
  layout.screen = host_->screen;
  const Widget* focused = layout.find(focus_);
  if (!focused && style_ == FormStyle::Menu) focused = firstToFocus(layout);
  layout.focus = focused ? focused->name : "";
  for (Widget& widget : layout.widgets) {
    if (widget.kind != Kind::Tip || !focused) continue;
    widget.label = focused->tip;
    widget.lines = fittedLabel(widget);
  }
  return layout;
}

void Form::focus(std::string name) {
  if (focus_ != name) glowLag_ = 0;
  focus_ = name;
  reveal(std::move(name));
}

void Form::step() {
  ++time_;
  rested_ = focus_.empty() ? 0 : rested_ + 1;
  glowLag_ /= 2;
  if (glide_) glide();
  if (toReveal_.empty()) return;
  const Layout now = layout();
  for (const std::string& name : std::exchange(toReveal_, {})) {
    if (const Widget* widget = now.find(name.empty() ? now.focus : name)) scrollTo(now, *widget);
  }
}

bool Form::handle(const Input& input) {
  if (input.interrupts()) press_.reset();
  if (!input.menu && !input.pointer() && input.as<platform::WheelEvent>() == nullptr) return false;
  const Response response = route(layout(), input);
  if (response.cue != Cue::None) host_->play(response.cue);
  if (response.act) response.act();
  return response.used;
}

Form::Response Form::route(const Layout& layout, const Input& input) {
  if (input.retreats()) return layout.back ? Response{true, Cue::Back, layout.back} : Response{};
  if (input.menu) return navigate(layout, *input.menu);
  if (const auto* wheel = input.as<platform::WheelEvent>()) return turnWheel(layout, *wheel);
  const Pixel at = input.pointer().value();
  if (const auto* move = input.as<platform::PointerMoveEvent>())
    return pointerMove(layout, at, move->pointer);
  const auto* click = input.as<platform::PointerButtonEvent>();
  if (click->button != platform::MouseButton::Left) return {};
  if (click->cancelled) return {std::exchange(press_, std::nullopt).has_value()};
  return click->down ? pointerDown(layout, at, click->pointer) : pointerUp(layout, at, click->pointer);
}

Form::Response Form::navigate(const Layout& layout, MenuAction action) {
  press_.reset();
  const Widget* focused = layout.find(layout.focus);
  if (action == MenuAction::Confirm) return focused ? operate(*focused, 0) : Response{};
  const int sign = action == MenuAction::Up || action == MenuAction::Left ? -1 : 1;
  if (action == MenuAction::Up || action == MenuAction::Down) return moveFocus(layout, {0, sign}, true);
  if (focused && focused->control.index() != 0) return operate(*focused, sign);
  return moveFocus(layout, {sign, 0}, false);
}

Form::Response Form::moveFocus(const Layout& layout, Pixel direction, bool wraps) {
  const Widget* from = layout.find(layout.focus);
  const Widget* to =
      from ? neighbourOf(layout, *from, direction, false, cameFrom_, style_) : firstToFocus(layout);
  if (from && wraps && (!to || to->area != from->area)) {
    // Text past the last widget is scrolled through first, so that keys can read all of it.
    if (from->area >= 0 && scrollBy(layout.areas[from->area], {0, direction.y * kScrollNotch})) return {true};
    if (!to || style_ == FormStyle::Menu) to = neighbourOf(layout, *from, direction, true, cameFrom_, style_);
  }
  if (!to) return {};
  setFocus(layout, to);
  scrollTo(layout, *to);
  return {true, Cue::Move};
}

Form::Response Form::turnWheel(const Layout& layout, const platform::WheelEvent& wheel) {
  if (const ScrollArea* area = layout.areaAt({wheel.at.x, wheel.at.y})) {
    if (scrollBy(*area, {wheel.right * kScrollNotch, -wheel.up * kScrollNotch}) || area->range.y > 0)
      return {true};
  }
  if (style_ != FormStyle::Menu || wheel.up == 0) return {};
  return moveFocus(layout, {0, wheel.up > 0 ? -1 : 1}, false);
}

Form::Response Form::operate(const Widget& widget, int direction) const {
  const bool inMenu = style_ == FormStyle::Menu;
  if (!widget.enabled) return {true, inMenu && direction == 0 ? Cue::Refuse : Cue::None};
  if (const auto* toggle = std::get_if<Toggle>(&widget.control)) {
    return {true, Cue::Confirm, [set = toggle->set, on = !toggle->on] { set(on); }};
  }
  if (const auto* slider = std::get_if<Slider>(&widget.control)) {
    const int value = std::clamp(slider->value + direction * kSliderStep, slider->least, 100);
    if (value == slider->value) return {true};
    return {true, Cue::Move, [set = slider->set, value] { set(value); }};
  }
  if (const auto* choice = std::get_if<Choice>(&widget.control)) {
    const int index =
        gfx::floorMod(choice->index + (direction < 0 ? -1 : 1), static_cast<int>(choice->options.size()));
    return {true, Cue::Move, [set = choice->set, index] { set(index); }};
  }
  if (!widget.press) return {true};
  return {true, inMenu || widget.cue != Cue::Confirm ? widget.cue : Cue::Move, widget.press};
}

void Form::setFocus(const Layout& layout, const Widget* widget) {
  if (widget == nullptr || widget->name != focus_) rested_ = std::max(rested_, 0);
  if (widget && widget->pointerOnly) return;
  const Widget* before = layout.find(layout.focus);
  focus_ = widget ? widget->name : "";
  if (!before || !widget || before == widget) return;
  cameFrom_ = middleOf(before->box);
  const int lag = before->box.y - widget->box.y;
  const bool slides = before->box.x == widget->box.x && before->box.width == widget->box.width &&
                      std::abs(lag) <= 2 * widget->box.height;
  glowLag_ = slides ? lag : 0;
}

void Form::scrollTo(const Layout& layout, const Widget& widget) {
  if (widget.area < 0) return;
  const ScrollArea& area = layout.areas[widget.area];
  const Rect box = widget.box;
  const Rect window = area.window;
  scrollBy(area, {std::min(box.x - window.x, std::max(0, box.right() - window.right())),
                  std::min(box.y - window.y, std::max(0, box.bottom() - window.bottom()))});
}

bool Form::scrollBy(const ScrollArea& area, Pixel distance) {
  const Pixel wanted = area.offset + distance;
  Pixel& offset = offsets_[area.name];
  offset = {std::clamp(wanted.x, 0, area.range.x), std::clamp(wanted.y, 0, area.range.y)};
  return offset != area.offset;
}

void Form::draw(gfx::Canvas& canvas) const {
  const Layout now = layout();
  if (now.alpha <= 0) return;
  const Widget* focused = now.find(now.focus);
  for (const Widget& widget : now.widgets) {
    const auto drawIt = [&] {
      if (&widget == focused && widget.kind == Kind::Row) {
        drawGlow(canvas, now.metrics.finger ? widget.box.grownBy(-1) : widget.box.movedBy({0, glowLag_}),
                 now.alpha);
      }
      drawWidget(canvas, host_->font, widget,
                 {&widget == focused, style_ == FormStyle::Menu, time_, now.alpha});
    };
    const Rect seen = now.visiblePartOf(widget);
    if (seen == widget.box) {
      drawIt();
    } else if (!seen.empty()) {
      canvas.clipped(now.areas[widget.area].window, drawIt);
    }
  }
  for (const ScrollArea& area : now.areas) {
    if (area.range.y > 0) drawScrollBar(canvas, area, now.alpha);
  }
  if (style_ == FormStyle::Tools && focused && !focused->tip.empty() && rested_ >= kStepsBeforeTip) {
    drawTip(canvas, host_->font, focused->tip, focused->box);
  }
}

}  // namespace echoes::ui
