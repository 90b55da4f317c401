#include "game/options/options_frame.hpp"

#include <utility>

namespace echoes::game {
namespace {

/// Both return the part of the area that is left for the page.
gfx::Rect layOutSectionList(ui::Layout& layout, ui::Widgets rows, gfx::Rect area) {
  gfx::Rect list{area.x, area.y, 76, area.height};
  for (ui::Widget& row : rows) {
    row.paint = [open = std::exchange(row.chosen, false)](gfx::Canvas& canvas, gfx::Rect box,
                                                          ui::WidgetState state) {
      if (open && !state.focused) ui::drawGlow(canvas, box, .45F);
    };
    list.width = std::max(list.width, naturalWidth(row));
  }
  layout.scroll("sections", list, [&] {
    const int pitch = std::min(20, area.height / static_cast<int>(rows.size()));
    ui::Column column(layout, list, std::max(0, pitch - layout.metrics.rowHeight));
    for (ui::Widget& row : rows) column.add(std::move(row));
  });
  layout.add({.box = {list.right() + 3, area.y, 1, area.height - 2},
              .paint = [](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState /*state*/) {
                canvas.fill(box, gfx::faded(gfx::palette::kBronze[1], .6F));
              }});
  return area.movedBy({list.width + 8, 0}).clippedTo(area);
}

/// The way back is in the corner: beside the title if there is one, and else beside the tabs.
gfx::Rect layOutSectionTabs(ui::Layout& layout, ui::Widgets tabs, gfx::Rect area, gfx::Pixel corner) {
  ui::Widget back = ui::backButton(layout, tabs.back().name, tabs.back().press);
  back.box = back.box.movedBy(corner);
  back.tip = tabs.back().tip;
  tabs.pop_back();
  for (ui::Widget& tab : tabs) tab.kind = ui::Kind::Tab;
  const bool beside = corner.y == area.y;
  const int left = beside ? back.box.right() + 4 : area.x;
  const int top = beside ? area.y : std::max(area.y, back.box.bottom());
  ui::Column column(layout, {left, top, area.right() - left, 0}, 0);
  layout.scroll("sections", {corner.x, corner.y, area.right() - corner.x, area.bottom() - corner.y}, [&] {
    layout.add(std::move(back));
    const int columns = column.mostColumns(tabs);
    column.grid(std::move(tabs), columns);
  });
  return {area.x, column.top() + 3, area.width, area.bottom() - column.top() - 3};
}

gfx::Rect optionsPanelIn(const ui::Layout& layout, int foot) {
  const gfx::Rect screen = layout.screen;
  if (layout.metrics.finger) return screen.grownBy(-4);
  return {14, 12, screen.width - 28, std::min(foot - 8, screen.height - 24) - 12};
}

}  // namespace

gfx::Rect layOutOptionsFrame(ui::Layout& layout, OptionsFrame frame) {
  const bool finger = layout.metrics.finger;
  // A phone on its side has no height to spare for a title.
  const bool titled = !finger || layout.screen.height >= 10 * layout.metrics.rowHeight;
  const gfx::Rect panel = optionsPanelIn(layout, frame.foot);
  layout.add({.box = panel, .paint = [](gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState /*state*/) {
                canvas.fill(box, gfx::palette::kInk);
              }});
  layout.panel(panel, titled ? tr("Options") : "");
  if (titled && finger) {
    ui::Widget& title = layout.widgets.back();
    title.box.x += layout.metrics.buttonHeight;
    title.box.width -= 2 * layout.metrics.buttonHeight;
  }

  const int inner = panel.width - 2 * ui::kPanelPadding;
  const int tipHeight = frame.tipHeight(inner);
  const gfx::Rect tip{panel.x + ui::kPanelPadding, panel.bottom() - 9 - tipHeight, inner, tipHeight};
  layout.add({.kind = ui::Kind::Rule, .box = {tip.x, tip.y - 5, inner, 1}, .alpha = .5F});
  layout.add({.kind = ui::Kind::Tip,
              .name = "tip",
              .box = tip,
              .colour = frame.tipColour,
              .align = gfx::Align::Centre});

  const int top = panel.y + (titled ? ui::kPanelTitleHeight + 2 : 6);
  const gfx::Rect area{panel.x + 8, top, panel.width - 16, tip.y - 9 - top};
  return finger ? layOutSectionTabs(layout, std::move(frame.sections), area, {area.x, panel.y + 6})
                : layOutSectionList(layout, std::move(frame.sections), area);
}

}  // namespace echoes::game
