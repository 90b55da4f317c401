#pragma once

#include "world/collision.hpp"
#include "world/level.hpp"

namespace echoes::world {

/// The plates that a body with its feet here would hold. It may be off the sides of the map.
[[nodiscard]] inline Letters platesUnder(const Level& level, Point feet) {
  const Units aboveFloor = -feet.y & (kTileSize - 1);
  if (aboveFloor > kPlateReach || !level.spans(feet.x)) return {};
  const TileSpan span = spanOf(feet);
  return platesIn(level.traitsBetween({span.left, span.bottom}, {span.right, span.bottom}));
}

}  // namespace echoes::world
