#include "editor/shortcut_list.hpp"

#include <algorithm>

#include "editor/command_table.hpp"
#include "gfx/text/layout.hpp"

namespace echoes::editor {
namespace {

constexpr int kColumnWidth = 184;
constexpr int kGutter = 18;
constexpr int kMostColumns = 3;

void addShortcuts(ui::Column& body, std::optional<platform::PadMake> pad) {
  using enum EditorCommand;
  const int count = std::clamp(body.width() / kColumnWidth, 1, kMostColumns);
  const int pitch = (body.width() + kGutter) / count;
  std::vector<ui::Column> columns;
  columns.reserve(count);
  for (int index = 0; index < count; ++index) {
    columns.emplace_back(body.layout(),
                         gfx::Rect{ui::kPanelPadding + index * pitch, body.top(), pitch - kGutter, 0}, 3);
  }
  ui::Column* column = nullptr;
  const auto line = [&](Message does, const std::string& keys) {
    const gfx::Rect box{.width = std::min(gfx::textWidth(keys), column->width() * 2 / 3)};
    column->sideBySide({{.label = tr(does)}, {.label = keys, .box = box, .colour = ui::kQuietColour}});
  };
  const auto group = [&](Message heading, EditorCommand first, EditorCommand last) {
    column = &*std::ranges::min_element(columns, {}, &ui::Column::top);
    column->heading(tr(heading));
    for (const CommandInfo& info : allCommands()) {
      if (info.command >= first && info.command <= last) line(info.name, keysOf(info.command, pad));
    }
  };
  const auto cap = [](Message key) { return gfx::keyCap(tr(key)); };
  const std::string arrows = cap(msg("Arrows"));
  group(msg("Tools"), Brush, NextTile);
  line(msg("Tiles"), tr("{digits} or with {shift}", {{"digits", gfx::keyCap("1") + "…" + gfx::keyCap("0")},
                                                     {"shift", cap(msg("Shift"))}}));
  line(msg("Erase"), pad ? gfx::keyCap(labelOf(platform::PadButton::West, *pad)) : tr("right button"));
  group(msg("Editing"), Undo, FlipOver);
  line(msg("Nudge, or pan"), arrows);
  line(msg("Grow a side"), cap(msg("Ctrl")) + arrows);
  line(msg("Shrink it"), cap(msg("Ctrl")) + cap(msg("Shift")) + arrows);
  line(msg("Draw with a cursor"), base::fillBlanks("{confirm}", {}, body.layout().host->prompts));
  group(msg("View"), Grid, Fit);
  line(msg("Pan"), tr("{space} and drag", {{"space", cap(msg("Space"))}}));
  group(msg("Level"), Leave, Help);
  group(msg("Trying"), Play, Audit);
  body.gap(std::ranges::max(columns, {}, &ui::Column::top).top() - body.top() + 4);
}

}  // namespace

ui::Dialog shortcutList(std::optional<platform::PadMake> pad) {
  return {.title = tr("Keys"),
          .width = kMostColumns * (kColumnWidth + kGutter),
          .rows = {ui::row("close", tr("Close"), {})},
          .insert = [pad](ui::Column& body) { addShortcuts(body, pad); }};
}

}  // namespace echoes::editor
