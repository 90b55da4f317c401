#pragma once

#include <span>

#include "analysis/audit/report.hpp"
#include "editor/map/map_camera.hpp"
#include "game/play/footprints.hpp"
#include "gfx/text/font.hpp"

namespace echoes::editor {

/// Only what keeps a level from passing is red.
[[nodiscard]] gfx::Colour colourOf(analysis::Verdict verdict);

/// Draws over the map, to explain it. One is made for each frame.
struct OverlayPainter {
  gfx::Canvas& canvas;
  const gfx::Font& font;
  const MapCamera& camera;
  /// In steps.
  int time;

  void bead(gfx::Pixel at, gfx::Colour colour) const;
  /// The line at each screenful is brighter.
  void grid() const;
  void links(const world::Level& level) const;
  /// It arches, to keep clear of the floor and of the route.
  void link(world::Cell plate, world::Cell door, gfx::Colour colour) const;
  void jumps(const world::Level& level, world::Cell from) const;
  /// `colour` is the player's.
  void route(const analysis::Story& story, gfx::Colour colour) const;
  void finding(const analysis::Finding& finding) const;
  /// At `height` above the feet, with a spark that runs along it to show which way it goes.
  void trail(std::span<const world::Point> feet, gfx::Colour colour, world::Units height) const;
  /// A ring round a cell, with a sign over it if there is one.
  void mark(world::Cell cell, gfx::Colour colour, std::string_view sign = {}) const;
  /// A dashed frame round some cells, with their number each way.
  void marquee(Area area) const;
  void footprints(const game::Footprints& footprints) const;
  /// What is in view from where a room begins.
  void frame(world::Box view) const;
};

}  // namespace echoes::editor
