#include "ui/layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace echoes::ui {

using gfx::Pixel;
using gfx::Rect;

Metrics fingerMetrics(double pointsPerPixel) {
  constexpr double kFingerPoints = 44;
  const int size =
      std::max(kFingerMetrics.leastTarget, static_cast<int>(std::ceil(kFingerPoints / pointsPerPixel)));
  return {size, size, size, true};
}

Widget& Layout::add(Widget widget) {
  widget.lines = fittedLabel(widget);
  return widgets.emplace_back(std::move(widget));
}

void Layout::panel(Rect box, std::string title) {
  add({.box = box, .paint = [](gfx::Canvas& canvas, Rect area, WidgetState state) {
         drawPanel(canvas, area, state.alpha);
       }});
  if (title.empty()) return;
  add({.kind = Kind::Title,
       .name = "title",
       .label = std::move(title),
       .box = {box.x + kPanelPadding, box.y + 4, box.width - 2 * kPanelPadding, kPanelTitleHeight - 9}});
}

int Layout::footer(std::string words) {
  Widget line{
      .name = "footer", .label = std::move(words), .colour = kQuietColour, .align = gfx::Align::Centre};
  const int height = naturalHeight(line, screen.width - 8);
  line.box = {4, screen.height - 6 - height, screen.width - 8, height};
  return add(std::move(line)).box.y;
}

int Layout::prompts(std::string words, float opacity) {
  if (metrics.finger) return screen.height;
  const int top = footer(std::move(words));
  widgets.back().alpha = opacity;
  return top;
}

void Layout::moveBy(Pixel offset) {
  for (Widget& widget : widgets) widget.box = widget.box.movedBy(offset);
  for (ScrollArea& area : areas) area.window = area.window.movedBy(offset);
}

ScrollArea Layout::scroll(std::string name, Rect window, const std::function<void()>& fill) {
  const std::size_t first = widgets.size();
  fill();
  const std::span<Widget> inside = std::span(widgets).subspan(first);
  Pixel end = window.corner();
  for (const Widget& widget : inside) {
    end = {std::max(end.x, widget.box.right()), std::max(end.y, widget.box.bottom())};
  }
  window.height = std::min(window.height, end.y - window.y);
  const Pixel range{std::max(0, end.x - window.right()), end.y - window.bottom()};
  const Pixel wanted = offsets[name];
  const Pixel offset{std::clamp(wanted.x, 0, range.x), std::clamp(wanted.y, 0, range.y)};
  for (Widget& widget : inside) {
    widget.box = widget.box.movedBy(Pixel{} - offset);
    widget.area = static_cast<int>(areas.size());
  }
  areas.push_back({std::move(name), window, offset, range});
  return areas.back();
}

const Widget* Layout::find(std::string_view name) const {
  const auto found = std::ranges::find(widgets, name, &Widget::name);
  return name.empty() || found == widgets.end() ? nullptr : &*found;
}

const Widget* Layout::at(Pixel point) const {
  const Widget* topmost = nullptr;
  for (const Widget& widget : widgets) {
    if (widget.responds() && visiblePartOf(widget).contains(point)) topmost = &widget;
  }
  return topmost;
}

std::optional<platform::TypedField> Layout::typedField() const {
  for (const Widget& widget : widgets) {
    const Rect box = widget.box;
    if (widget.typing)
      return platform::TypedField{widget.name, widget.label, {box.x, box.y}, {box.width, box.height}};
  }
  return std::nullopt;
}

const ScrollArea* Layout::areaAt(Pixel point) const {
  const auto found = std::ranges::find_if(
      areas, [&](const ScrollArea& area) { return area.range != Pixel{} && area.window.contains(point); });
  return found == areas.end() ? nullptr : &*found;
}

Rect Layout::visiblePartOf(const Widget& widget) const {
  return widget.area < 0 ? widget.box : widget.box.clippedTo(areas[widget.area].window);
}

int Column::heightOf(const Widget& widget) const {
  const Kind kind = widget.kind;
  int least = widget.responds() ? layout_->target(widget.box.height) : widget.box.height;
  if (kind == Kind::Row) least = std::max(least, layout_->metrics.rowHeight);
  if (kind == Kind::Button || kind == Kind::Tool || kind == Kind::Tab) {
    least = std::max(least, layout_->metrics.buttonHeight);
  }
  return std::max(least, naturalHeight(widget, widget.box.width));
}

void Column::addLine(std::span<Widget> line) {
  int height = 0;
  for (const Widget& widget : line) height = std::max(height, heightOf(widget));
  int x = area_.x;
  for (Widget& widget : line) {
    widget.box = {x, top_, widget.box.width, height};
    x += widget.box.width + spacing_;
    layout_->add(std::move(widget));
  }
  top_ += height + spacing_;
}

