#pragma once

#include "editor/tools/area.hpp"
#include "gfx/view/coordinates.hpp"

namespace echoes::editor {

/// Which part of a map the pane shows, and how large: the one transform for drawing and pointing.
class MapCamera {
 public:
  /// Call before each use. Until it is panned or zoomed, it keeps the whole map in view, with a margin.
  void frame(gfx::Rect pane, Area map, int margin);
  void fit() { fitting_ = true; }
  /// Leaves the map where it is on screen, though its cells are now counted from `corner`.
  void recount(world::Cell corner);
  void pan(gfx::Pixel by);
  /// In whole stops, keeping what is under `pivot` there.
  void zoom(int stops, gfx::Pixel pivot);
  /// Shows a place, in tiles from the map's corner, at this pixel, and at the stop nearest to this size of
  /// tile.
  void hold(gfx::Vec2 place, gfx::Pixel at, float side);
  /// Pans only if the cell is out of view.
  void reveal(world::Cell cell);

  [[nodiscard]] gfx::Rect pane() const { return pane_; }
  [[nodiscard]] gfx::Pixel middle() const { return {pane_.x + pane_.width / 2, pane_.y + pane_.height / 2}; }
  /// A tile's side on screen, in pixels. It is under 1 for the largest maps.
  [[nodiscard]] float tile() const;
  [[nodiscard]] gfx::Vec2 tilesAt(gfx::Pixel at) const { return gfx::vecOf(at - origin_) * (1 / tile()); }
  [[nodiscard]] world::Cell cellAt(gfx::Pixel at) const;
  [[nodiscard]] gfx::Pixel place(world::Point point) const;
  [[nodiscard]] gfx::Rect place(Area area) const;
  [[nodiscard]] gfx::Rect place(world::Cell cell) const { return place(Area{cell, 1, 1}); }
  /// The map's cells that are in the pane.
  [[nodiscard]] Area inView() const;

 private:
  gfx::Rect pane_;
  Area map_;
  bool fitting_ = true;
  int stop_ = 0;
  /// Where the map's top left corner is on screen.
  gfx::Pixel origin_;
};

}  // namespace echoes::editor
