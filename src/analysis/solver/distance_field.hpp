#pragma once

#include "analysis/route.hpp"
#include "analysis/solver/cell_map.hpp"

namespace echoes::analysis {

/// How far each tile is from a room's end, for something that could fly and pass any door.
/// It only suggests which way to try: what can be done is found by playing.
class DistanceField {
 public:
  DistanceField(const Level& level, const Room& room);

  /// In tiles; to the ember first, if that is still needed.
  [[nodiscard]] int distance(world::Cell cell, bool hasEmber) const {
    return hasEmber ? toTarget_[cell] : toEmber_[cell];
  }
  /// The way along this row that leads nearer: -1, 1, or 0 for neither.
  [[nodiscard]] int heading(world::Cell cell, bool hasEmber) const;

 private:
  CellMap<int> toTarget_;
  CellMap<int> toEmber_;
};

}  // namespace echoes::analysis
