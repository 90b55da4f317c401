#include "editor/toolbars.hpp"

#include <algorithm>

#include "editor/decor_palette.hpp"

namespace echoes::editor {
namespace {

using gfx::Rect;

void paintDivider(gfx::Canvas& canvas, Rect box, ui::WidgetState /*state*/) {
  canvas.fill({box.x + box.width / 2, box.y + 4, 1, box.height - 8}, gfx::palette::kIron[1]);
}

}  // namespace

Toolbars::Toolbars(MapTools& tools, MapRenderer& renderer, ButtonFor buttonFor)
    : tools_(tools), renderer_(renderer), buttonFor_(std::move(buttonFor)) {}

int Toolbars::layOutCommands(ui::Layout& layout) const {
  using enum EditorCommand;
  const std::vector<std::vector<EditorCommand>> groups{
      {Leave, Open, Save, SaveAs, Share},
      {Undo, Redo},
      {Brush, Eraser, Line, Rectangle, Fill, Pick, Decorate, Select, Hand},
      {SelectAll, Delete, Cut, Copy, Paste, FlipAcross, FlipOver},
      {Grid, Jumps, Reach, Links, Route},
      {ZoomOut, ZoomIn, Fit}};
  // These have well-known keys, so only a finger needs a button for them.
  const auto isShown = [&](EditorCommand command) {
    return layout.metrics.finger ||
           (command != SaveAs && command != SelectAll && command != Delete && command != Cut);
  };
  const Rect size{0, 0, layout.target(std::clamp(layout.screen.width / 35, 18, 24) - 1), 21};
  const auto icon = [&](EditorCommand command) {
    ui::Widget button = buttonFor_(command);
    button.kind = ui::Kind::Tool;
    button.box = size;
    button.picture = &icons_.at(command);
    return button;
  };
  ui::Widgets buttons;
  for (const std::vector<EditorCommand>& group : groups) {
    for (const EditorCommand command : group) {
      if (isShown(command)) buttons.push_back(icon(command));
    }
    buttons.push_back({.box = {.width = 5}, .paint = paintDivider});
  }
  ui::Widget play = buttonFor_(Play);
  play.label = "▶ " + play.label;
  play.colour = ui::kChosenColour;
  const int rightWidth = ui::naturalWidth(play) + 14 + 2 * size.width;
  const Rect right{layout.screen.width - rightWidth - 3, 2, rightWidth, 0};
  ui::Column left(layout, {3, 2, right.x - 6, 0}, 1);
  left.flow(std::move(buttons));
  ui::Column(layout, right, 2).sideBySide({play, icon(PlayFromPointer), icon(Help)});
  return left.top() + 2;
}

ui::Widgets Toolbars::tileButtons(const ui::Metrics& metrics) const {
  // With no right button, the empty tile is how a rectangle or a fill erases.
  const auto tiles = metrics.finger ? std::span<const world::TileInfo>(world::kTileRegistry) : kPaletteTiles;
  ui::Widgets buttons;
  for (const world::TileInfo& info : tiles) {
    buttons.push_back({.name = "tile." + std::string(info.name.english()),
                       .picture = info.tile == world::Tile::Empty ? &icons_.at(EditorCommand::Eraser)
                                                                  : &renderer_.pictureOf(info.tile),
                       .chosen = tools_.tile() == info.tile,
                       .tip = tipOf(info, metrics),
                       .press = [this, tile = info.tile] { tools_.take(tile); }});
  }
  return buttons;
}

ui::Widgets Toolbars::decorButtons() const {
  ui::Widgets buttons;
  for (const base::DecorInfo& info : base::kDecorKinds) {
    buttons.push_back({.name = "decor." + std::string(info.name),
                       .picture = &renderer_.pictureOf(info.kind),
                       .chosen = tools_.decor().kind() == info.kind,
                       .tip = tipOf(info.kind),
                       .press = [this, kind = info.kind] { tools_.decor().take(kind); }});
  }
  return buttons;
}

int Toolbars::layOutPalette(ui::Layout& layout, Rect area) const {
  constexpr int kMargin = 4;
  ui::Widgets buttons = tileButtons(layout.metrics);
  const int side = layout.target(22);
  const int room = std::max(side, area.width - 2 * kMargin);
  // The tiles are the more, and the map must not move when decoration takes their place.
  const int rows = (static_cast<int>(buttons.size()) - 1) / (room / side) + 1;
  if (tools_.tool() == Tool::Decorate) buttons = decorButtons();
  const int across = (static_cast<int>(buttons.size()) - 1) / rows + 1;
  const int pitch = std::min(side + 6, room / across);
  const gfx::Pixel first{area.x + (area.width - across * pitch) / 2, area.bottom() - kMargin - rows * side};
  for (int index = 0; ui::Widget & button : buttons) {
    button.kind = ui::Kind::Button;
    button.box = {first.x + index % across * pitch, first.y + index / across * side, layout.target(pitch - 2),
                  side};
    button.colour = gfx::palette::kWhite;
    layout.add(std::move(button));
    ++index;
  }
  return rows * side + 2 * kMargin;
}

}  // namespace echoes::editor
