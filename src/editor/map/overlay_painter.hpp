#pragma once

#include <span>
#include <string_view>

#include "analysis/audit/report.hpp"
#include "analysis/story/story.hpp"
#include "editor/map/map_camera.hpp"
#include "gfx/art.hpp"
#include "world/level.hpp"

namespace echoes::editor {

[[nodiscard]] gfx::Colour colourOf(analysis::Verdict verdict);

/// Draws over the map, to explain it. One is made for each frame.
struct OverlayPainter {
  gfx::Canvas& canvas;
  const gfx::Font& font;
  const MapCamera& camera;
  /// In steps.
  int time;

  /// The line at each screenful is brighter.
  void grid() const;
  /// A ring round each tile that changes a cast, in that tile's colour.
  void castReach(const world::Level& level) const;
  void links(const world::Level& level) const;
  void jumps(const world::Level& level, world::Cell from) const;
  /// `colour` is the player's.
  void route(const analysis::Story& story, gfx::Colour colour) const;
  void finding(const analysis::Finding& finding) const;
  /// A ring round a cell, with a sign over it if there is one.
  void mark(world::Cell cell, gfx::Colour colour, std::string_view sign = {}) const;
  /// A dashed frame round some cells, with their number each way.
  void marquee(Area area) const;

 private:
  void bead(gfx::Pixel at, gfx::Colour colour) const { canvas.fill({at.x - 1, at.y - 1, 2, 2}, colour); }
  void trail(std::span<const world::Point> feet, gfx::Colour colour, world::Units height) const;
  void link(world::Cell plate, world::Cell door, gfx::Colour colour) const;
};

}  // namespace echoes::editor
