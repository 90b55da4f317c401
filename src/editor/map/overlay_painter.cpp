#include "editor/map/overlay_painter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/jump_reach.hpp"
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

}  // namespace

Colour colourOf(analysis::Verdict verdict) {
  constexpr std::array kColours{ui::kQuietColour, palette::kCyan[3], ui::kChosenColour, ui::kWarningColour};
  return kColours[static_cast<std::size_t>(verdict)];
}

void OverlayPainter::bead(Pixel at, Colour colour) const { canvas.fill({at.x - 1, at.y - 1, 2, 2}, colour); }

void OverlayPainter::grid() const {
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

void OverlayPainter::links(const world::Level& level) const {
  for (const world::Letter letter : world::kAllLetters) {
    const std::vector<Cell> doors = firstOfEachRun(level, doorOf(letter));
    for (const Cell plate : firstOfEachRun(level, plateOf(letter))) {
      for (const Cell door : doors) link(plate, door, palette::of(letter)[3]);
    }
  }
}

void OverlayPainter::link(Cell plate, Cell door, Colour colour) const {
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

void OverlayPainter::jumps(const world::Level& level, Cell from) const {
  for (const analysis::JumpReach& jump : analysis::leapsFrom(level, from)) {
    const Colour colour = jump.fatal ? ui::kWarningColour : ui::kGoodColour;
    for (std::size_t step = 0; step < jump.path.size(); step += 2)
      bead(camera.place(jump.path[step]), colour);
    const Pixel end = camera.place(jump.path.back());
    canvas.fill({end.x - 4, end.y - 1, 8, 2}, colour);
  }
}

void OverlayPainter::route(const analysis::Story& story, Colour colour) const {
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

void OverlayPainter::finding(const analysis::Finding& finding) const {
  const Colour colour =
      finding.verdict == analysis::Verdict::Passed ? ui::kGoodColour : colourOf(finding.verdict);
  trail(finding.path, colour, world::kBodyHeight / 2);
  const std::string sign = finding.fails() ? "×" : "";
  for (const Cell cell : finding.cells) mark(cell, colour, cell == finding.cells.front() ? sign : "");
}

void OverlayPainter::trail(std::span<const world::Point> feet, Colour colour, world::Units height) const {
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

void OverlayPainter::mark(Cell cell, Colour colour, std::string_view sign) const {
  const Rect box = camera.place(cell).grownBy(1);
  canvas.outline(box.grownBy(1), gfx::faded(palette::kInk, .7F));
  canvas.outline(box, colour);
  if (sign.empty()) return;
  const int width = gfx::textWidth(sign) + 6;
  const Rect tag{box.x + (box.width - width) / 2, box.y - 11, width, 11};
  canvas.fill(tag, colour);
  font.draw(canvas, sign, tag.corner() + Pixel{3, 2}, {.colour = palette::kInk, .outlined = false});
}

void OverlayPainter::marquee(Area area) const {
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

void OverlayPainter::footprints(const game::Footprints& footprints) const {
  const auto middleOf = [this](world::Point feet) {
    return camera.place(world::Point{feet.x, feet.y - world::kBodyHeight / 2});
  };
  for (const std::vector<world::Point>& feet : footprints.trails()) {
    for (std::size_t step = 0; step < feet.size(); step += 3) {
      if (camera.pane().contains(middleOf(feet[step])))
        bead(middleOf(feet[step]), faded(palette::kWhite, .7F));
    }
  }
  for (const world::Point feet : footprints.deaths()) {
    const Pixel at = middleOf(feet);
    font.draw(canvas, "×", at - Pixel{0, gfx::capitalHeight()},
              {.colour = palette::kWhite, .align = gfx::Align::Centre, .size = gfx::TextSize::Heading});
  }
}

void OverlayPainter::frame(world::Box view) const {
  const Pixel corner = camera.place(world::Point{view.left, view.top});
  const Pixel size = camera.place(world::Point{view.right, view.bottom}) - corner;
  const Rect box{corner.x, corner.y, size.x, size.y};
  const Rect pane = camera.pane();
  const Colour shade = faded(palette::kInk, .5F);
  canvas.fill({pane.x, pane.y, pane.width, box.y - pane.y}, shade);
  canvas.fill({pane.x, box.bottom(), pane.width, pane.bottom() - box.bottom()}, shade);
  canvas.fill({pane.x, box.y, box.x - pane.x, box.height}, shade);
  canvas.fill({box.right(), box.y, pane.right() - box.right(), box.height}, shade);
  canvas.outline(box, palette::kCyan[3]);
}

}  // namespace echoes::editor
