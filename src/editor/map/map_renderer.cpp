#include "editor/map/map_renderer.hpp"

#include <algorithm>

#include "content/level/map.hpp"
#include "editor/command_table.hpp"
#include "editor/decor_palette.hpp"
#include "game/play/level_decor.hpp"
#include "gfx/text/layout.hpp"
#include "ui/widget.hpp"

namespace echoes::editor {
namespace {

using gfx::Colour;
using gfx::Pixel;
using gfx::Rect;
namespace palette = gfx::palette;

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
    if (finding.verdict == analysis::Verdict::Failed) paint.finding(finding);
  }
}

void drawRoute(const OverlayPainter& paint, const BackgroundAnalysis& solver) {
  const std::optional<analysis::SolveStatus>& status = solver.status();
  if (status && status->closest) paint.mark(*status->closest, ui::kChosenColour);
  if (!solver.win()) return;
  paint.route(solver.win()->story, solver.seesShortcut() ? ui::kWarningColour : palette::kAmber[3]);
}

void markProblems(const OverlayPainter& paint, const content::Problems& problems) {
  constexpr int kMostMarks = 300;
  const Area shown = paint.camera.inView();
  for (int marks = 0; const content::Problem& problem : problems) {
    if (problem.cell && shown.contains(*problem.cell) && ++marks <= kMostMarks) {
      const bool error = problem.severity == content::Severity::Error;
      paint.mark(*problem.cell, error ? ui::kWarningColour : ui::kChosenColour, "!");
    }
  }
}

/// For the problems that have no cell.
void drawBanners(const OverlayPainter& paint, const content::Problems& problems) {
  Pixel banner{paint.camera.middle().x, paint.camera.pane().y + 18};
  for (const content::Problem& problem : problems) {
    if (problem.cell) continue;
    const std::string words =
        gfx::ellipsised("▲ " + sentenceOf(problem.message), paint.camera.pane().width - 16);
    const int width = gfx::textWidth(words) + 12;
    ui::drawPlaque(paint.canvas, {banner.x - width / 2, banner.y, width, 17}, ui::kWarningColour);
    paint.font.draw(paint.canvas, words, banner + Pixel{0, 5}, {ui::kWarningColour, gfx::Align::Centre});
    banner.y += 20;
  }
}

void drawTool(const OverlayPainter& paint, const MapController& map, const gfx::Texture& ghost) {
  const MapTools& tools = map.tools();
  if (const std::optional<Area> area = tools.outline() ? tools.outline() : tools.selection())
    paint.marquee(*area);
  if (!map.pointedAt()) return;
  if (map.asksForCell()) {
    paint.mark(*map.pointedAt(), ui::kChosenColour, tr("play from here"));
  } else if (tools.tool() != Tool::Hand || map.hasCursor()) {
    const Rect box = paint.camera.place(*map.pointedAt());
    // Where a finger has lifted, it would look like a tile that had been painted.
    if (tools.paints() && !tools.busy() && !map.metrics().finger)
      paint.canvas.drawScaled(ghost, ghost.bounds(), box, {.alpha = .7F});
    paint.canvas.outline(box.grownBy(1), ui::kChosenColour);
  }
}

void drawHandles(const OverlayPainter& paint, const MapController& map) {
  if (const std::optional<Area> area = map.resizedArea()) {
    paint.marquee(*area);
    return;
  }
  for (const Side side : kAllSides) {
    const Colour colour = map.sidePointedAt() == side ? ui::kChosenColour : palette::kBronze[2];
    ui::drawPlaque(paint.canvas, map.handleOf(side), colour);
    paint.canvas.fill(map.handleOf(side).grownBy(-3), colour);
  }
}

}  // namespace

