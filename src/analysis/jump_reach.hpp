#pragma once

#include <optional>
#include <vector>

#include "world/level.hpp"

namespace echoes::analysis {

/// A full jump, played by the real rules.
struct JumpReach {
  /// The feet on each step.
  std::vector<world::Point> path;
  bool fatal = false;
};

/// The cell of the map itself or, if that is solid, the first above it that is not.
[[nodiscard]] std::optional<world::Cell> roomAbove(const world::Level& level, world::Cell cell);

/// From the ground at or under a cell of the map: straight up, and at a run each way, from the very edge if
/// there is one. None if there is no ground there.
[[nodiscard]] std::vector<JumpReach> leapsFrom(const world::Level& level, world::Cell cell);

}  // namespace echoes::analysis
