#pragma once

#include <vector>

#include "world/geometry.hpp"

namespace echoes::gfx {

/// Where the tiles of one kind act in a map, as a diagram for its maker.
struct TileReach {
  struct Ring {
    world::Point centre;
    world::Units radius = 0;

    bool operator==(const Ring&) const = default;
  };
  /// Level or upright, with a tick at `to`.
  struct Line {
    world::Point from;
    world::Point to;
    /// It is dashed: it reaches so far only at times.
    bool atTimes = false;

    bool operator==(const Line&) const = default;
  };

  std::vector<Ring> rings;
  std::vector<Line> lines;
  std::vector<world::Cell> cells;
};

}  // namespace echoes::gfx
