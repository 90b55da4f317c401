#pragma once

#include <vector>

#include "world/level.hpp"

namespace echoes::world {

/// The tiles that count as mist because they stand in it: all that a body can ever be inside, directly
/// under mist or under such a tile of their own kind. Passing a shrine would otherwise record stray poses.
[[nodiscard]] std::vector<Cell> mistedFixtures(const TileGrid& grid);

/// Whether a body here goes unrecorded. It must be on the map, or falling out of it.
[[nodiscard]] inline bool isInMist(const Level& level, Point feet) {
  return level.traitsAt(cellAt(centreOfBody(feet))).has(Trait::Mist);
}

}  // namespace echoes::world
