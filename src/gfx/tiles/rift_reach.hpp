#pragma once

#include "gfx/tiles/tile_reach.hpp"
#include "world/level.hpp"

namespace echoes::gfx {

/// The rifts, and the shut-off places where one could wake the player: those to which a cast tile sends an
/// echo from open air that joins the start. It takes no account of how far a jump or a recording goes.
[[nodiscard]] TileReach reachOfRifts(const world::Level& level, world::Tile rift);

}  // namespace echoes::gfx
