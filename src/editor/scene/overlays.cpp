#include "editor/scene/overlays.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "analysis/jump_reach.hpp"
#include "editor/scene/pages.hpp"
#include "gfx/actors/figures.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/text/layout.hpp"

namespace echoes::editor {
namespace {

using gfx::Canvas;
using gfx::Colour;
using gfx::Pixel;
using world::Cell;
using world::Point;
namespace palette = gfx::palette;

/// A map that is all plates and doors must not stall the screen.
constexpr std::size_t kMostOfAKind = 24;

void drawBead(Canvas& canvas, Pixel at, Colour colour) { canvas.fill({at.x - 1, at.y - 1, 2, 2}, colour); }

/// Through the middle of the body, with a spark that runs along it to show which way it goes.
void drawTrail(Canvas& canvas, const Desk& desk, std::span<const Point> feet, Colour colour,
               world::Units height) {
  const auto place = [&](std::size_t step) {
    return desk.camera.place(Point{feet[step].x, feet[step].y - height});
  };
  for (std::size_t step = 1; step < feet.size(); ++step) {
    if (feet[step] == feet[step - 1] || !desk.camera.pane().contains(place(step))) continue;
    canvas.line(place(step - 1) + Pixel{0, 1}, place(step) + Pixel{0, 1}, gfx::faded(palette::kInk, .6F));
    canvas.line(place(step - 1), place(step), colour);
    if ((step + 40 - desk.time % 40) % 40 == 0) drawBead(canvas, place(step), palette::kWhite);
  }
}

void drawRoute(Canvas& canvas, const Desk& desk) {
  const std::optional<analysis::SolveStatus>& status = desk.background.status();
  if (status && status->closest) drawMark(canvas, desk, *status->closest, game::kChosenColour, "");
  if (!desk.win()) return;
  const analysis::Story& story = desk.win()->story;
  drawTrail(canvas, desk, story.path,
            desk.background.seesShortcut() ? game::kWarningColour : palette::kAmber[3],
            world::kBodyHeight / 2);
  for (int number = 1; const analysis::EchoStory& echo : story.echoes) {
    const Colour colour = gfx::rampOfEcho(echo.mirrored)[3];
    drawTrail(canvas, desk, echo.path, colour, world::kBodyHeight);
    drawMark(canvas, desk, echo.endsAt, colour, std::to_string(number++));
  }
}

void drawReach(Canvas& canvas, const Desk& desk, const world::Level& level) {
  if (!desk.pointedAt || !level.grid().contains(*desk.pointedAt)) return;
  for (const analysis::JumpReach& leap : analysis::leapsFrom(level, *desk.pointedAt)) {
    const Colour colour = leap.fatal ? game::kWarningColour : game::kGoodColour;
    for (std::size_t step = 0; step < leap.path.size(); step += 2)
      drawBead(canvas, desk.camera.place(leap.path[step]), colour);
    const Pixel end = desk.camera.place(leap.path.back());
    canvas.fill({end.x - 4, end.y - 1, 8, 2}, colour);
  }
}

std::vector<Cell> someInView(const Desk& desk, std::span<const Cell> cells, int margin) {
  const Area view = desk.camera.inView();
  const Area near = Area::between(minus(view.corner, {margin, margin}), plus(view.last(), {margin, margin}));
  std::vector<Cell> some;
  for (const Cell cell : cells) {
    if (some.size() < kMostOfAKind && near.contains(cell)) some.push_back(cell);
  }
  return some;
}

void drawShrineRanges(Canvas& canvas, const Desk& desk, const world::Level& level) {
  constexpr int kBeads = 48;
  const float radius = desk.camera.tile() * world::kShrineReach / world::kTileSize;
  for (const Cell shrine : someInView(desk, level.cellsOf(world::Tile::Shrine), 4)) {
    const Pixel middle = desk.camera.place(shrine.centre());
    for (int bead = 0; bead < kBeads; ++bead) {
      const float angle = gfx::kTau * gfx::toFloat(bead) / kBeads;
      drawBead(canvas, middle + (gfx::Vec2{std::cos(angle), std::sin(angle)} * radius).rounded(),
               palette::kViolet[3]);
    }
    const Pixel half{0, gfx::roundToInt(radius)};
    canvas.line(middle - half, middle + half, gfx::faded(palette::kViolet[3], .4F));
  }
}

/// One cell for each run of like tiles.
std::vector<Cell> firstOfEachRun(const world::Level& level, world::Tile tile) {
  std::vector<Cell> cells;
  for (const Cell cell : level.cellsOf(tile)) {
    const bool follows =
        level.grid().at(minus(cell, {1, 0})) == tile || level.grid().at(minus(cell, {0, 1})) == tile;
    if (!follows && cells.size() < kMostOfAKind) cells.push_back(cell);
  }
  return cells;
}

/// It arches, to keep clear of the floor and of the route.
void drawLink(Canvas& canvas, const Desk& desk, Cell plate, Cell door, Colour colour) {
  const gfx::Vec2 from = gfx::vecOf(desk.camera.place(plate.centre()));
  const gfx::Vec2 to = gfx::vecOf(desk.camera.place(door.centre()));
  const float length = gfx::lengthOf(to.x - from.x, to.y - from.y);
  const int beads = std::clamp(gfx::roundToInt(length / 8), 2, 120);
  for (int bead = 0; bead < beads; ++bead) {
    const float along = (gfx::toFloat(bead) + gfx::toFloat(desk.time % 40) / 40) / gfx::toFloat(beads);
    const gfx::Vec2 lift{0, along * (1 - along) * std::min(length / 2, desk.camera.tile() * 10)};
    drawBead(canvas, (gfx::between(from, to, along) - lift).rounded(), gfx::faded(colour, .8F));
  }
}

void drawLinks(Canvas& canvas, const Desk& desk, const world::Level& level) {
  for (const world::Letter letter : world::kAllLetters) {
    const std::vector<Cell> doors = firstOfEachRun(level, doorOf(letter));
    for (const Cell plate : firstOfEachRun(level, plateOf(letter))) {
      for (const Cell door : doors) drawLink(canvas, desk, plate, door, palette::of(letter)[3]);
    }
  }
}

void drawFinding(Canvas& canvas, const Desk& desk, const analysis::Finding& finding) {
  const Colour colour =
      finding.verdict == analysis::Verdict::Passed ? game::kGoodColour : colourOf(finding.verdict);
  drawTrail(canvas, desk, finding.path, colour, world::kBodyHeight / 2);
  for (const Cell cell : finding.cells) {
    drawMark(canvas, desk, cell, colour, cell == finding.cells.front() ? nameOf(finding.check) : "");
  }
}

}  // namespace

void drawOverlays(Canvas& canvas, const Desk& desk, const world::Level& level) {
  if (desk.overlays.has(Overlay::Shrines)) drawShrineRanges(canvas, desk, level);
  if (desk.overlays.has(Overlay::Links)) drawLinks(canvas, desk, level);
  const bool showsFindings = desk.page == Page::Audit && desk.report() != nullptr;
  if (desk.overlays.has(Overlay::Route) && !showsFindings) drawRoute(canvas, desk);
  if (desk.overlays.has(Overlay::Reach)) drawReach(canvas, desk, level);
}

void drawFindings(Canvas& canvas, const Desk& desk) {
  if (desk.page != Page::Audit || !desk.report()) return;
  if (const analysis::Finding* chosen = desk.chosenFinding()) {
    drawFinding(canvas, desk, *chosen);
    for (const analysis::TimingWindow& window : chosen->windows) {
      drawMark(canvas, desk, window.at, colourOf(chosen->verdict), analysis::printWidth(window));
    }
    return;
  }
  for (const analysis::Finding& finding : desk.report()->findings) {
    if (finding.verdict != analysis::Verdict::Passed && finding.check != analysis::Check::Stories)
      drawFinding(canvas, desk, finding);
  }
}

void drawMark(Canvas& canvas, const Desk& desk, Cell cell, Colour colour, std::string_view sign) {
  const gfx::Rect box = desk.camera.place(cell).grownBy(1);
  canvas.outline(box.grownBy(1), gfx::faded(palette::kInk, .7F));
  canvas.outline(box, colour);
  if (sign.empty()) return;
  const int width = gfx::textWidth(sign) + 6;
  const gfx::Rect tag{box.x + (box.width - width) / 2, box.y - 11, width, 11};
  canvas.fill(tag, colour);
  desk.context.art.font().draw(canvas, sign, tag.corner() + Pixel{3, 2},
                               {.colour = palette::kInk, .outlined = false});
}

}  // namespace echoes::editor