MapRenderer::MapRenderer(const gfx::Art& art, const Document& document, const MapController& map,
                         const BackgroundAnalysis& analysis, base::Theme theme)
    : art_(art),
      document_(document),
      map_(map),
      analysis_(analysis),
      level_(map.tools().grid()),
      mapProblems_(content::checkMap(level_.grid())),
      reach_(level_),
      view_(art, level_.grid(), theme) {
  update(theme);
}

void MapRenderer::update(base::Theme theme) {
  view_.setTheme(theme);
  if (std::exchange(decorRevision_, document_.revision()) != document_.revision())
    view_.setDecor(game::decorOf(document_.level()));
  if (const std::pair look{theme, art_.revision()}; std::exchange(picturesFor_, look) != look) {
    pictures_.clear();
    for (const world::TileInfo& info : world::kTileRegistry) {
      pictures_.emplace_back(gfx::pictureOfTile(art_, info.tile, theme));
    }
    decorPictures_.clear();
  }
  const world::TileGrid& grid = map_.tools().grid();
  if (grid == level_.grid()) return;
  level_ = world::Level(grid);
  reach_ = ReachOverlay(level_);
  view_.setGrid(grid);
  mapProblems_ = content::checkMap(grid);
}

const gfx::Texture& MapRenderer::pictureOf(base::DecorKind kind) const {
  const auto [found, isNew] = decorPictures_.try_emplace(kind);
  if (isNew) found->second = gfx::Texture(pictureOfDecor(art_, kind, picturesFor_.value().first));
  return found->second;
}

/// The document knows of unknown glyphs too, but not of the gesture so far.
const content::Problems& MapRenderer::problems() const {
  return level_.grid() == document_.level().grid ? document_.problems() : mapProblems_;
}

void MapRenderer::draw(gfx::Canvas& canvas, int time, const MapMarks& marks) const {
  const MapCamera& camera = map_.camera();
  const OverlayPainter paint{canvas, art_.font(), camera, time};
  const Area shown = camera.inView();
  const Rect region{shown.corner.column * gfx::kTile, shown.corner.row * gfx::kTile,
                    shown.columns * gfx::kTile, shown.rows * gfx::kTile};
  canvas.fill(camera.pane(), ui::kWellColour);
  canvas.outline(camera.place(Area::of(level_.grid())).grownBy(1), palette::kIron[2]);
  view_.draw(canvas, region, camera.place(shown), time);
  if (shows(Overlay::Grid)) paint.grid();
  if (shows(Overlay::Reach)) reach_.draw(canvas, camera);
  if (shows(Overlay::Links)) paint.links(level_);
  if (marks.frame) paint.frame(*marks.frame);
  if (shows(Overlay::Route) && marks.report == nullptr && !hasErrors(problems())) drawRoute(paint, analysis_);
  if (marks.footprints != nullptr) paint.footprints(*marks.footprints);
  if (shows(Overlay::Jumps) && map_.pointedAt()) paint.jumps(level_, *map_.pointedAt());
  if (marks.report != nullptr) drawFindings(paint, *marks.report, marks.chosen);
  markProblems(paint, problems());
  drawBanners(paint, mapProblems_);
  drawTool(paint, map_, pictureOf(map_.tools().tile()));
  drawHandles(paint, map_);
}

void MapRenderer::drawTip(gfx::Canvas& canvas) const {
  if (!map_.resting()) return;
  const auto problem = std::ranges::find(problems(), map_.pointedAt(), &content::Problem::cell);
  if (const std::optional<Side> side = map_.sidePointedAt()) {
    const std::string keys = gfx::keyCap(tr("Ctrl")) + gfx::keyCap(tr("Arrows"));
    ui::drawTip(canvas, art_.font(), withKeys(tr("Drag to resize the map"), keys, map_.metrics()),
                map_.handleOf(*side));
  } else if (map_.pointedAt() && problem != problems().end()) {
    ui::drawTip(canvas, art_.font(), sentenceOf(problem->message), map_.camera().place(*problem->cell));
  }
}

}  // namespace echoes::editor
