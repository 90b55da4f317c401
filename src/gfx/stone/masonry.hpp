#pragma once

#include "gfx/paint/image.hpp"
#include "gfx/theme_colours.hpp"
#include "world/tile_grid.hpp"

namespace echoes::gfx {

/// The stone of a map, with the plants behind it and the growth on it. Each pixel is opaque or clear.
///
/// `area` is in pixels from the map's corner. A pixel depends only on its place and the tiles near it, so
/// areas baked apart join without seams. Beside and above a map that is smaller than the screen there is
/// stone; elsewhere the map's edge carries on, so a gap in the bottom row stays a drop.
[[nodiscard]] Image bakeMasonry(const world::TileGrid& grid, Theme theme, Rect area);

/// The pixels that may bake differently once `cell` has changed. For a cell on an edge, it reaches far
/// outward.
[[nodiscard]] Rect masonryAffectedBy(const world::TileGrid& grid, world::Cell cell);

/// A grey copy of baked masonry: how much of a lamp's light each pixel gives back.
[[nodiscard]] Image lightCatcher(const Image& masonry);

inline constexpr int kStoneVariants = 8;

/// The theme's stone as a row of `kStoneVariants` tiles to paint over. Any two join, either way.
[[nodiscard]] Image bakeStoneTiles(Theme theme);

}  // namespace echoes::gfx
