#include "ui/layout.hpp"

#include <algorithm>
#include <utility>

#include "gfx/paint/fade_timing.hpp"

namespace echoes::ui {

using gfx::Pixel;
using gfx::Rect;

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

int Layout::footer(std::string prompts) {
  Widget line{
      .name = "footer", .label = std::move(prompts), .colour = kQuietColour, .align = gfx::Align::Centre};
  const int height = naturalHeight(line, screen.width - 8);
  line.box = {4, screen.height - 6 - height, screen.width - 8, height};
  return add(std::move(line)).box.y;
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

void layOutDialog(Layout& layout, Dialog dialog) {
  constexpr int kFadeSteps = 7;
  constexpr int kGap = 6;
  const Rect screen = layout.screen;
  layout.alpha = gfx::fadeIn(layout.time, 0, kFadeSteps);
  const std::string prompts =
      tr(dialog.back ? msg("{confirm} choose     {back} back") : msg("{confirm} choose"), {},
         layout.host->prompts);
  layout.back = std::move(dialog.back);

  int width = dialog.width;
  for (const Widget& each : dialog.rows) width = std::max(width, naturalWidth(each) + 2 * kPanelPadding);
  width = std::min(width, screen.width - 8);
  const int inner = width - 2 * kPanelPadding;
  int tipHeight = 0;
  for (const Widget& each : dialog.rows) {
    if (!each.tip.empty()) tipHeight = std::max(tipHeight, textHeight(each.tip, inner));
  }
  const int head = dialog.title.empty() ? kPanelPadding : kPanelTitleHeight + 2;
  const int foot = (tipHeight > 0 ? tipHeight + kGap + 2 : 0) + kPanelPadding - 2;
  const int margin = textHeight(prompts, screen.width - 8) + kPanelPadding;

  // Its height is not known until it is filled, so it is laid out in the corner and then moved.
  layout.add(
      {.paint = [](gfx::Canvas& canvas, Rect, WidgetState state) { drawDimming(canvas, state.alpha); }});
  layout.panel({0, 0, width, 0}, std::move(dialog.title));
  const Rect window{kPanelPadding - 2, head, inner + 4, screen.height - 2 * margin - head - foot};
  const ScrollArea body = layout.scroll("dialog", window, [&] {
    Column words(layout, {kPanelPadding, head, inner, 0}, 0);
    if (!dialog.message.empty()) {
      words.add({.name = "message", .label = std::move(dialog.message), .align = gfx::Align::Centre});
      words.gap(kGap + 2);
    }
    if (dialog.insert) dialog.insert(words);
    Column rows(layout, {window.x, words.top(), window.width, 0}, 0);
    for (Widget& each : dialog.rows) rows.add(std::move(each));
  });
  layout.add({.kind = Kind::Tip,
              .name = "tip",
              .box = {kPanelPadding, body.window.bottom() + kGap, inner, tipHeight},
              .colour = kQuietColour,
              .align = gfx::Align::Centre});
  const int height = body.window.bottom() + foot;
  layout.widgets[1].box.height = height;
  const int rise = gfx::roundToInt(5 * (1 - layout.alpha));
  const Pixel corner{(screen.width - width) / 2, (screen.height - height) / 2 - 2 + rise};
  for (Widget& widget : layout.widgets) widget.box = widget.box.movedBy(corner);
  for (ScrollArea& area : layout.areas) area.window = area.window.movedBy(corner);
  layout.footer(prompts);
}

Widget row(std::string name, std::string label, std::function<void()> press, std::string tip) {
  return {.kind = Kind::Row,
          .name = std::move(name),
          .label = std::move(label),
          .align = gfx::Align::Centre,
          .tip = std::move(tip),
          .press = std::move(press)};
}

}  // namespace echoes::ui
