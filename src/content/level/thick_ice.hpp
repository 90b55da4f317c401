#pragma once

#include "content/problem.hpp"
#include "world/tile_grid.hpp"

namespace echoes::content {

/// Warns of ice with no way out of it, once for each lump. Ice that comes back around the player does not
/// hold them, but the tiles beside it do. With no hearth it never melts, and is only a wall.
void warnOfThickIce(const world::TileGrid& grid, Problems& problems);

}  // namespace echoes::content
