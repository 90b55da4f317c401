#pragma once

#include <array>
#include <vector>

#include "analysis/proof/echo_poses.hpp"
#include "analysis/proof/terrain.hpp"

namespace echoes::analysis::proof {

/// What echoes can do for a body in one zone.
struct ZoneHelp {
  /// For poses of at most each depth that bears weight: where a body may be lifted, carried or left standing
  /// by one. It is taken to move about in there as it likes.
  std::array<Box, world::kFaintDepth> footholds{};
  /// A lit echo may be near enough to light it.
  bool warmed = false;
};

/// All that echoes can do for the player, if they may be in all of their poses at once.
struct EchoHelp {
  explicit EchoHelp(const world::TileGrid& grid) : zones(grid) {}

  Poses poses;
  ZoneMap<ZoneHelp> zones;
  /// The doors whose plates they hold.
  Traits doors;
  /// The doors into which a rider may be carried on the step after leaving the plate.
  Traits doorsNearPlates;
  std::vector<Cell> cracked;
  std::vector<Cell> melted;
};

base::Job<EchoHelp> helpFrom(Poses poses, const Terrain& terrain, const Model& model, Stride stride);

}  // namespace echoes::analysis::proof
