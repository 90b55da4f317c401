#pragma once

#include <vector>

#include "world/world.hpp"

namespace echoes::world {

struct IceChange {
  Cell cell;
  /// Or else it froze.
  bool melted = false;

  bool operator==(const IceChange&) const = default;
};

/// The ice that a warmth has melted, in no order and each tile once.
[[nodiscard]] std::vector<Cell> meltedIce(const Level& level, const Warmth& warmth);

/// What the last step did to ice. These are not among its events, since finding them costs more than the
/// step does, and a search has no use for them.
[[nodiscard]] std::vector<IceChange> changesOfIce(const Level& level, const World& world);

}  // namespace echoes::world
