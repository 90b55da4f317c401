#include "editor/map/map_renderer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/jump_reach.hpp"
#include "content/level/map.hpp"
#include "editor/command_table.hpp"
#include "game/play/dressing.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/text/layout.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "ui/widget.hpp"

namespace echoes::editor {
namespace {

using gfx::Colour;
using gfx::Pixel;
using gfx::Rect;
using world::Cell;
namespace palette = gfx::palette;

/// A map that is all plates and doors must not stall the screen.
constexpr std::size_t kMostOfAKind = 24;

/// One cell for each run of like tiles.
std::vector<Cell> firstOfEachRun(const world::Level& level, world::Tile tile) {
  std::vector<Cell> cells;
  for (const Cell cell : level.cellsOf(tile)) {
    const bool follows =
        level.grid().at(minus(cell, {1, 0})) == tile || level.grid().at(minus(cell, {0, 1})) == tile;
    if (!follows) cells.push_back(cell);
    if (cells.size() == kMostOfAKind) break;
  }
  return cells;
}

/// Draws over the map, to explain it. One is made for each frame.
struct OverlayPainter {
  gfx::Canvas& canvas;
  const gfx::Font& font;
  const MapCamera& camera;
  /// In steps.
  int time;

  void bead(Pixel at, Colour colour) const { canvas.fill({at.x - 1, at.y - 1, 2, 2}, colour); }

  /// The line at each screenful is brighter.
  void grid() const {
    const Area shown = camera.inView();
    const Rect area = camera.place(shown);
    const auto rule = [&](Rect line, bool screenful) {
      if (screenful || camera.tile() >= 6)
        canvas.fill(line, gfx::faded(palette::kIron[4], screenful ? .25F : .07F));
    };
    for (int column = shown.corner.column + 1; column <= shown.last().column; ++column) {
      rule({camera.place(Cell{column, 0}).x, area.y, 1, area.height}, column % kScreenOfTiles.columns == 0);
    }
    for (int row = shown.corner.row + 1; row <= shown.last().row; ++row) {
      rule({area.x, camera.place(Cell{0, row}).y, area.width, 1}, row % kScreenOfTiles.rows == 0);
    }
  }

  void links(const world::Level& level) const {
    for (const world::Letter letter : world::kAllLetters) {
      const std::vector<Cell> doors = firstOfEachRun(level, doorOf(letter));
      for (const Cell plate : firstOfEachRun(level, plateOf(letter))) {
        for (const Cell door : doors) link(plate, door, palette::of(letter)[3]);
      }
    }
  }

  /// It arches, to keep clear of the floor and of the route.
  void link(Cell plate, Cell door, Colour colour) const {
    const gfx::Vec2 from = gfx::vecOf(camera.place(plate.centre()));
    const gfx::Vec2 to = gfx::vecOf(camera.place(door.centre()));
    const float length = gfx::lengthOf(to.x - from.x, to.y - from.y);
    const int beads = std::clamp(gfx::roundToInt(length / 8), 2, 120);
    for (int index = 0; index < beads; ++index) {
      const float along = (gfx::toFloat(index) + gfx::toFloat(time % 40) / 40) / gfx::toFloat(beads);
      const gfx::Vec2 lift{0, along * (1 - along) * std::min(length / 2, camera.tile() * 10)};
      bead((gfx::between(from, to, along) - lift).rounded(), gfx::faded(colour, .8F));
    }
  }

  void jumps(const world::Level& level, Cell from) const {
    for (const analysis::JumpReach& jump : analysis::leapsFrom(level, from)) {
      const Colour colour = jump.fatal ? ui::kWarningColour : ui::kGoodColour;
      for (std::size_t step = 0; step < jump.path.size(); step += 2)
        bead(camera.place(jump.path[step]), colour);
      const Pixel end = camera.place(jump.path.back());
      canvas.fill({end.x - 4, end.y - 1, 8, 2}, colour);
    }
  }

  /// `colour` is the player's.
  void route(const analysis::Story& story, Colour colour) const {
    trail(story.path, colour, world::kBodyHeight / 2);
    // More could not be told apart, and a stranger's solution may have thousands.
    constexpr int kMostEchoesShown = 50;
    for (int number = 1; const analysis::EchoStory& echo : story.echoes) {
      if (number > kMostEchoesShown) break;
      const Colour ofEcho = gfx::rampOfEcho(echo.kind)[3];
      trail(echo.path, ofEcho, world::kBodyHeight);
      mark(echo.endsAt, ofEcho, std::to_string(number++));
    }
  }

  void finding(const analysis::Finding& finding) const {
    const Colour colour =
        finding.verdict == analysis::Verdict::Passed ? ui::kGoodColour : colourOf(finding.verdict);
    trail(finding.path, colour, world::kBodyHeight / 2);
    const std::string sign =
        finding.verdict == analysis::Verdict::NotKnown ? tr("not known") : tr(labelOf(finding.check));
    for (const Cell cell : finding.cells) mark(cell, colour, cell == finding.cells.front() ? sign : "");
  }

