#include "editor/scene/chrome.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "editor/scene/actions.hpp"
#include "editor/scene/pages.hpp"
#include "game/campaign_order.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/text/layout.hpp"
#include "gfx/view/map_view.hpp"

namespace echoes::editor {
namespace {

using gfx::Rect;

constexpr int kToolbarHeight = 26;
constexpr int kStatusHeight = 15;
constexpr int kSwatch = 22;
constexpr int kPaletteMargin = 4;
constexpr int kPanelMargin = 7;
constexpr int kDigitKeys = 10;
/// Empty is not in the palette: it is the eraser.
constexpr int kPaletteTiles = static_cast<int>(world::kTileRegistry.size()) - 1;

int swatchesAcross(int width) { return std::max(1, (width - 2 * kPaletteMargin) / kSwatch); }

std::string keysOfSwatch(int index) {
  if (index >= 2 * kDigitKeys) return "";
  return (index >= kDigitKeys ? gfx::keyCap("Shift") : "") +
         gfx::keyCap(std::to_string((index + 1) % kDigitKeys));
}

}  // namespace

Layout::Layout(platform::Size canvas) {
  const int side = std::clamp(canvas.width / 4, 180, 260);
  const int width = canvas.width - side;
  const int rows = (kPaletteTiles - 1) / swatchesAcross(width) + 1;
  const int height = rows * kSwatch + 2 * kPaletteMargin;
  toolbar = {0, 0, canvas.width, kToolbarHeight};
  status = {0, canvas.height - kStatusHeight, canvas.width, kStatusHeight};
  palette = {0, status.y - height, width, height};
  pane = {0, kToolbarHeight, width, palette.y - kToolbarHeight};
  panel = {width, kToolbarHeight, side, status.y - kToolbarHeight};
}

std::optional<world::Tile> tileOfKey(const platform::KeyEvent& press) {
  int index = static_cast<int>(press.key) - static_cast<int>(platform::Scancode::Digit1);
  if (index < 0 || index >= kDigitKeys) return std::nullopt;
  if (press.modifiers.has(platform::Modifier::Shift)) index += kDigitKeys;
  return index < kPaletteTiles ? std::optional(world::kTileRegistry[index + 1].tile) : std::nullopt;
}

Chrome::Chrome(Desk& desk) : desk_(&desk) {
  for (const CommandInfo& info : allCommands()) {
    if (!info.icon.empty()) icons_.emplace(info.command, gfx::spriteFromText(info.icon, gfx::palette::kIron));
  }
}

void Chrome::layOut(const Layout& layout) {
  fixed_.clear();
  page_.clear();
  layOutToolbar(layout.toolbar);
  layOutPalette(layout.palette);
  layOutPanel(layout.panel);
}

void Chrome::layOutToolbar(Rect bar) {
  using enum Command;
  const std::vector<std::vector<Command>> groups{{Leave, Open, Save, Share},
                                                 {Undo, Redo},
                                                 {Brush, Eraser, Rectangle, Fill, Pick, Select, Hand},
                                                 {Cut, Copy, Paste, FlipAcross, FlipOver},
                                                 {Grid, Reach, Shrines, Links, Route},
                                                 {ZoomOut, ZoomIn, Fit}};
  const int pitch = std::clamp(bar.width / 35, 18, 24);
  const auto add = [&](Command command, int x, int width) {
    Widget& button = fixed_.emplace_back(buttonFor(*desk_, command));
    button.area = {x, bar.y + 2, width, bar.height - 5};
    if (!icons_.contains(command)) return;
    button.kind = Widget::Kind::Tool;
    button.picture = &icons_.at(command);
  };
  int x = bar.x + 3;
  for (const std::vector<Command>& group : groups) {
    for (const Command command : group) add(command, std::exchange(x, x + pitch), pitch - 1);
    fixed_.push_back({Widget::Kind::Divider, {x + 2, bar.y + 6, 1, bar.height - 13}});
    x += 6;
  }
  constexpr int kPlayWidth = 62;
  x = bar.right() - 2 * pitch - kPlayWidth - 6;
  add(Play, x, kPlayWidth);
  fixed_.back().label = "▶ Play " + keysOf(Play);
  fixed_.back().colour = game::kChosenColour;
  add(PlayFromPointer, x + kPlayWidth + 2, pitch - 1);
  add(Help, bar.right() - pitch - 2, pitch - 1);
}

void Chrome::layOutPalette(Rect bar) {
  const gfx::Art& art = desk_->context.art;
  const std::pair look{static_cast<int>(themeOf(*desk_)), art.revision()};
  if (std::exchange(tilesFor_, look) != look) {
    desk_->swatches.clear();
    desk_->swatches.emplace_back(gfx::Image(gfx::kTile, gfx::kTile));
    for (int index = 1; index <= kPaletteTiles; ++index) {
      desk_->swatches.emplace_back(
          gfx::pictureOfTile(art, world::kTileRegistry[index].tile, themeOf(*desk_)));
    }
  }
  const int across = std::min(kPaletteTiles, swatchesAcross(bar.width));
  const int pitch = std::min(kSwatch + 6, (bar.width - 2 * kPaletteMargin) / across);
  const gfx::Pixel first{bar.x + (bar.width - across * pitch) / 2, bar.y + kPaletteMargin};
  for (int index = 0; index < kPaletteTiles; ++index) {
    const world::TileInfo& info = world::kTileRegistry[index + 1];
    fixed_.push_back({
        .kind = Widget::Kind::Button,
        .area = {first.x + index % across * pitch, first.y + index / across * kSwatch, pitch - 2, kSwatch},
        .picture = &desk_->swatches[index + 1],
        .colour = gfx::palette::kWhite,
        .chosen = desk_->bench.tile() == info.tile,
        .tip = fmt::format("{} ({})  {}\n{}", tr(info.name), info.glyph, keysOfSwatch(index), tr(info.rule)),
        .press = [desk = desk_, tile = info.tile] { desk->bench.take(tile); },
    });
  }
}

void Chrome::layOutPanel(Rect panel) {
  const Rect inside = panel.grownBy(-kPanelMargin);
  Column head(fixed_, inside);
  layOutVerdict(*desk_, head);
  // The tabs stay still while the verdict changes its length.
  head.gap(std::max(0, inside.y + 4 * gfx::lineHeight() + 8 - head.top()));
  layOutTabs(*desk_, head);

  window_ = {panel.x, head.top(), panel.width, panel.bottom() - head.top()};
  Column page(page_, {inside.x, window_.y + 2, inside.width, 0});
  switch (desk_->page) {
    case Page::Solver: layOutSolverPage(*desk_, page); break;
    case Page::Details: layOutDetailsPage(*desk_, page); break;
    case Page::Audit: layOutAuditPage(*desk_, page); break;
  }
  pageHeight_ = page.top() + kPanelMargin - window_.y;
  int& scroll = desk_->scroll;
  if (const Widget* field = typedField()) {
    scroll =
        std::max(std::min(scroll, field->area.y - window_.y), field->area.bottom() + 2 - window_.bottom());
  }
  scroll = std::clamp(scroll, 0, std::max(0, pageHeight_ - window_.height));
  for (Widget& widget : page_) widget.area.y -= scroll;
}

const Widget* Chrome::widgetAt(gfx::Pixel at) const {
  const Widgets& widgets = window_.contains(at) ? page_ : fixed_;
  const auto found =
      std::ranges::find_if(widgets, [&](const Widget& widget) { return widget.area.contains(at); });
  return found == widgets.end() ? nullptr : &*found;
}

const Widget* Chrome::typedField() const {
  const auto found = std::ranges::find_if(
      page_, [](const Widget& widget) { return widget.kind == Widget::Kind::Field && widget.chosen; });
  return found == page_.end() ? nullptr : &*found;
}

void Chrome::draw(gfx::Canvas& canvas, const Layout& layout, const Widget* pointedAt) const {
  const gfx::Art& art = desk_->context.art;
  for (const Rect bar : {layout.toolbar, layout.palette, layout.panel}) canvas.fill(bar, kChromeColour);
  const gfx::Colour rim = gfx::palette::kBronze[1];
  canvas.fill({0, layout.toolbar.bottom() - 1, layout.toolbar.width, 1}, rim);
  canvas.fill({0, layout.palette.y, layout.palette.width, 1}, rim);
  canvas.fill({layout.panel.x, layout.panel.y, 1, layout.panel.height}, rim);
  drawStatus(canvas, layout.status);

  for (const Widget& widget : fixed_) drawWidget(canvas, art, widget, &widget == pointedAt);
  canvas.clipped(window_, [&] {
    for (const Widget& widget : page_) {
      if (!widget.area.clippedTo(window_).empty()) drawWidget(canvas, art, widget, &widget == pointedAt);
    }
    if (const Widget* field = typedField()) desk_->typing->field.drawMarks(canvas, field->area, desk_->time);
  });
  if (pageHeight_ <= window_.height) return;
  canvas.fill({window_.right() - 4, window_.y + desk_->scroll * window_.height / pageHeight_, 2,
               std::max(4, window_.height * window_.height / pageHeight_)},
              gfx::palette::kBronze[2]);
}

void Chrome::drawStatus(gfx::Canvas& canvas, Rect line) const {
  const Desk& desk = *desk_;
  const world::TileGrid& grid = desk.bench.grid();
  std::string facts = fmt::format("{} × {}   {}%   {}", grid.columns(), grid.rows(),
                                  gfx::roundToInt(desk.camera.tile() * 100 / gfx::kTile),
                                  gfx::ellipsised(storage::utf8Of(desk.file.path().filename()), 120));
  if (desk.file.unsaved()) facts += " (unsaved)";
  if (desk.pointedAt && grid.contains(*desk.pointedAt)) {
    facts = fmt::format("{} at {},{}   {}", tr(infoOf(grid.at(*desk.pointedAt)).name), desk.pointedAt->column,
                        desk.pointedAt->row, facts);
  }
  const CommandInfo& tool = infoOf(static_cast<Command>(desk.bench.tool()));
  std::string advice = fmt::format("{}: {}", tool.name, tool.about);
  if (desk.placingPlayer) advice = "Click where you want to play from.";
  if (desk.typing) advice = "Enter keeps the text, Tab moves on, and Esc leaves it as it was.";

  canvas.fill(line, kWellColour);
  // A dialog writes its keys here.
  if (desk.dialog) return;
  const gfx::Font& font = desk.context.art.font();
  font.draw(canvas, gfx::ellipsised(advice, line.width - gfx::textWidth(facts) - 24),
            {line.x + 6, line.y + 4}, {.colour = game::kQuietColour, .outlined = false});
  font.draw(canvas, facts, {line.right() - 6, line.y + 4},
            {.colour = game::kQuietColour, .align = gfx::Align::Right, .outlined = false});
}

}  // namespace echoes::editor
