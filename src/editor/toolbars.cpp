#include "editor/toolbars.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "gfx/paint/sprite_text.hpp"

namespace echoes::editor {
namespace {

void paintDivider(gfx::Canvas& canvas, gfx::Rect box, ui::WidgetState /*state*/) {
  canvas.fill({box.x + box.width / 2, box.y + 4, 1, box.height - 8}, gfx::palette::kIron[1]);
}

}  // namespace

Toolbars::Toolbars(ButtonFor buttonFor, MapTools& tools, const MapRenderer& renderer)
    : buttonFor_(std::move(buttonFor)), tools_(tools), renderer_(renderer) {
  for (const CommandInfo& info : allCommands()) {
    if (!info.icon.empty()) icons_.emplace(info.command, gfx::spriteFromText(info.icon, gfx::palette::kIron));
  }
}

int Toolbars::layOutCommands(ui::Layout& layout) const {
  using enum EditorCommand;
  const std::vector<std::vector<EditorCommand>> groups{{Leave, Open, Save, Share},
                                                       {Undo, Redo},
                                                       {Brush, Eraser, Rectangle, Fill, Pick, Select, Hand},
                                                       {Cut, Copy, Paste, FlipAcross, FlipOver},
                                                       {Grid, Jumps, CastReach, Links, Route},
                                                       {ZoomOut, ZoomIn, Fit}};
  const gfx::Rect size{0, 0, layout.target(std::clamp(layout.screen.width / 35, 18, 24) - 1), 21};
  const auto icon = [&](EditorCommand command) {
    ui::Widget button = buttonFor_(command);
    button.kind = ui::Kind::Tool;
    button.box = size;
    button.picture = &icons_.at(command);
    return button;
  };
  ui::Widgets buttons;
  for (const std::vector<EditorCommand>& group : groups) {
    std::ranges::transform(group, std::back_inserter(buttons), icon);
    buttons.push_back({.box = {.width = 5}, .paint = paintDivider});
  }
  ui::Widget play = buttonFor_(Play);
  play.label = "▶ " + play.label;
  play.colour = ui::kChosenColour;
  const int rightWidth = ui::naturalWidth(play) + 14 + 2 * size.width;
  const gfx::Rect right{layout.screen.width - rightWidth - 3, 2, rightWidth, 0};
  ui::Column left(layout, {3, 2, right.x - 6, 0}, 1);
  left.flow(std::move(buttons));
  ui::Column(layout, right, 2).sideBySide({play, icon(PlayFromPointer), icon(Help)});
  return left.top() + 2;
}

int Toolbars::layOutPalette(ui::Layout& layout, gfx::Rect area) const {
  constexpr int kMargin = 4;
  constexpr int kTiles = static_cast<int>(kPaletteTiles.size());
  const int side = layout.target(22);
  const int room = std::max(side, area.width - 2 * kMargin);
  const int rows = (kTiles - 1) / (room / side) + 1;
  const int across = (kTiles - 1) / rows + 1;
  const int pitch = std::min(side + 6, room / across);
  const gfx::Pixel first{area.x + (area.width - across * pitch) / 2, area.bottom() - kMargin - rows * side};
  for (int index = 0; index < kTiles; ++index) {
    const world::TileInfo& info = kPaletteTiles[index];
    layout.add({.kind = ui::Kind::Button,
                .name = "tile." + std::string(info.name.english()),
                .box = {first.x + index % across * pitch, first.y + index / across * side,
                        layout.target(pitch - 2), side},
                .colour = gfx::palette::kWhite,
                .picture = &renderer_.pictureOf(info.tile),
                .chosen = tools_.tile() == info.tile,
                // Translators: a tile's name, and its character in a map's text.
                .tip = fmt::format("{}  {}\n{}",
                                   tr("{tile} ({glyph})", {{"tile", tr(info.name)}, {"glyph", info.glyph}}),
                                   keysOf(info.tile), tr(info.rule)),
                .press = [this, tile = info.tile] { tools_.take(tile); }});
  }
  return rows * side + 2 * kMargin;
}

}  // namespace echoes::editor
