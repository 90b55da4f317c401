#include <algorithm>
#include <utility>

#include "gfx/paint/fade_timing.hpp"
#include "ui/layout.hpp"

namespace echoes::ui {
namespace {

/// A finger's rows are so high that a sideways screen must have them side by side.
void addRowsForFingers(Column& column, Widgets rows, int bottom) {
  const int count = static_cast<int>(rows.size());
  const int lines = std::max(1, (bottom - column.top()) / column.layout().metrics.rowHeight);
  const bool plain = std::ranges::all_of(
      rows, [](const Widget& row) { return row.kind == Kind::Row && row.control.index() == 0; });
  const int most = plain ? column.mostColumns(rows) : 1;
  for (Widget& row : rows) {
    if (row.kind == Kind::Row) row = framed(std::move(row));
  }
  column.grid(std::move(rows), std::clamp((count + lines - 1) / lines, 1, most));
}

}  // namespace

void layOutDialog(Layout& layout, Dialog dialog) {
  constexpr int kFadeSteps = 7;
  constexpr int kGap = 6;
  constexpr int kFingerWidth = 400;
  const gfx::Rect screen = layout.screen;
  layout.alpha = gfx::fadeIn(layout.time, 0, kFadeSteps);
  const std::string prompts =
      tr(dialog.back ? msg("{confirm} choose     {back} back") : msg("{confirm} choose"), {},
         layout.host->prompts);
  layout.back = std::move(dialog.back);

  const bool finger = layout.metrics.finger;
  int width = finger ? std::max(dialog.width, kFingerWidth) : dialog.width;
  for (const Widget& each : dialog.rows) width = std::max(width, naturalWidth(each) + 2 * kPanelPadding);
  width = std::min(width, screen.width - 8);
  const int inner = width - 2 * kPanelPadding;
  int tipHeight = 0;
  for (const Widget& each : dialog.rows) {
    if (!each.tip.empty()) tipHeight = std::max(tipHeight, textHeight(each.tip, inner));
  }
  const int head = dialog.title.empty() ? kPanelPadding : kPanelTitleHeight + 2;
  const int foot = (tipHeight > 0 ? tipHeight + kGap + 2 : 0) + kPanelPadding - 2;
  const int margin = finger ? 6 : textHeight(prompts, screen.width - 8) + kPanelPadding;

  // Its height is not known until it is filled, so it is laid out in the corner and then moved.
  layout.add(
      {.paint = [](gfx::Canvas& canvas, gfx::Rect, WidgetState state) { drawDimming(canvas, state.alpha); }});
  layout.panel({0, 0, width, 0}, std::move(dialog.title));
  const gfx::Rect window{kPanelPadding - 2, head, inner + 4, screen.height - 2 * margin - head - foot};
  const ScrollArea body = layout.scroll("dialog", window, [&] {
    Column words(layout, {kPanelPadding, head, inner, 0}, 0);
    if (!dialog.message.empty()) {
      words.add({.name = "message", .label = std::move(dialog.message), .align = gfx::Align::Centre});
      words.gap(kGap + 2);
    }
    if (dialog.insert) dialog.insert(words);
    Column rows(layout, {window.x, words.top(), window.width, 0}, 0);
    if (finger) {
      addRowsForFingers(rows, std::move(dialog.rows), window.bottom());
    } else {
      for (Widget& each : dialog.rows) rows.add(std::move(each));
    }
  });
  layout.add({.kind = Kind::Tip,
              .name = "tip",
              .box = {kPanelPadding, body.window.bottom() + kGap, inner, tipHeight},
              .colour = kQuietColour,
              .align = gfx::Align::Centre});
  const int height = body.window.bottom() + foot;
  layout.widgets[1].box.height = height;
  const int rise = gfx::roundToInt(5 * (1 - layout.alpha));
  layout.moveBy({(screen.width - width) / 2, (screen.height - height) / 2 - 2 + rise});
  layout.prompts(prompts);
}

}  // namespace echoes::ui
