#pragma once

#include <vector>

#include "gfx/art.hpp"
#include "gfx/backdrops/itinerary.hpp"
#include "gfx/theme_colours.hpp"
#include "world/tile_grid.hpp"

namespace echoes::gfx {

/// Everything behind the play plane: three layers of architecture, shafts of light, hangings and weather.
/// It holds no pixels of its own, so it is cheap to make and shows new overrides at once.
class Backdrop {
 public:
  /// The art must outlive it. The grid is read only now: for its size, its itinerary, and open air to put
  /// a landmark in.
  Backdrop(const Art& art, Theme theme, const world::TileGrid& grid);
  /// With other landmarks than the map's own.
  Backdrop(const Art& art, Theme theme, const world::TileGrid& grid, Itinerary itinerary);
  /// For a picture of one screen, with the main landmark at its brightest, in the middle, and `lowered` by up
  /// to 40 pixels.
  Backdrop(const Art& art, Theme theme, int lowered);

  /// Covers the canvas from its top left corner, as seen behind `view` of the map, in the map's pixels. The
  /// view may be of any size and lie past the map's edges. `time` is in steps.
  void draw(Canvas& canvas, Rect view, int time) const;
  /// The same picture, but the canvas shows only `part` of the view.
  void drawPart(Canvas& canvas, Rect view, int time, Rect part) const;
  /// Has the art paint the landmarks further along the way, so that they hold up no frame when they come.
  void paintAhead() const;

 private:
  class Frame;

  /// A player's own far layer stands behind every room, with no other landmark.
  [[nodiscard]] bool hasOwnFar() const;

  const Art* art_;
  Theme theme_;
  Rect map_;
  Itinerary itinerary_;
  /// How far the landmark stands from its usual place, for a camera in the middle of the map.
  Pixel landmarkShift_;
  /// Tells this map's ruins, pillars and hangings from another's.
  int seed_ = 0;
  bool dimmed_ = false;
};

/// The slots of every theme's backdrop.
[[nodiscard]] std::vector<Slot> backdropSlots();

}  // namespace echoes::gfx
