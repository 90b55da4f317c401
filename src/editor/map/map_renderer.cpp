#include "editor/map/map_renderer.hpp"

#include <algorithm>

#include "content/level/map.hpp"
#include "editor/sentence.hpp"
#include "gfx/text/layout.hpp"
#include "ui/widget.hpp"

namespace echoes::editor {
namespace {

void drawFindings(const OverlayPainter& paint, const analysis::Report& report,
                  const analysis::Finding* chosen) {
  if (chosen) {
    paint.finding(*chosen);
    for (const analysis::TimingWindow& window : chosen->windows) {
      paint.mark(window.at, colourOf(chosen->verdict), analysis::printWidth(window));
    }
    return;
  }
  for (const analysis::Finding& finding : report.findings) {
    if (finding.verdict != analysis::Verdict::Passed && finding.check != analysis::Check::Stories)
      paint.finding(finding);
  }
}

}  // namespace

MapRenderer::MapRenderer(const gfx::Art& art, const Document& document, const MapController& map,
                         const BackgroundAnalysis& analysis)
    : art_(art),
      document_(document),
      map_(map),
      analysis_(analysis),
      level_(map.tools().grid()),
      mapProblems_(content::checkMap(level_.grid())),
      view_(art, level_.grid(), base::kDefaultTheme) {}

void MapRenderer::update(base::Theme theme) {
  view_.setTheme(theme);
  if (const std::pair look{theme, art_.revision()}; std::exchange(picturesFor_, look) != look) {
    pictures_.clear();
    for (const world::TileInfo& info : world::kTileRegistry) {
      pictures_.emplace_back(gfx::pictureOfTile(art_, info.tile, theme));
    }
  }
  const world::TileGrid& grid = map_.tools().grid();
  if (grid == level_.grid()) return;
  level_ = world::Level(grid);
  view_.setGrid(grid);
  mapProblems_ = content::checkMap(grid);
}

/// The document knows of unknown glyphs too, but not of the gesture so far.
const content::Problems& MapRenderer::problems() const {
  return level_.grid() == document_.level().grid ? document_.problems() : mapProblems_;
}

void MapRenderer::draw(gfx::Canvas& canvas, int time, const analysis::Report* report,
                       const analysis::Finding* chosen) const {
  const MapCamera& camera = map_.camera();
  const OverlayPainter paint{canvas, art_.font(), camera, time};
  const Area shown = camera.inView();
  const gfx::Rect region{shown.corner.column * gfx::kTile, shown.corner.row * gfx::kTile,
                         shown.columns * gfx::kTile, shown.rows * gfx::kTile};
  canvas.fill(camera.pane(), ui::kWellColour);
  canvas.outline(camera.place(Area::of(level_.grid())).grownBy(1), gfx::palette::kIron[2]);
  view_.draw(canvas, region, camera.place(shown), time);
  if (shows(Overlay::Grid)) paint.grid();
  if (shows(Overlay::CastReach)) paint.castReach(level_);
  if (shows(Overlay::Links)) paint.links(level_);
  if (shows(Overlay::Route) && !report) drawRoute(paint);
  if (shows(Overlay::Jumps) && map_.pointedAt()) paint.jumps(level_, *map_.pointedAt());
  if (report) drawFindings(paint, *report, chosen);
  drawProblems(paint);
  drawTool(paint);
  drawHandles(paint);
}

void MapRenderer::drawTip(gfx::Canvas& canvas) const {
  if (!map_.resting()) return;
  const auto problem = std::ranges::find(problems(), map_.pointedAt(), &content::Problem::cell);
  if (const std::optional<Side> side = map_.sidePointedAt()) {
    const std::string keys = gfx::keyCap(tr("Ctrl")) + gfx::keyCap(tr("Arrows"));
    ui::drawTip(canvas, art_.font(), tr("Drag to resize the map") + "  " + keys, map_.handleOf(*side));
  } else if (map_.pointedAt() && problem != problems().end()) {
    ui::drawTip(canvas, art_.font(), sentenceOf(problem->message), map_.camera().place(*problem->cell));
  }
}

void MapRenderer::drawRoute(const OverlayPainter& paint) const {
  const std::optional<analysis::SolveStatus>& status = analysis_.status();
  if (status && status->closest) paint.mark(*status->closest, ui::kChosenColour);
  if (!analysis_.win()) return;
  paint.route(analysis_.win()->story,
              analysis_.seesShortcut() ? ui::kWarningColour : gfx::palette::kAmber[3]);
}

void MapRenderer::drawProblems(const OverlayPainter& paint) const {
  constexpr int kMostMarks = 300;
  const Area shown = paint.camera.inView();
  for (int marks = 0; const content::Problem& problem : problems()) {
    if (problem.cell && shown.contains(*problem.cell) && ++marks <= kMostMarks) {
      paint.mark(*problem.cell, ui::kWarningColour, "!");
    }
  }
  gfx::Pixel banner{paint.camera.middle().x, paint.camera.pane().y + 18};
  for (const content::Problem& problem : mapProblems_) {
    if (problem.cell) continue;
    const std::string words =
        gfx::ellipsised("▲ " + sentenceOf(problem.message), paint.camera.pane().width - 16);
    const int width = gfx::textWidth(words) + 12;
    ui::drawPlaque(paint.canvas, {banner.x - width / 2, banner.y, width, 17}, ui::kWarningColour);
    paint.font.draw(paint.canvas, words, banner + gfx::Pixel{0, 5}, {ui::kWarningColour, gfx::Align::Centre});
    banner.y += 20;
  }
}

void MapRenderer::drawTool(const OverlayPainter& paint) const {
  const MapTools& tools = map_.tools();
  if (const std::optional<Area> area = tools.outline() ? tools.outline() : tools.selection())
    paint.marquee(*area);
  if (!map_.pointedAt()) return;
  if (map_.asksForCell()) {
    paint.mark(*map_.pointedAt(), ui::kChosenColour, tr("play from here"));
  } else if (tools.tool() != Tool::Hand || map_.hasCursor()) {
    const gfx::Rect box = paint.camera.place(*map_.pointedAt());
    const bool paints =
        tools.tool() == Tool::Brush || tools.tool() == Tool::Rectangle || tools.tool() == Tool::Fill;
    const gfx::Texture& ghost = pictureOf(tools.tile());
    if (paints && !tools.busy()) paint.canvas.drawScaled(ghost, ghost.bounds(), box, {.alpha = .7F});
    paint.canvas.outline(box.grownBy(1), ui::kChosenColour);
  }
}

void MapRenderer::drawHandles(const OverlayPainter& paint) const {
  if (const std::optional<Area> area = map_.resizedArea()) {
    paint.marquee(*area);
    return;
  }
  for (const Side side : kAllSides) {
    const gfx::Colour colour = map_.sidePointedAt() == side ? ui::kChosenColour : gfx::palette::kBronze[2];
    ui::drawPlaque(paint.canvas, map_.handleOf(side), colour);
    paint.canvas.fill(map_.handleOf(side).grownBy(-3), colour);
  }
}

}  // namespace echoes::editor