  /// At `height` above the feet, with a spark that runs along it to show which way it goes.
  void trail(std::span<const world::Point> feet, Colour colour, world::Units height) const {
    const auto place = [&](std::size_t step) {
      return camera.place(world::Point{feet[step].x, feet[step].y - height});
    };
    for (std::size_t step = 1; step < feet.size(); ++step) {
      if (feet[step] == feet[step - 1] || !camera.pane().contains(place(step))) continue;
      canvas.line(place(step - 1) + Pixel{0, 1}, place(step) + Pixel{0, 1}, gfx::faded(palette::kInk, .6F));
      canvas.line(place(step - 1), place(step), colour);
      if ((step + 40 - time % 40) % 40 == 0) bead(place(step), palette::kWhite);
    }
  }

  /// A ring round a cell, with a sign over it if there is one.
  void mark(Cell cell, Colour colour, std::string_view sign = {}) const {
    const Rect box = camera.place(cell).grownBy(1);
    canvas.outline(box.grownBy(1), gfx::faded(palette::kInk, .7F));
    canvas.outline(box, colour);
    if (sign.empty()) return;
    const int width = gfx::textWidth(sign) + 6;
    const Rect tag{box.x + (box.width - width) / 2, box.y - 11, width, 11};
    canvas.fill(tag, colour);
    font.draw(canvas, sign, tag.corner() + Pixel{3, 2}, {.colour = palette::kInk, .outlined = false});
  }

  /// A dashed frame round some cells, with their number each way.
  void marquee(Area area) const {
    constexpr int kDash = 4;
    const Rect box = camera.place(area).grownBy(1).clippedTo(camera.pane().grownBy(2));
    const Colour colour = palette::kCyan[3];
    canvas.fill(box, gfx::faded(colour, .08F));
    canvas.outline(box, palette::kInk);
    canvas.clipped(box, [&] {
      for (int along = time / 6 % (2 * kDash) - kDash; along < std::max(box.width, box.height);
           along += 2 * kDash) {
        for (const int y : {box.y, box.bottom() - 1}) canvas.fill({box.x + along, y, kDash, 1}, colour);
        for (const int x : {box.x, box.right() - 1}) canvas.fill({x, box.y + along, 1, kDash}, colour);
      }
    });
    const Pixel label{std::max(box.x, camera.pane().x + 3), std::max(box.y - 10, camera.pane().y + 3)};
    font.draw(canvas, fmt::format("{} × {}", area.columns, area.rows), label, {.colour = colour});
  }
};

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
    const bool atFault =
        finding.verdict != analysis::Verdict::Passed && finding.verdict != analysis::Verdict::NotKnown;
    if (atFault && finding.check != analysis::Check::Stories) paint.finding(finding);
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
    const bool paints =
        tools.tool() == Tool::Brush || tools.tool() == Tool::Rectangle || tools.tool() == Tool::Fill;
    // Where a finger has lifted, it would look like a tile that had been painted.
    if (paints && !tools.busy() && !map.metrics().finger)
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

Colour colourOf(analysis::Verdict verdict) {
  constexpr std::array kColours{ui::kQuietColour, palette::kCyan[3], ui::kChosenColour, ui::kWarningColour};
  return kColours[static_cast<std::size_t>(verdict)];
}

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
  if (std::exchange(dressedFor_, document_.revision()) != document_.revision())
    view_.dress(game::dressingOf(document_.level()));
  if (const std::pair look{theme, art_.revision()}; std::exchange(picturesFor_, look) != look) {
    pictures_.clear();
    for (const world::TileInfo& info : world::kTileRegistry) {
      pictures_.emplace_back(gfx::pictureOfTile(art_, info.tile, theme));
    }
  }
  const world::TileGrid& grid = map_.tools().grid();
  if (grid == level_.grid()) return;
  level_ = world::Level(grid);
  reach_ = ReachOverlay(level_);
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
  const Rect region{shown.corner.column * gfx::kTile, shown.corner.row * gfx::kTile,
                    shown.columns * gfx::kTile, shown.rows * gfx::kTile};
  canvas.fill(camera.pane(), ui::kWellColour);
  canvas.outline(camera.place(Area::of(level_.grid())).grownBy(1), palette::kIron[2]);
  view_.draw(canvas, region, camera.place(shown), time);
  if (shows(Overlay::Grid)) paint.grid();
  if (shows(Overlay::Reach)) reach_.draw(canvas, camera);
  if (shows(Overlay::Links)) paint.links(level_);
  if (shows(Overlay::Route) && !report) drawRoute(paint, analysis_);
  if (shows(Overlay::Jumps) && map_.pointedAt()) paint.jumps(level_, *map_.pointedAt());
  if (report) drawFindings(paint, *report, chosen);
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
