#include "editor/map/reach_overlay.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gfx/paint/shapes.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::editor {
namespace {

/// Of a kind, in view. A map that is all shrines or lamps must not stall the screen.
constexpr int kMostReachRings = 24;
constexpr int kMostReachLines = 128;

std::vector<Area> runsOfCells(std::vector<world::Cell> cells) {
  std::ranges::sort(cells, {}, [](world::Cell cell) { return std::pair(cell.row, cell.column); });
  std::vector<Area> runs;
  for (const world::Cell cell : cells) {
    if (!runs.empty() && plus(runs.back().last(), {1, 0}) == cell) {
      ++runs.back().columns;
    } else {
      runs.push_back({cell, 1, 1});
    }
  }
  return runs;
}

struct ReachPen {
  gfx::Canvas& canvas;
  const MapCamera& camera;
  gfx::Colour colour;

  /// With a dark edge, since it may lie on the glow of its own tile.
  void stroke(gfx::Rect box) const {
    canvas.fill(box.movedBy({1, 1}), gfx::faded(gfx::palette::kInk, .7F));
    canvas.fill(box, colour);
  }
  void bead(gfx::Pixel at) const { stroke({at.x - 1, at.y - 1, 2, 2}); }

  void shade(Area run) const {
    constexpr float kLeastDottedTile = 8;
    const Area seen = run.clippedTo(camera.inView());
    if (seen.empty()) return;
    canvas.fill(camera.place(seen), gfx::faded(colour, .2F));
    if (camera.tile() >= kLeastDottedTile)
      seen.forEachCell([&](world::Cell cell) { bead(camera.place(cell.centre())); });
  }

  /// False if it is out of view.
  [[nodiscard]] bool ring(const gfx::TileReach::Ring& ring) const {
    constexpr int kBeads = 48;
    const float radius = camera.tile() * gfx::toFloat(ring.radius) / world::kTileSize;
    const gfx::Pixel middle = camera.place(ring.centre);
    if (!camera.pane().grownBy(gfx::roundToInt(radius)).contains(middle)) return false;
    for (int index = 0; index < kBeads; ++index) {
      const float angle = gfx::kTau * gfx::toFloat(index) / kBeads;
      bead(middle + (gfx::Vec2{std::cos(angle), std::sin(angle)} * radius).rounded());
    }
    return true;
  }

  /// False if it is out of view.
  [[nodiscard]] bool line(const gfx::TileReach::Line& line) const {
    constexpr int kDash = 4;
    const gfx::Pixel from = camera.place(line.from);
    const gfx::Pixel to = camera.place(line.to);
    const gfx::Rect seen = gfx::Rect{std::min(from.x, to.x), std::min(from.y, to.y),
                                     std::abs(to.x - from.x) + 1, std::abs(to.y - from.y) + 1}
                               .clippedTo(camera.pane());
    if (seen.empty()) return false;
    const int dash = line.atTimes ? kDash : std::max(seen.width, seen.height);
    for (int along = 0; along < std::max(seen.width, seen.height); along += 2 * dash) {
      const gfx::Pixel start = seen.corner() + (from.y == to.y ? gfx::Pixel{along, 0} : gfx::Pixel{0, along});
      stroke(gfx::Rect{start.x, start.y, dash, dash}.clippedTo(seen));
    }
    stroke(from.y == to.y ? gfx::Rect{to.x, to.y - 3, 1, 7} : gfx::Rect{to.x - 3, to.y, 7, 1});
    return true;
  }
};

}  // namespace

ReachOverlay::ReachOverlay(const world::Level& level) {
  for (const world::TileInfo& info : world::kTileRegistry) {
    gfx::TileReach reach = gfx::reachOf(level, info.tile);
    diagrams_.push_back({gfx::lookOf(info.tile).colour, std::move(reach.rings), std::move(reach.lines),
                         runsOfCells(std::move(reach.cells))});
  }
}

void ReachOverlay::draw(gfx::Canvas& canvas, const MapCamera& camera) const {
  for (const Diagram& diagram : diagrams_) {
    const ReachPen pen{canvas, camera, diagram.colour};
    for (const Area run : diagram.runs) pen.shade(run);
    for (int drawn = 0; const auto& line : diagram.lines) {
      if (pen.line(line) && ++drawn == kMostReachLines) break;
    }
    for (int drawn = 0; const auto& ring : diagram.rings) {
      if (pen.ring(ring) && ++drawn == kMostReachRings) break;
    }
  }
}

}  // namespace echoes::editor
