#include "editor/scene/map_pane.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/level/map.hpp"
#include "editor/scene/actions.hpp"
#include "editor/scene/overlays.hpp"
#include "editor/scene/pages.hpp"
#include "game/campaign_order.hpp"
#include "gfx/text/layout.hpp"

namespace echoes::editor {

using gfx::Rect;

MapPane::MapPane(const Desk& desk)
    : desk_(&desk), level_(desk.bench.grid()), view_(desk.context.art, level_.grid(), themeOf(desk)) {}

void MapPane::catchUp() {
  view_.setTheme(themeOf(*desk_));
  if (!desk_->bench.busy()) problemsOfGesture_.clear();
  const world::TileGrid& grid = desk_->bench.grid();
  if (grid == level_.grid()) return;
  level_ = world::Level(grid);
  view_.setGrid(grid);
  if (desk_->bench.busy()) problemsOfGesture_ = content::checkMap(grid);
}

const content::Problems& MapPane::problems() const {
  return level_.grid() == desk_->document.level().grid ? desk_->document.problems() : problemsOfGesture_;
}

void MapPane::draw(gfx::Canvas& canvas) {
  catchUp();
  const MapCamera& camera = desk_->camera;
  const Area shown = camera.inView();
  const Rect region{shown.corner.column * gfx::kTile, shown.corner.row * gfx::kTile,
                    shown.columns * gfx::kTile, shown.rows * gfx::kTile};
  canvas.fill(camera.pane(), kWellColour);
  canvas.outline(camera.place(Area::of(level_.grid())).grownBy(1), gfx::palette::kIron[2]);
  view_.draw(canvas, region, camera.place(shown), desk_->time);
  if (desk_->overlays.has(Overlay::Grid)) drawGrid(canvas);
  drawOverlays(canvas, *desk_, level_);
  drawFindings(canvas, *desk_);
  drawProblems(canvas);
  drawTool(canvas);
}

std::string MapPane::tip() const {
  if (!desk_->pointedAt) return "";
  const auto found = std::ranges::find(problems(), desk_->pointedAt, &content::Problem::cell);
  return found == problems().end() ? "" : sentenceOf(found->message);
}

/// The line at each screenful is brighter.
void MapPane::drawGrid(gfx::Canvas& canvas) const {
  const MapCamera& camera = desk_->camera;
  const Area shown = camera.inView();
  const Rect area = camera.place(shown);
  const auto rule = [&](Rect line, bool screenful) {
    if (screenful || camera.tile() >= 6)
      canvas.fill(line, gfx::faded(gfx::palette::kIron[4], screenful ? .25F : .07F));
  };
  for (int column = shown.corner.column + 1; column <= shown.last().column; ++column) {
    rule({camera.place(world::Cell{column, 0}).x, area.y, 1, area.height},
         column % kScreenOfTiles.columns == 0);
  }
  for (int row = shown.corner.row + 1; row <= shown.last().row; ++row) {
    rule({area.x, camera.place(world::Cell{0, row}).y, area.width, 1}, row % kScreenOfTiles.rows == 0);
  }
}

void MapPane::drawProblems(gfx::Canvas& canvas) const {
  constexpr int kMostMarks = 300;
  const Area shown = desk_->camera.inView();
  gfx::Pixel banner{desk_->camera.middle().x, desk_->camera.pane().y + 18};
  int marks = 0;
  for (const content::Problem& problem : problems()) {
    if (problem.cell && shown.contains(*problem.cell) && ++marks <= kMostMarks) {
      drawMark(canvas, *desk_, *problem.cell, game::kWarningColour, "!");
    }
    if (problem.cell || !problem.message.starts_with("the map")) continue;
    const std::string words = "▲ " + sentenceOf(problem.message);
    const int width = gfx::textWidth(words) + 12;
    game::drawPlaque(canvas, {banner.x - width / 2, banner.y, width, 17}, game::kWarningColour);
    desk_->context.art.font().draw(canvas, words, banner + gfx::Pixel{0, 5},
                                   {.colour = game::kWarningColour, .align = gfx::Align::Centre});
    banner.y += 20;
  }
}

void MapPane::drawTool(gfx::Canvas& canvas) const {
  const MapTools& bench = desk_->bench;
  if (const std::optional<Area> area = bench.outline() ? bench.outline() : bench.selection()) {
    drawMarquee(canvas, *desk_, *area);
  }
  if (!desk_->pointedAt || !bench.grid().contains(*desk_->pointedAt)) return;
  if (desk_->placingPlayer) {
    drawMark(canvas, *desk_, *desk_->pointedAt, game::kChosenColour, "play from here");
  } else if (bench.tool() != Tool::Hand) {
    const Rect box = desk_->camera.place(*desk_->pointedAt);
    const bool paints =
        bench.tool() == Tool::Brush || bench.tool() == Tool::Rectangle || bench.tool() == Tool::Fill;
    if (paints && !bench.busy()) {
      const gfx::Texture& ghost = desk_->swatches[static_cast<std::size_t>(bench.tile())];
      canvas.drawScaled(ghost, ghost.bounds(), box, {.alpha = .7F});
    }
    canvas.outline(box.grownBy(1), game::kChosenColour);
  }
}

void drawMarquee(gfx::Canvas& canvas, const Desk& desk, Area area) {
  constexpr int kDash = 4;
  const Rect box = desk.camera.place(area).grownBy(1).clippedTo(desk.camera.pane().grownBy(2));
  const gfx::Colour colour = gfx::palette::kCyan[3];
  canvas.fill(box, gfx::faded(colour, .08F));
  canvas.outline(box, gfx::palette::kInk);
  canvas.clipped(box, [&] {
    for (int along = desk.time / 6 % (2 * kDash) - kDash; along < std::max(box.width, box.height);
         along += 2 * kDash) {
      for (const int y : {box.y, box.bottom() - 1}) canvas.fill({box.x + along, y, kDash, 1}, colour);
      for (const int x : {box.x, box.right() - 1}) canvas.fill({x, box.y + along, 1, kDash}, colour);
    }
  });
  const gfx::Pixel label{std::max(box.x, desk.camera.pane().x + 3),
                         std::max(box.y - 10, desk.camera.pane().y + 3)};
  desk.context.art.font().draw(canvas, fmt::format("{} × {}", area.columns, area.rows), label,
                               {.colour = colour});
}

}  // namespace echoes::editor