Widget& Column::add(Widget widget) {
  widget.box.width = area_.width;
  addLine({&widget, 1});
  return layout_->widgets.back();
}

void Column::text(std::string words, gfx::Colour colour) {
  add({.label = std::move(words), .colour = colour});
}

void Column::heading(std::string words) {
  gap();
  add({.kind = Kind::Heading, .label = std::move(words), .colour = gfx::palette::kBronze[3]});
}

void Column::sideBySide(Widgets row) {
  int room = area_.width + spacing_;
  int sharing = 0;
  for (const Widget& widget : row) {
    room -= widget.box.width + spacing_;
    if (widget.box.width == 0) ++sharing;
  }
  for (Widget& widget : row) {
    if (widget.box.width != 0) continue;
    widget.box.width = room / std::max(1, sharing--);
    room -= widget.box.width;
  }
  addLine(row);
}

void Column::stepper(Widget value, const std::function<void(int)>& change) {
  const auto arrow = [&](std::string_view suffix, std::string label, int direction) {
    return Widget{.kind = Kind::Button,
                  .name = value.name + std::string(suffix),
                  .label = std::move(label),
                  .box = {.width = layout_->metrics.buttonHeight},
                  .tip = value.tip,
                  .press = [change, direction] { change(direction); }};
  };
  value.kind = Kind::Tool;
  sideBySide({arrow(".less", "◀", -1), value, arrow(".more", "▶", 1)});
}

void Column::flow(Widgets widgets) {
  auto first = widgets.begin();
  int used = 0;
  for (auto widget = first; widget != widgets.end(); ++widget) {
    int& width = widget->box.width;
    if (width == 0) width = naturalWidth(*widget) + 2 * spacing_;
    width = std::min(widget->responds() ? layout_->target(width) : width, area_.width);
    if (used + width > area_.width) {
      addLine({std::exchange(first, widget), widget});
      used = 0;
    }
    used += width + spacing_;
  }
  addLine({first, widgets.end()});
}

void Column::grid(Widgets widgets, int columns) {
  const int lines = (static_cast<int>(widgets.size()) + columns - 1) / columns;
  auto first = widgets.begin();
  for (int left = lines; left > 0; --left) {
    const auto last = first + (widgets.end() - first) / left;
    sideBySide({std::make_move_iterator(std::exchange(first, last)), std::make_move_iterator(last)});
  }
}

int Column::mostColumns(const Widgets& widgets) const {
  int widest = layout_->metrics.leastTarget;
  for (const Widget& widget : widgets) widest = std::max(widest, naturalWidth(widget));
  return std::max(1, (area_.width + spacing_) / (widest + spacing_));
}

Widget row(std::string name, std::string label, std::function<void()> press, std::string tip) {
  return {.kind = Kind::Row,
          .name = std::move(name),
          .label = std::move(label),
          .align = gfx::Align::Centre,
          .tip = std::move(tip),
          .press = std::move(press)};
}

Widget button(std::string name, std::string label, std::function<void()> press, std::string tip) {
  return {.kind = Kind::Button,
          .name = std::move(name),
          .label = std::move(label),
          .tip = std::move(tip),
          .press = std::move(press)};
}

Widget framed(Widget row) {
  if (row.paint) return row;
  row.paint = [enabled = row.enabled](gfx::Canvas& canvas, Rect box, WidgetState state) {
    const Rect frame = box.grownBy(-1);
    const gfx::Colour rim = state.focused ? gfx::palette::kAmber[2] : gfx::palette::kBronze[1];
    canvas.fill(frame.grownBy(-1), gfx::faded(gfx::palette::kBronze[2], (enabled ? .13F : 0) * state.alpha));
    drawRim(canvas, frame, enabled ? rim : gfx::palette::kIron[1], state.alpha);
  };
  return row;
}

Widget backButton(const Layout& layout, std::string name, std::function<void()> press) {
  const int side = layout.metrics.buttonHeight;
  const auto paint = [&font = layout.host->font](gfx::Canvas& canvas, Rect box, WidgetState state) {
    constexpr auto kSize = gfx::TextSize::Heading;
    drawPlaque(canvas, box, state.focused ? kChosenColour : gfx::palette::kBronze[2], state.alpha);
    font.draw(canvas, "←", {box.x + box.width / 2, box.y + (box.height - gfx::capitalHeight(kSize)) / 2},
              {.align = gfx::Align::Centre, .size = kSize, .alpha = state.alpha});
  };
  return {.name = std::move(name),
          .box = {0, 0, side, side},
          .cue = Cue::Back,
          .press = std::move(press),
          .paint = paint};
}

}  // namespace echoes::ui
