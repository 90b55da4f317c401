#include "editor/help_dialog.hpp"

#include <algorithm>
#include <memory>

#include "editor/command_table.hpp"
#include "gfx/text/layout.hpp"

namespace echoes::editor {
namespace {

using platform::PadButton;

constexpr int kColumnWidth = 184;
constexpr int kGutter = 18;
constexpr int kMostColumns = 3;

std::vector<ui::Column> columnsIn(ui::Column& body, int width) {
  const int count = std::clamp(body.width() / width, 1, kMostColumns);
  const int pitch = (body.width() + kGutter) / count;
  std::vector<ui::Column> columns;
  columns.reserve(count);
  for (int index = 0; index < count; ++index) {
    columns.emplace_back(body.layout(),
                         gfx::Rect{ui::kPanelPadding + index * pitch, body.top(), pitch - kGutter, 0}, 3);
  }
  return columns;
}

void moveBelow(ui::Column& body, const std::vector<ui::Column>& columns) {
  body.gap(std::ranges::max(columns, {}, &ui::Column::top).top() - body.top() + 4);
}

void addShortcuts(ui::Column& body, std::optional<platform::PadMake> pad) {
  using enum EditorCommand;
  std::vector<ui::Column> columns = columnsIn(body, kColumnWidth);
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
  line(msg("Erase"), pad ? gfx::keyCap(labelOf(PadButton::West, *pad)) : tr("right button"));
  group(msg("Editing"), Undo, FlipOver);
  line(msg("Nudge, or pan"), arrows);
  line(msg("Grow a side"), cap(msg("Ctrl")) + arrows);
  line(msg("Shrink it"), cap(msg("Ctrl")) + cap(msg("Shift")) + arrows);
  line(msg("Draw with a cursor"), base::fillBlanks("{confirm}", {}, body.layout().host->prompts));
  group(msg("View"), Grid, Fit);
  line(msg("Pan"), tr("{space} and drag", {{"space", cap(msg("Space"))}}));
  group(msg("Level"), Leave, Help);
  group(msg("Trying"), Play, Audit);
  moveBelow(body, columns);
}

void addGestures(ui::Column& body, const CommandIcons& icons) {
  constexpr int kLegendWidth = 130;
  body.text(tr("One finger works the tool. Two fingers move the view, and pinch to zoom."));
  body.text(tr("Drag the handle on any side of the map to resize it."));
  body.text(tr("To erase a block or a whole shape, take the empty tile with Rectangle or Fill."));
  body.gap(8);
  std::vector<ui::Column> columns = columnsIn(body, kLegendWidth);
  for (std::size_t index = 0; const auto& [command, icon] : icons) {
    columns[index++ * columns.size() / icons.size()].sideBySide(
        {{.kind = ui::Kind::Custom, .box = {.width = icon.width() + 4}, .picture = &icon},
         {.label = tr(infoOf(command).name), .colour = ui::kQuietColour}});
  }
  moveBelow(body, columns);
}

/// Each tile's picture, name, key and rule.
void addTileLegend(ui::Column& body, const TilePictures& pictures) {
  body.heading(tr("Tiles"));
  std::vector<ui::Column> columns = columnsIn(body, kColumnWidth);
  for (std::size_t index = 0; const world::TileInfo& info : kPaletteTiles) {
    const gfx::Texture& picture = pictures[static_cast<std::size_t>(info.tile)];
    ui::Column& column = columns[index++ * columns.size() / kPaletteTiles.size()];
    column.sideBySide({{.kind = ui::Kind::Custom, .box = {.width = picture.width() + 2}, .picture = &picture},
                       {.label = tipOf(info, body.layout().metrics)}});
  }
  moveBelow(body, columns);
}

}  // namespace

ui::Dialog shortcutList(const TilePictures& tiles, std::optional<platform::PadMake> pad) {
  return {.title = tr("Keys"),
          .width = kMostColumns * (kColumnWidth + kGutter),
          .rows = {ui::row("close", tr("Close"), {})},
          .insert = [&tiles, pad](ui::Column& body) {
            addShortcuts(body, pad);
            addTileLegend(body, tiles);
          }};
}

ui::Dialog gestureList(const TilePictures& tiles) {
  constexpr int kWidth = 460;
  return {.title = tr("Help"),
          .width = kWidth,
          .rows = {ui::row("close", tr("Close"), {})},
          .insert = [&tiles, icons = std::make_shared<CommandIcons>(paintCommandIcons())](ui::Column& body) {
            addGestures(body, *icons);
            addTileLegend(body, tiles);
          }};
}

}  // namespace echoes::editor
