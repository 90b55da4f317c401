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
  /// How far a step, a lift and the next step's carry can take the player, all before a door shuts.
  Point lunge;
  std::vector<Cell> cracked;
  std::vector<Cell> melted;
};

base::Job<EchoHelp> helpFrom(Poses poses, const Terrain& terrain, const Model& model, Stride stride);

}  // namespace echoes::analysis::proof
