#pragma once

#include <limits>
#include <span>
#include <vector>

#include "analysis/solver/footing.hpp"

namespace echoes::analysis {

/// The ways out of a tile that lead nearer to a field's end.
struct Bearing {
  /// -1, 1, or 0 for neither.
  int side = 0;
  bool up = false;
  bool down = false;
};

/// How far each tile is from some end, for a walker who passes any door, flies at a price, and digs through
/// stone at a ruinous one. It only suggests which way to try: what can be done is found by playing.
class DistanceField {
 public:
  /// What walking one tile counts for.
  static constexpr int kWalk = 3;
  static constexpr int kFar = std::numeric_limits<int>::max();

  /// It covers the part of the map that is within `margin` tiles of the first end.
  DistanceField(const world::TileGrid& grid, const Footing& footing, std::span<const world::Cell> ends,
                int margin = world::TileGrid::kMaxSide);

  /// `kFar` outside the part that it covers.
  [[nodiscard]] int at(world::Cell cell) const { return covers(cell) ? distances_[indexOf(cell)] : kFar; }
  [[nodiscard]] Bearing bearing(world::Cell cell) const;

 private:
  [[nodiscard]] bool covers(world::Cell cell) const {
    return static_cast<unsigned>(cell.column - corner_.column) < static_cast<unsigned>(columns_) &&
           static_cast<unsigned>(cell.row - corner_.row) < static_cast<unsigned>(rows_);
  }
  [[nodiscard]] int indexOf(world::Cell cell) const {
    return (cell.row - corner_.row) * columns_ + cell.column - corner_.column;
  }

  world::Cell corner_;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<int> distances_;
};

}  // namespace echoes::analysis
