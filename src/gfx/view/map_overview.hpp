#pragma once

#include <map>
#include <utility>
#include <vector>

#include "gfx/view/world_view.hpp"

namespace echoes::gfx {

/// A whole level on one screen, as a plan with its doors and its figures as they are now. It costs the same
/// for a map of any size, where the real look would have to bake and light every screen of it.
class MapOverview {
 public:
  /// The art and the level must outlive it.
  MapOverview(const Art& art, const world::Level& level, Theme theme);

  /// Covers the screen. As `zoom` goes from 0 to 1, the view's own picture shrinks into its place on the
  /// plan.
  void draw(Canvas& canvas, const WorldView& view, const world::World& world, float zoom) const;

 private:
  /// `y` is in pixels of the tile, and `isTopLine` says that the plan has no line of this cell above.
  [[nodiscard]] Colour colourOnPlan(const world::World& world, world::Cell cell, int y, bool isTopLine) const;
  void paintPlan(const world::World& world) const;
  void drawMarks(Canvas& canvas, const world::World& world, Rect plan) const;

  const world::Level* level_;
  Theme theme_;
  /// Where the plan is on the screen, once it is zoomed out.
  Rect area_;
  /// The tiles that are shown by their pictures, and those pictures.
  std::vector<world::Cell> landmarks_;
  std::map<world::Tile, Texture> icons_;
  /// Where on the map plates and doors show their runes, so that colour is not all that tells them apart.
  std::vector<std::pair<Pixel, world::Letter>> runes_;
  const Art* art_;
  // Drawn afresh for each frame.
  mutable Texture plan_;
  mutable Texture live_ = Texture::target(kScreen.width, kScreen.height, Texture::Cover::Opaque);
};

}  // namespace echoes::gfx
