#pragma once

#include <array>
#include <vector>

#include "analysis/solver/cell_map.hpp"
#include "analysis/solver/search_node.hpp"

namespace echoes::analysis {

/// How a node's casts compare with the cheapest ways known.
struct CastComparison {
  /// The fewest casts known to reach the player's tile.
  int reach = 0;
  /// The casts spent beyond those.
  int spare = 0;
  /// It carries the ember, and a win needs it.
  bool ember = false;
  /// A later waystone has been reached with no more casts than it has spent.
  bool roomPassed = false;

  bool operator==(const CastComparison&) const = default;
};

/// The fewest casts known to reach each place.
class FewestCasts {
 public:
  FewestCasts(const world::TileGrid& grid, const Room& room);

  /// True if its tile had been reached before, but only with more casts.
  bool record(const SearchNode& node);
  [[nodiscard]] CastComparison compare(const SearchNode& node) const;

 private:
  /// Nodes with the ember and without it are never compared.
  struct Records {
    CellMap<int> tiles;
    /// In the order found, which is taken for the order of the rooms.
    std::vector<world::Checkpoint> checkpoints;
  };

  [[nodiscard]] bool carriesEmber(const SearchNode& node) const { return needsEmber_ && node.world.ember; }

  bool needsEmber_;
  bool fromStart_;
  std::array<Records, 2> records_;
};

}  // namespace echoes::analysis
